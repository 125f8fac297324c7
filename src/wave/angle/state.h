/* What an any-angle field keeps. */
#ifndef BMPWAY_WAVE_ANGLE_STATE_H
#define BMPWAY_WAVE_ANGLE_STATE_H

#include "wave/angle/schedule.h"
#include "wave/angle/two_way.h"
#include "wave/field.h"
#include "wave/pager.h"

/* Start it zeroed. */
typedef struct {
    const plane *open; /* the cells where the walker fits, less any exclusions */
    plane unexcluded;  /* those cells, if there are exclusions */
    path_tree tree;

    /* The rest serves a build. */
    two_way_plane floor;
    plane started; /* the corners that are roots, by their corner_key */
    bool wants_pager;
    pager owner_pager;
    schedule halves[2];
} angle_state;

static inline const angle_state *state_of(const bmpway_field *field) {
    return field->state;
}

static inline const path_tree *tree_of(const bmpway_field *field) {
    return &state_of(field)->tree;
}

/* Called once there may be a second root, as no owner needs writing before. */
INLINE void page_in_owners(angle_state *state) {
    if (state->wants_pager) {
        state->wants_pager = false;
        pager_start(&state->owner_pager, &state->tree.owner_memory);
    }
}

/* The open cells of the row that starts at a mirrored y, for a wedge from a mirrored x. */
INLINE const uint8_t *row_beyond(const angle_state *state, int32_t x, int32_t y) {
    return two_way_row(&state->floor, row_at(y), x >> 31);
}

#endif
