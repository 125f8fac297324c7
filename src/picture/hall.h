/* The outside and the doors of a building that is no maze. */
#ifndef BMPWAY_PICTURE_HALL_H
#define BMPWAY_PICTURE_HALL_H

#include "picture/reading.h"

/* Fills in the layout, walls, outside and places of `result`, which starts zeroed. False if there is no memory. */
bool read_hall(const plane *ink, reading *result);

#endif
