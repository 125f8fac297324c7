/* A file of points, one a line. */
#ifndef BMPWAY_LOAD_TEXT_POINT_LIST_H
#define BMPWAY_LOAD_TEXT_POINT_LIST_H

#include "load/text/lines.h"

/* Appends each point to the place_list that it is given. */
lines_parser read_point_list;

#endif
