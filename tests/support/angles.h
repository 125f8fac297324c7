/* Maps and bases that try the any-angle wave. */
#ifndef BMPWAY_TESTS_ANGLES_H
#define BMPWAY_TESTS_ANGLES_H

#include "support/random.h"

#include <bmpway/bmpway.h>

enum { MOST_BASES = 24 };

/* Whether two distances differ by no more than rounding. */
bool is_near(double got, double wanted);

/* Boxes on a lattice, some left out: corners line up, and many routes tie. */
bmpway_grid *lattice_grid(dice *die, int32_t width, int32_t height);

/* Walls that grow from the edge and never meet, so that the floor is a simple polygon, and then so many loose posts. */
bmpway_grid *polygon_grid(dice *die, int32_t width, int32_t height, int32_t posts);

/* Mostly few; some of them side by side, or in one cell. */
size_t some_bases(dice *die, const bmpway_grid *grid, bmpway_point bases[MOST_BASES]);

#endif
