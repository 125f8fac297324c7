/* Which base each cell is nearest to, with 4 or 8 moves. */
#ifndef BMPWAY_WAVE_NEAREST_BASES_H
#define BMPWAY_WAVE_NEAREST_BASES_H

#include "wave/field.h"

/* As field_kind's `nearest_bases`. */
bool label_by_base(const bmpway_field *field, int32_t *indices);

#endif
