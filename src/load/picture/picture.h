/* A picture to a map: ink from paper, then marks, the outside and openings. */
#ifndef BMPWAY_LOAD_PICTURE_PICTURE_H
#define BMPWAY_LOAD_PICTURE_PICTURE_H

#include "load/map.h"

bmpway_status load_picture(const source *file, const bmpway_load_options *options, bmpway_map *map,
                           bmpway_error *error);

#endif
