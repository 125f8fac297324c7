/* The exact Euclidean distance transform: the squared distance from each cell's centre to the nearest barrier's. */
#ifndef BMPWAY_BASE_DISTANCE_H
#define BMPWAY_BASE_DISTANCE_H

#include "base/parabolas.h"

/* The squared distance where there is no barrier at all. */
#define NO_BARRIER INT64_MAX

/* The transform a row at a time, in memory that grows with the width alone. Start it zeroed. */
typedef struct {
    int64_t *squares; /* of the last row, for each column; 0 on a barrier */

    column_barriers columns;
    int32_t limit;
    int32_t *heights;
    parabola *envelope;
    block memory;
} distance_sweep;

/* Distances up to `reach`, which may be INFINITY, are exact, and greater ones are given as some greater one. A short
 * reach is quicker. If `edge_is_barrier`, so are the cells round the plane. */
bool distance_sweep_start(distance_sweep *sweep, const plane *free_cells, bool edge_is_barrier, double reach);

/* Fills in `squares` for the next row, from row 0 on. */
void distance_sweep_next(distance_sweep *sweep);

void distance_sweep_release(distance_sweep *sweep);

/* The transform of a whole plane. Start it zeroed, and end it with block_release(&memory). */
typedef struct {
    int32_t width, height;
    uint32_t *squares; /* row by row; at most UINT32_MAX, which no plane reaches if its edge is a barrier */
    block memory;
} distance_map;

bool distance_map_make(distance_map *map, const plane *free_cells, bool edge_is_barrier);

/* Fills in such `squares` in the caller's own memory. */
bool distances_fill(uint32_t *squares, const plane *free_cells, bool edge_is_barrier);

/* The cell must be on the map. */
static inline uint32_t squared_distance_at(const distance_map *map, bmpway_point cell) {
    return map->squares[(size_t)cell.y * (size_t)map->width + (size_t)cell.x];
}

#endif
