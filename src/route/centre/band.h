/* Centring a route in narrow passages, and moving it off the walls of wide ones. */
#ifndef BMPWAY_ROUTE_CENTRE_BAND_H
#define BMPWAY_ROUTE_CENTRE_BAND_H

#include "route/centre/walls.h"

/* Appends the moved route's cells to `moved`. BMPWAY_INVALID if a step of `route` is not open. */
bmpway_status centre_in_band(const lattice *graph, const wall_map *walls, bmpway_region route, cell_list *moved,
                             bmpway_error *error);

#endif
