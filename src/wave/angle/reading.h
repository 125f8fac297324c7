/* Working out the distances of cells from their owners, a strip at a time. */
#ifndef BMPWAY_WAVE_ANGLE_READING_H
#define BMPWAY_WAVE_ANGLE_READING_H

#include "wave/angle/state.h"
#include "wave/angle/strip.h"

/* As distance_by, for the strip from `first`. */
INLINE void read_strip(const root *owner, half_point first, double *distances) {
    reals down = reals_of(first.y - owner->at.y);
    UNROLLED for (int lane = 0; lane < STRIP_CELLS; lane += REAL_LANES) {
        reals across = strip_offsets(lane) + (double)(first.x - owner->at.x);
        reals found = owner->distance + 0.5 * reals_root(across * across + down * down);
        memcpy(distances + lane, &found, sizeof found);
    }
}

/* Away from clutter most strips have one owner, or none. The others' roots are scattered, and are fetched ahead. */
static void any_angle_distances(const bmpway_field *field, bmpway_point first, int32_t count, double *distances) {
    const path_tree tree = *tree_of(field);
    const uint32_t *owners = owner_row(&tree, first.y) + first.x;
    const uint8_t *strips = (const uint8_t *)plane_row(&field->reached, first.y) + first.x / STRIP_CELLS;
    for (int32_t x = 0; x < count; x += STRIP_CELLS) {
        uint32_t reached = *strips++;
        half_point centre = half_centre((bmpway_point){first.x + x, first.y});
        if (count - x >= STRIP_CELLS && (!reached || (reached & strip_owned_by(owners + x, owners[x])) == UINT8_MAX)) {
            read_strip(&tree.roots[reached ? owners[x] : tree.no_root], centre, distances + x);
            continue;
        }
        for (int32_t i = x; i < MIN(x + STRIP_CELLS, count); i++, centre.x += 2, reached >>= 1) {
            __builtin_prefetch(&tree.roots[owners[i + SPARE_OWNERS]]);
            distances[i] = distance_by(&tree.roots[owner_or_none(&tree, owners[i], reached & 1)], centre);
        }
    }
}

#endif
