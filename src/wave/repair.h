/* Repairing a field with 4 or 8 moves after edits. The method is in kernel/repair.h. */
#ifndef BMPWAY_WAVE_REPAIR_H
#define BMPWAY_WAVE_REPAIR_H

#include "wave/field.h"

/* As field_kind's `repair` and `release`. */
bmpway_status repair_moves(bmpway_field *field, const bmpway_search *search, bool *is_repaired, bmpway_error *error);
void release_repairs(void *state);

#endif
