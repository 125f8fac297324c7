/* What an any-angle field keeps. */
#ifndef BMPWAY_WAVE_ANGLE_STATE_H
#define BMPWAY_WAVE_ANGLE_STATE_H

#include "wave/angle/paging.h"
#include "wave/angle/schedule.h"
#include "wave/angle/two_way.h"
#include "wave/field.h"

/* Start it zeroed. */
typedef struct {
    const plane *open; /* the cells where the walker fits, less any exclusions */
    plane unexcluded;  /* those cells, if there are exclusions */
    path_tree tree;

    /* The rest serves a build. */
    two_way_plane floor;
    wedge_list wedges;
    schedule plan;
    plane started; /* the cells whose top left corner is a root */
    tree_pagers pagers;

    double *peaks; /* for each row, no less than any distance in it */
    block peak_memory;
} angle_state;

static inline const angle_state *state_of(const bmpway_field *field) {
    return field->state;
}

static inline const path_tree *tree_of(const bmpway_field *field) {
    return &state_of(field)->tree;
}

/* The open cells of the row that starts at a mirrored y, for a wedge from a mirrored x. */
INLINE const uint8_t *row_beyond(const angle_state *state, int32_t x, int32_t y) {
    return two_way_row(&state->floor, (y >> 1) ^ (y >> 31), x >> 31);
}

#endif
