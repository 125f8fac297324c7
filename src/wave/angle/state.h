/* What an any-angle field keeps. */
#ifndef BMPWAY_WAVE_ANGLE_STATE_H
#define BMPWAY_WAVE_ANGLE_STATE_H

#include "wave/angle/tree.h"
#include "wave/angle/two_way.h"
#include "wave/angle/wedges.h"
#include "wave/field.h"

/* The sides of a corner's wedge that lie on an axis. Any other continues the ray that came to the corner. */
enum { FROM_UPRIGHT = 1, TO_LEVEL = 2, WHOLE_QUADRANT = FROM_UPRIGHT | TO_LEVEL };

/* In place of those: the offer is for no corner, and only brings back the deferred wedge that `parent` numbers. */
enum { RESUME = 0 };

/* A route to a corner. */
typedef struct {
    double distance;
    half_point at; /* mirrored as the corner's wedge would be */
    uint32_t parent;
    uint32_t sides;
    uint32_t next; /* in its list; 0 ends one */
} corner_offer;

enum { OFFER_ROUNDS = 256 };

/* Start it zeroed. */
typedef struct {
    const plane *open; /* the cells where the walker fits, less any exclusions */
    plane unexcluded;  /* those cells, if there are exclusions */
    path_tree tree;

    /* The rest serves a build. */
    two_way_plane floor;
    wedge_list wedges;
    bool overflowed; /* something was lost for want of memory */

    struct {
        corner_offer *items;
        size_t count, capacity;
    } offers;
    uint32_t due[OFFER_ROUNDS]; /* a ring of lists of offers, by whole distance */
    uint32_t unused;            /* a list of those that are free */
    size_t waiting;             /* in the ring */
    plane started;              /* the cells whose top left corner is a root */

    struct {
        wedge *items;
        size_t count, capacity;
    } deferred;
    uint32_t unused_deferred; /* a list of those that are free, linked by `root`; 0 ends it */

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
