/* A leg is a direct way between two places. With 8 moves it takes its diagonal steps first, with 4 its steps up or
 * down, and at any angle it is a straight line. */
#ifndef BMPWAY_ROUTE_FINDER_LEGS_H
#define BMPWAY_ROUTE_FINDER_LEGS_H

#include "route/finder/corners.h"
#include "route/route.h"

/* Whether the leg between two free cells is open. */
bool leg_is_open(const corner_map *map, bmpway_point from, bmpway_point to);

/* These make a route of legs, and give false if there is no memory. They start an empty one, extend it by the leg to
 * `to`, and finish it. At any angle it has only its line until then. */
bool legs_start(const corner_map *map, bmpway_route *route, bmpway_point from, double length);
bool leg_append(const corner_map *map, bmpway_route *route, place to);
bool legs_finish(const corner_map *map, bmpway_route *route);

#endif
