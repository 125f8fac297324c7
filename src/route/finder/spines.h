/* Bit maps that tell a look with 4 or 8 moves where its spine ends, and which of its ribs are worth measuring.
 * subgoals.c says what spines and ribs are. */
#ifndef BMPWAY_ROUTE_FINDER_SPINES_H
#define BMPWAY_ROUTE_FINDER_SPINES_H

#include "route/finder/stops.h"

/* 64 cells of a row, for the spines that run into one quadrant. */
typedef struct {
    uint64_t passes;      /* the spine can step onto the cell, which is no stop */
    uint64_t row_ribs;    /* the cell's rib along its row ends at a corner, and is shorter than the rib before it */
    uint64_t column_ribs; /* the same along its column */
} spine_word;

/* Start it zeroed. */
typedef struct {
    stop_map stops;

    /* For each quadrant: the first word of every row, then the second, and so on, since a spine moves from row to row.
     * Above and below the map lies a row of zeros. */
    spine_word *words;
    size_t rows, stride;
    block memory;
} spine_map;

/* False if there is no memory. */
bool spines_find(spine_map *spines, const corner_map *map);
void spines_release(spine_map *spines);

/* Word i of row y, for the quadrant toward dx, dy. */
static inline spine_word *spine_word_at(const spine_map *spines, int32_t dx, int32_t dy, size_t i, int32_t y) {
    size_t quadrant = 2 * (size_t)(dx > 0) + (dy > 0);
    return spines->words + (quadrant * spines->stride + i) * spines->rows + (y + 1);
}

#endif
