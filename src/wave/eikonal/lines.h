/* Straight lines over costs. */
#ifndef BMPWAY_WAVE_EIKONAL_LINES_H
#define BMPWAY_WAVE_EIKONAL_LINES_H

#include "wave/eikonal/state.h"

/* Each cell's cost for each unit of length within it; along a grid line, that of the cheaper side.
 * Infinite if the segment enters a barrier, or passes between two that meet at a corner. */
double line_cost(const bmpway_field *field, bmpway_vertex from, bmpway_vertex to);

/* Whether the segment runs along a grid line between open cells of different costs. If so, `middle` is a point just on
 * its cheaper side. A line through that leaves no doubt which cells it pays for. */
bool leans_aside(const bmpway_field *field, bmpway_vertex from, bmpway_vertex to, bmpway_vertex *middle);

/* A search for the cell within reach from which a straight line gives a vertex the least distance. */
typedef struct {
    bmpway_vertex to;
    int32_t reach;         /* in cells along either axis */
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
