/* Builds for the library's own use. */
#ifndef BMPWAY_WAVE_BUILD_H
#define BMPWAY_WAVE_BUILD_H

#include "wave/field.h"

/* Builds the field from one free cell as far as it takes to know the distance of another. As in A*, the wave may head
 * for that cell, so only its distance and the route to it are sure to be right. */
bmpway_status field_build_aimed(bmpway_field *field, const bmpway_rules *rules, bmpway_point from, bmpway_point to,
                                bmpway_error *error);

/* Empties the field, and prepares its lattice for `rules` with no wave. */
bmpway_status field_prepare(bmpway_field *field, const bmpway_rules *rules, bmpway_error *error);

/* Makes a field whose builds under the same rules read the lattice of `prepared`, which must outlive it and not be
 * built meanwhile. Each such field may be on a thread of its own. */
bmpway_status field_create_sharing(const bmpway_field *prepared, bmpway_field **field, bmpway_error *error);

#endif
