/* Leeway: how far each cell near a route is from the nearest barrier, closed door or edge of the map. */
#ifndef BMPWAY_ROUTE_LEEWAY_H
#define BMPWAY_ROUTE_LEEWAY_H

#include "grid/lattice.h"
#include "route/route.h"

/* Steps of 5 and 7 give a straight line's length to within a twelfth. */
enum { LEEWAY_STEP = 5, LEEWAY_DIAGONAL = 7 };

/* Start it zeroed, and end it with block_release(&memory). */
typedef struct {
    box window; /* the cells that were measured, and a rim of one cell that was not */
    size_t stride;
    uint16_t *cells;
    block memory;
} leeway_map;

/* Measures as far round the route as a centred one could go. Thin walls are closed edges between two cells
 * where the walker fits. */
bool leeway_measure(leeway_map *leeway, const lattice *graph, bool has_thin_walls, const bmpway_route *route);

/* LEEWAY_STEP beside a wall, and 0 on a barrier and on the window's rim. */
static inline uint16_t *leeway_at(const leeway_map *leeway, bmpway_point cell) {
    bmpway_point corner = {leeway->window.left, leeway->window.top};
    return leeway->cells + (size_t)(cell.y - corner.y) * leeway->stride + (size_t)(cell.x - corner.x);
}

#endif
