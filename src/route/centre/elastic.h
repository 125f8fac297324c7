/* Centring a route in wide passages, in time that does not grow with their area. */
#ifndef BMPWAY_ROUTE_CENTRE_ELASTIC_H
#define BMPWAY_ROUTE_CENTRE_ELASTIC_H

#include "route/centre/walls.h"

/* Replaces the cells of a route with the bends of the centred one. Between two of them is either a step of the route,
 * or a segment through interior cells. False if there is no memory. */
bool centre_elastically(const cost_map *costs, const wall_map *walls, cell_list *route);

#endif
