/* A leg is a direct way between two places. With 8 moves it takes its diagonal steps first, with 4 its steps up or
 * down, and at any angle it is a straight line. */
#ifndef BMPWAY_ROUTE_FINDER_LEGS_H
#define BMPWAY_ROUTE_FINDER_LEGS_H

#include "route/finder/corners.h"
#include "route/route.h"

/* Whether the leg between two free cells is open. At any angle, one that touches a corner counts as two legs. */
bool leg_is_open(const corner_map *map, bmpway_point from, bmpway_point to);

/* Extends a route by the leg to `to`, or starts an empty one there. At any angle this makes only the route's line.
 * False if there is no memory. */
bool leg_append(const corner_map *map, bmpway_route *route, place to);

#endif
