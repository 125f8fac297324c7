/* A route as a smooth curve that keeps away from the walls. */
#ifndef BMPWAY_DRAW_CURVE_H
#define BMPWAY_DRAW_CURVE_H

#include "base/geometry.h"

typedef struct {
    bmpway_vertex *items;
    size_t count, capacity;
} polyline;

/* Whether the segment between two points on the map stays clear of every barrier's square. */
bool segment_is_clear(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to);

/* Makes `curve`, which starts zeroed, a line through the same passages as `route` that touches no barrier. It keeps
 * about `clearance` cells from the walls, and to the middle where there is less room. Its ends are `ends`, each of
 * which must be in clear sight of the route's own. False if there is no memory; free the curve's items even so. */
bool curve_along(const bmpway_grid *grid, const bmpway_route *route, const bmpway_point ends[2], double clearance,
                 polyline *curve);

#endif
