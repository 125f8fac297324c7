/* Straight segments between cells' centres. */
#ifndef BMPWAY_ROUTE_SEGMENT_H
#define BMPWAY_ROUTE_SEGMENT_H

#include "base/geometry.h"
#include "grid/grid.h"

#include <stdlib.h>

/* A cell's distance from the line through two others, times the distance between those. */
static inline int64_t offset_from(bmpway_point from, bmpway_point to, bmpway_point cell) {
    return llabs((int64_t)(to.x - from.x) * (cell.y - from.y) - (int64_t)(to.y - from.y) * (cell.x - from.x));
}

/* Each cell's cost for each unit of length within it; without costs, the length. */
double segment_cost(const cost_map *costs, bmpway_point from, bmpway_point to);

/* The same for the segments that join some cells in turn. */
double polyline_cost(const cost_map *costs, bmpway_region bends);

#endif
