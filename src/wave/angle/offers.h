/* Offering routes to corners, and taking the best of them when they are due. */
#ifndef BMPWAY_WAVE_ANGLE_OFFERS_H
#define BMPWAY_WAVE_ANGLE_OFFERS_H

#include "wave/angle/state.h"

#include <stdlib.h>

INLINE uint32_t *offers_due(angle_state *state, int64_t round) {
    return &state->due[(uint64_t)round % OFFER_ROUNDS];
}

/* A new offer at the end of the pool, or 0 if there is no memory. */
static uint32_t add_offer(angle_state *state) {
    if (state->offers.count < UINT32_MAX && LIST_PUSH(&state->offers, (corner_offer){0})) {
        return (uint32_t)state->offers.count - 1;
    }
    state->overflowed = true;
    return 0;
}

INLINE void offer_corner(angle_state *state, double distance, half_point at, uint32_t parent, uint32_t sides) {
    uint32_t index = state->unused ? state->unused : add_offer(state);
    if (index) {
        uint32_t *list = offers_due(state, (int64_t)distance);
        state->unused = state->offers.items[index].next;
        state->offers.items[index] = (corner_offer){distance, at, parent, sides, *list};
        *list = index;
        state->waiting++;
    }
}

INLINE half_point offered_corner(const corner_offer *route) {
    return (half_point){abs(route->at.x), abs(route->at.y)};
}

INLINE bmpway_point cell_after(half_point corner) {
    return (bmpway_point){corner.x >> 1, corner.y >> 1};
}

/* To find a root of this round by its corner, the owner's slot of the cell after the corner is borrowed. Until
 * settle_root gives it back, the root holds the slot's value as its parent. */
INLINE uint32_t *borrowed_slot(const path_tree *tree, half_point corner) {
    return &owner_row(tree, cell_after(corner).y)[cell_after(corner).x];
}

/* Makes a root of an offer's corner, or improves the one from this round, whose roots start at `first`. */
INLINE void take_offer(path_tree *tree, const corner_offer *offers, uint32_t first, uint32_t index) {
    half_point at = offered_corner(&offers[index]);
    uint32_t *slot = borrowed_slot(tree, at);
    if (*slot - first < tree->root_count - first && is_same_point(tree->roots[*slot].at, at)) {
        root *known = &tree->roots[*slot];
        known->offer = offers[index].distance < known->distance ? index : known->offer;
        known->distance = MIN(offers[index].distance, known->distance);
    } else {
        tree->roots[tree->root_count] = (root){offers[index].distance, at, *slot, index};
        *slot = tree->root_count++;
    }
}

/* Ends the making of a root, and gives its best offer. */
INLINE const corner_offer *settle_root(angle_state *state, root *corner) {
    const corner_offer *best = &state->offers.items[corner->offer];
    *borrowed_slot(&state->tree, corner->at) = corner->parent;
    corner->parent = best->parent;
    plane_put(&state->started, cell_after(corner->at), true);
    return best;
}

static void resume_wedge(angle_state *state, uint32_t index) {
    state->overflowed |= !reserve_wedges(&state->wedges, 1);
    if (!state->overflowed) {
        put_wedge(&state->wedges, state->wedges.count++, state->deferred.items[index]);
        state->deferred.items[index].root = state->unused_deferred;
        state->unused_deferred = index;
    }
}

/* A list of offers that have been taken, which are free once their roots are settled. */
typedef struct {
    uint32_t first, last;
} spent_offers;

/* Adds a root for each new corner that has an offer from `round` up to `round` + 1. */
INLINE spent_offers take_offers(angle_state *state, int64_t round) {
    corner_offer *offers = state->offers.items;
    const plane started = state->started;
    const uint32_t first_root = state->tree.root_count;
    uint32_t *due = offers_due(state, round);
    uint32_t index = *due;
    spent_offers spent = {0};
    for (*due = 0; index;) {
        uint32_t taken[BATCH];
        size_t count = 0;
        for (uint32_t after = 0; index && count < BATCH; index = after) {
            after = offers[index].next;
            if (offers[index].distance >= (double)(round + 1)) { /* it is for a later turn of the ring */
                offers[index].next = *due;
                *due = index;
                continue;
            }
            if (offers[index].sides == RESUME) {
                resume_wedge(state, offers[index].parent);
            } else {
                bmpway_point cell = cell_after(offered_corner(&offers[index]));
                taken[count] = index;
                count += !row_bit(plane_row(&started, cell.y), cell.x);
            }
            offers[index].next = spent.first;
            spent = (spent_offers){index, spent.last ? spent.last : index};
            state->waiting--;
        }
        state->overflowed |= !tree_reserve(&state->tree, count);
        for (size_t i = 0; i < count && !state->overflowed; i++) {
            take_offer(&state->tree, offers, first_root, taken[i]);
        }
    }
    return spent;
}

INLINE void free_offers(angle_state *state, spent_offers spent) {
    if (spent.first) {
        state->offers.items[spent.last].next = state->unused;
        state->unused = spent.first;
    }
}

#endif
