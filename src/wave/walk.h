/* Tracing a route with 4 or 8 moves. */
#ifndef BMPWAY_WAVE_WALK_H
#define BMPWAY_WAVE_WALK_H

#include "wave/field.h"

/* As field_kind's `trace`. */
bool walk_back(const bmpway_field *field, bmpway_point cell, traced_route *traced);

#endif
