/* The core of a graph, packed for spreading over all of it from several sources at once. Each source has a lane. */
#ifndef BMPWAY_ROUTE_TABLE_FLAT_CORE_H
#define BMPWAY_ROUTE_TABLE_FLAT_CORE_H

#include "route/finder/labels.h"

#include <string.h>

/* More lanes would take sources that are farther apart, which cost more visits than they save. */
enum { LANES = 4 };

/* A corner's distances are kept in a slot. Slot 0 is a spare for the corners that have none, and the core's follow it.
 * Start it zeroed. */
typedef struct {
    uint32_t *slots; /* for each corner */
    uint32_t core_end, slot_count;

    uint32_t *first_links; /* for each slot up to `core_end` */
    uint32_t *targets;     /* for each link, a slot */
    double *lengths;
    double mean_length;
} flat_core;

typedef struct {
    double of[LANES];
} lane_distances;

/* Start it zeroed. It keeps its memory from one spread to the next. */
typedef struct {
    lane_distances *distances; /* for each slot */
    bool *is_waiting;
    corner_list waiting, due; /* slots */
    block distance_memory, waiting_memory;
} core_spread;

/* The graph's core must be tidy. False if there is no memory. */
bool flat_core_make(flat_core *core, const corner_graph *graph);
void flat_core_release(flat_core *core);

/* The slot of a corner, which is given one if it has none. */
uint32_t flat_core_add(flat_core *core, uint32_t number);

/* Leaves every slot not reached. False if there is no memory. */
bool core_spread_reset(core_spread *spread, const flat_core *core);
void core_spread_release(core_spread *spread);

/* Starts a lane from the corners that a climb has reached. */
void core_spread_enter(core_spread *spread, const flat_core *core, size_t lane, const label_set *climb);

/* Makes the distances of the core final in the first so many lanes. False if it has given up, because the lanes would
 * be quicker one at a time. */
bool core_spread_run(core_spread *spread, const flat_core *core, size_t lanes);

static inline lane_distances all_unreached(void) {
    lane_distances none;
    for (int lane = 0; lane < LANES; lane++) {
        none.of[lane] = INFINITY;
    }
    return none;
}

/* Lowers each distance to that of `from` plus `length`. True if any has changed. */
INLINE bool lower_lanes(lane_distances *restrict to, const lane_distances *restrict from, double length) {
    typedef double pair __attribute__((vector_size(16)));
    typedef int64_t pair_mask __attribute__((vector_size(16)));
    pair_mask changes = {0};
    for (int lane = 0; lane < LANES; lane += 2) {
        pair held = {to->of[lane], to->of[lane + 1]};
        pair offer = (pair){from->of[lane], from->of[lane + 1]} + length;
        pair_mask is_less = (pair_mask)(offer < held);
        pair least = (pair)(((pair_mask)offer & is_less) | ((pair_mask)held & ~is_less));
        memcpy(&to->of[lane], &least, sizeof least);
        changes |= is_less;
    }
    return (changes[0] | changes[1]) & 1;
}

#endif
