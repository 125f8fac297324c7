/* What an any-angle field keeps, and what the casting of one wedge works with. */
#ifndef BMPWAY_WAVE_ANGLE_STATE_H
#define BMPWAY_WAVE_ANGLE_STATE_H

#include "wave/angle/tree.h"
#include "wave/angle/wedge_queue.h"
#include "wave/field.h"

typedef struct {
    const plane *open; /* the cells where the walker fits, less any exclusions */
    plane unexcluded;  /* those cells, if there are exclusions */
    path_tree tree;
    wedge_queue queue;
    double *peaks; /* for each row, no less than any distance in it; 0 also where none is reached */
    block peak_memory;
} angle_state;

static inline const angle_state *state_of(const bmpway_field *field) {
    return field->state;
}

static inline const path_tree *tree_of(const bmpway_field *field) {
    return &state_of(field)->tree;
}

/* A root, as it looks into one quadrant. */
typedef struct {
    view sight;
    bmpway_field *field;
    angle_state *state;
    uint32_t root, parent;
    double distance;
} caster;

INLINE caster caster_for(bmpway_field *field, uint32_t index, int quadrant) {
    angle_state *state = field->state;
    const root *from = &state->tree.roots.items[index];
    return (caster){view_from(state->open, from->at, quadrant), field, state, index, from->parent, from->distance};
}

/* By a straight line from the root to the view's point at `x` and `depth`. */
INLINE double distance_to(const caster *from, int32_t x, int32_t depth) {
    return from->distance + half_length(x - from->sight.origin.x, depth);
}

INLINE void queue_wedge(const caster *from, wedge rays) {
    double least = distance_to(from, ray_floor(&from->sight, rays.low, rays.depth), rays.depth);
    queued_wedge entry = {rays, from->root, from->parent, .quadrant = view_quadrant(&from->sight)};
    wedge_queue_push(&from->state->queue, entry, least);
}

#endif
