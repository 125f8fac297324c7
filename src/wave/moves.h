/* The kind of field whose routes are steps between neighbouring cells: 4 or 8 moves. */
#ifndef BMPWAY_WAVE_MOVES_H
#define BMPWAY_WAVE_MOVES_H

#include "wave/field.h"

extern const field_kind moves_kind;

/* As in field_kind, for any kind whose distances lie in the store. */
double stored_share_done(const bmpway_field *field);
double stored_distance(const bmpway_field *field, bmpway_point cell);
void stored_distance_row(const bmpway_field *field, int32_t y, double *distances);
void stored_shade_rows(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                       uint8_t *shades, size_t stride);

#endif
