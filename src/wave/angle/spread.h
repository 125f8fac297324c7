/* Building an any-angle field. */
#ifndef BMPWAY_WAVE_ANGLE_SPREAD_H
#define BMPWAY_WAVE_ANGLE_SPREAD_H

#include "wave/field.h"

/* As `build` and `release` in a field_kind. */
bmpway_status spread_any_angle(bmpway_field *field, const bmpway_search *search, bmpway_error *error);
void release_any_angle(void *state);

#endif
