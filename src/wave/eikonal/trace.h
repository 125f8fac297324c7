/* Tracing a route at any angle over costs. */
#ifndef BMPWAY_WAVE_EIKONAL_TRACE_H
#define BMPWAY_WAVE_EIKONAL_TRACE_H

#include "wave/field.h"

/* As field_kind's `trace`. */
bool trace_over_costs(const bmpway_field *field, bmpway_point reached, traced_route *route);

#endif
