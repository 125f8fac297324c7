/* The cheapest way to divide a grid in two: a minimum cut. */
#ifndef BMPWAY_PICTURE_PLAN_CUT_H
#define BMPWAY_PICTURE_PLAN_CUT_H

#include "base/plane.h"
#include "base/raster.h"

/* Makes `inside` the set of cells that costs least. Each edge between it and another cell costs the lesser of their two
 * `prices`, and each cell in it takes off its pull, which may be negative. The cells of the grid's rim are never in it.
 * Of equal sets it gives the largest. False if there is no memory. */
bool find_minimum_cut(const raster *prices, const int32_t *pulls, plane *inside);

#endif
