/* The build of a field whose distances lie in the store. */
#ifndef BMPWAY_WAVE_SPREAD_H
#define BMPWAY_WAVE_SPREAD_H

#include "wave/field.h"

/* As field_kind's `build`. */
bmpway_status spread_moves(bmpway_field *field, const bmpway_search *search, bmpway_error *error);

/* Whether every step has length 1, and the distances fit the storage for steps. */
bool suits_bfs(const bmpway_field *field);

/* Whether the wave starts at a base. */
static inline bool starts_at(const bmpway_field *field, bmpway_point base) {
    return plane_get(field->graph.fits, base) && !bmpway_field_is_excluded(field, base);
}

#endif
