/* The build of a field with 4 or 8 moves. */
#ifndef BMPWAY_WAVE_SPREAD_H
#define BMPWAY_WAVE_SPREAD_H

#include "wave/field.h"

/* As field_kind's `build`. */
bmpway_status spread_moves(bmpway_field *field, const bmpway_search *search, bmpway_error *error);

#endif
