/* Smoothing a route into waypoints. */
#ifndef BMPWAY_ROUTE_SMOOTH_H
#define BMPWAY_ROUTE_SMOOTH_H

#include "wave/field.h"

/* Appends the waypoints that bmpway_route_smooth gives for these cells. False if there is no memory. */
bool find_waypoints(const bmpway_field *field, bmpway_region route, bool is_centred, cell_list *waypoints);

#endif
