/* Seeded grids of open ground with large obstacles. */
#ifndef BMPWAY_TESTS_BUILDINGS_H
#define BMPWAY_TESTS_BUILDINGS_H

#include "support/random.h"

#include <bmpway/bmpway.h>

/* Sides up to `largest`, with `count` walls of any slant and thickness. The top left cell is free. */
bmpway_grid *town_grid(dice *die, int32_t largest, int count);

/* Makes barrier of the cells on the map from `first` to `last`, both included. */
void build_block(bmpway_grid *grid, bmpway_point first, bmpway_point last);

#endif
