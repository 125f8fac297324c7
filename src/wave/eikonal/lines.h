/* Straight lines over costs. */
#ifndef BMPWAY_WAVE_EIKONAL_LINES_H
#define BMPWAY_WAVE_EIKONAL_LINES_H

#include "wave/eikonal/state.h"

/* Each cell's cost for each unit of length within it; along a grid line, the greater of the open cells' on either side.
 * Infinite if the segment enters a barrier, or passes between two that meet at a corner. */
double line_cost(const bmpway_field *field, bmpway_vertex from, bmpway_vertex to);

/* A search for the cell within reach from which a straight line gives a vertex the least distance. */
typedef struct {
    bmpway_vertex to;
    double limit;          /* only cells nearer than this count */
    const int32_t *labels; /* NULL, or one for each cell; then only those with `label` count */
    int32_t label;
} line_search;

typedef struct {
    bmpway_point from;
    double distance; /* infinite if no cell counts */
} line_offer;

/* It tries all the cells next to the vertex, and from the best of them goes on outward, twice as far each time. */
line_offer best_line(const bmpway_field *field, const line_search *search);

#endif
