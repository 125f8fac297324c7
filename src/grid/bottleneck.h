/* The widest path problem on a map of cells: each cell has a capacity, a path has the least of its cells' capacities,
 * and each cell is given the greatest of any path to it from a source. */
#ifndef BMPWAY_GRID_BOTTLENECK_H
#define BMPWAY_GRID_BOTTLENECK_H

#include "base/plane.h"

typedef struct {
    uint32_t at;
    int32_t capacity;
} offer;

typedef struct {
    offer *items;
    size_t count, capacity;
} offer_list;

/* Start it zeroed. */
typedef struct {
    int32_t width, height;
    int32_t *cells; /* with a rim of zeros; 0 is closed */
    size_t stride;
    int32_t greatest; /* no source so far had a greater capacity */

    /* A radix heap: list i has the offers that first differ from `level` in bit i - 1, and list 0 the final ones. */
    offer_list offers[32];
    int32_t level;
    bool is_short_of_memory;
    block memory;
} capacity_map;

/* Makes a map of closed cells. */
bool capacities_make(capacity_map *map, int32_t width, int32_t height);
void capacities_release(capacity_map *map);

/* The cell is on the map or its rim. */
static inline int32_t *capacity_at(const capacity_map *map, bmpway_point cell) {
    return map->cells + (size_t)(cell.y + 1) * map->stride + (size_t)(cell.x + 1);
}

/* Lets paths start at `cell`, with no more than this capacity. */
void capacities_add_source(capacity_map *map, bmpway_point cell, int32_t capacity);

/* Replaces each capacity with that of the widest path of 4 moves from a source, and forgets the sources. Where
 * that is 1 or there is none, it gives 0: the narrowest passages are often most of a map, and need no filling. */
bool capacities_spread(capacity_map *map);

#endif
