/* A picture to a map: ink from paper, then marks, the outside and openings. */
#ifndef BMPWAY_PICTURE_PICTURE_H
#define BMPWAY_PICTURE_PICTURE_H

#include "map/map.h"
#include "picture/rows.h"

bmpway_status read_picture(const row_source *pixels, const bmpway_load_options *options, bmpway_map *map,
                           bmpway_error *error);

#endif
