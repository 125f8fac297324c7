/* Making roots of the corners that have offers in this round. */
#ifndef BMPWAY_WAVE_ANGLE_OFFERS_H
#define BMPWAY_WAVE_ANGLE_OFFERS_H

#include "wave/angle/corners.h"

/* The cell that stands for a corner: the one whose top left it is. A corner on the border of two bands can start once
 * in each, so for the upper one a cell in a spare row below the map stands for it. */
INLINE bmpway_point corner_key(int32_t height, const corner_offer *offer) {
    half_point at = offered_corner(offer);
    bool is_on_border = __builtin_expect((offer->at.y & (INT32_MIN + 2 * BAND_ROWS - 1)) == INT32_MIN, false);
    return (bmpway_point){at.x >> 1, is_on_border ? height + row_at(offer->at.y) / BAND_ROWS : at.y >> 1};
}

/* Drops the offers for corners that are roots already. */
INLINE void drop_late_offers(const angle_state *state, offer_list *offers) {
    const plane cells = state->started;
    const int32_t height = state->open->height;
    corner_offer *kept = offers->items;
    for (const corner_offer *next = kept, *end = next + offers->count; next < end; next++) {
        bmpway_point cell = corner_key(height, next);
        *kept = *next;
        kept += !row_bit(plane_row(&cells, cell.y), cell.x);
    }
    offers->count = (size_t)(kept - offers->items);
}

/* Drops the offers whose whole wedge is beaten within its first cell. Every ray leaves that cell at least 1 - sqrt(1/2)
 * farther from the corner than from the centre. */
INLINE void drop_beaten_offers(const bmpway_field *field, offer_list *offers) {
    const path_tree tree = *tree_of(field);
    const plane reached = field->reached;
    corner_offer *kept = offers->items;
    for (const corner_offer *next = kept, *end = next + offers->count; next < end; next++) {
        bmpway_point cell = {abs(next->at.x + 1) >> 1, abs(next->at.y + 1) >> 1};
        uint32_t owner =
            owner_or_none(&tree, owner_row(&tree, cell.y)[cell.x], row_bit(plane_row(&reached, cell.y), cell.x));
        *kept = *next;
        kept += distance_by(&tree.roots[owner], half_centre(cell)) > next->distance + 0.29;
    }
    offers->count = (size_t)(kept - offers->items);
}

/* Adds a root for each corner of the offers, and gives it the best of them. To find a root of this round by its corner,
 * the owner's slot at the corner's key is borrowed. Until settle_root gives it back, the root holds the slot's value as
 * its parent. */
INLINE void take_offers(const angle_state *state, schedule *plan, const offer_list *offers) {
    const path_tree tree = state->tree;
    const int32_t height = state->open->height;
    const uint32_t first = plan->next_root;
    uint32_t added = 0;
    for (uint32_t i = 0; i < offers->count; i++) {
        double distance = offers->items[i].distance;
        half_point at = offered_corner(&offers->items[i]);
        bmpway_point key = corner_key(height, &offers->items[i]);
        uint32_t *slot = &owner_row(&tree, key.y)[key.x];
        if (*slot - first < added && is_same_point(tree.roots[*slot].at, at)) {
            root *known = &tree.roots[*slot];
            known->offer = distance < known->distance ? i : known->offer;
            known->distance = MIN(distance, known->distance);
        } else {
            tree.roots[first + added] = (root){distance, at, *slot, .offer = i};
            *slot = first + added++;
        }
    }
    plan->next_root += added;
}

/* Ends the making of a root, and gives its best offer. */
INLINE const corner_offer *settle_root(angle_state *state, root *corner, const offer_list *offers) {
    const corner_offer *best = &offers->items[corner->offer];
    bmpway_point key = corner_key(state->open->height, best);
    owner_row(&state->tree, key.y)[key.x] = corner->parent;
    corner->parent = best->parent;
    corner->base = state->tree.roots[best->parent].base;
    plane_put(&state->started, key, true);
    return best;
}

/* At most BATCH of them. */
INLINE void start_roots(angle_state *state, schedule *plan, uint32_t first, uint32_t count, const offer_list *offers) {
    wedge cast[BATCH];
    uint64_t level = 0;
    uint64_t upright = 0;
    for (uint32_t i = 0; i < count; i++) {
        const corner_offer *best = settle_root(state, &state->tree.roots[first + i], offers);
        cast[i] = corner_wedge(state, first + i, best);
        put_wedge(&plan->wedges, plan->wedges.count++, cast[i]);
        level |= (uint64_t)((best->sides & TO_LEVEL) != 0) << i;
        upright |= (uint64_t)((best->sides & FROM_UPRIGHT) != 0) << i;
    }
    corner_offer found[2 * BATCH];
    corner_offer *end = found;
    for (; level; level &= level - 1) {
        end += follow_level_ray(state, &cast[__builtin_ctzll(level)], end);
    }
    for (; upright; upright &= upright - 1) {
        end += follow_upright_ray(state, &cast[__builtin_ctzll(upright)], end);
    }
    for (const corner_offer *offer = found; offer < end; offer++) {
        schedule_offer(plan, BY_ROUNDS, *offer);
    }
}

/* Adds a root and a wedge for each corner whose distance is in this round. */
static void start_corners(bmpway_field *field, schedule *plan) {
    angle_state *state = field->state;
    offer_list *offers = offers_in(plan, plan->round);
    drop_late_offers(state, offers);
    if (offers->count > BATCH / 4) { /* a front with fewer seldom meets itself */
        drop_beaten_offers(field, offers);
    }
    if (!reserve_wedges(&plan->wedges, offers->count)) {
        plan->overflowed = true;
        return;
    }
    uint32_t first = plan->next_root;
    take_offers(state, plan, offers);
    for (uint32_t count = 0; first < plan->next_root; first += count) {
        count = MIN(plan->next_root - first, BATCH);
        start_roots(state, plan, first, count, offers);
    }
    offers->count = 0;
}

#endif
