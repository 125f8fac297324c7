/* Any-angle distances by a plain visibility graph, which shares no code with the library. */
#ifndef BMPWAY_TESTS_VISIBILITY_H
#define BMPWAY_TESTS_VISIBILITY_H

#include <bmpway/bmpway.h>

/* Whether the segment stays within the free squares, and passes between no two barriers that meet at a corner. Its
 * ends are centres or corners of cells. */
bool is_open_segment(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to);

/* Each cell's distance from the nearest base that is free, row by row. The caller frees it. */
double *visibility_distances(const bmpway_grid *grid, const bmpway_point *bases, size_t base_count);

/* Checks that a route's points are a legal walk beside its line. */
void expect_walk_beside(const bmpway_grid *grid, const bmpway_route *route);

/* Checks that a route's line is open, bends at each vertex and is `length` long, and that its points are a legal walk
 * beside it. */
void expect_sound_line(const bmpway_grid *grid, const bmpway_route *route, double length);

#endif
