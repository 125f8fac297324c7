/* How near routes come to barriers. */
#ifndef BMPWAY_ROUTE_CLEARANCE_H
#define BMPWAY_ROUTE_CLEARANCE_H

#include "wave/field.h"

/* The least distance from the centre of one of `cells` to a barrier's; INFINITY if there is no barrier. */
double least_clearance(const bmpway_field *field, bmpway_region cells);

/* Whether each cell of the line between two has this clearance. */
bool line_has_clearance(const bmpway_field *field, bmpway_point from, bmpway_point to, double clearance);

#endif
