/* Making roots of the corners that have offers in this round. */
#ifndef BMPWAY_WAVE_ANGLE_OFFERS_H
#define BMPWAY_WAVE_ANGLE_OFFERS_H

#include "wave/angle/state.h"

#include <stdlib.h>

INLINE half_point offered_corner(const corner_offer *offer) {
    return (half_point){abs(offer->at.x), abs(offer->at.y)};
}

INLINE bmpway_point cell_after(half_point corner) {
    return (bmpway_point){corner.x >> 1, corner.y >> 1};
}

/* Drops the offers for corners that are roots already. */
INLINE void drop_late_offers(const plane *started, offer_list *offers) {
    const plane cells = *started;
    corner_offer *kept = offers->items;
    for (const corner_offer *next = kept, *end = next + offers->count; next < end; next++) {
        bmpway_point cell = cell_after(offered_corner(next));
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

/* To find a root of this round by its corner, the owner's slot of the cell after the corner is borrowed. Until
 * settle_root gives it back, the root holds the slot's value as its parent. */
INLINE uint32_t *borrowed_slot(const path_tree *tree, half_point corner) {
    return &owner_row(tree, cell_after(corner).y)[cell_after(corner).x];
}

/* Adds a root for each corner of the offers, and gives it the best of them. The tree must have room. */
INLINE void take_offers(path_tree *tree, const offer_list *offers) {
    root *roots = tree->roots;
    const uint32_t first = tree->root_count;
    uint32_t added = 0;
    for (uint32_t i = 0; i < offers->count; i++) {
        double distance = offers->items[i].distance;
        half_point at = offered_corner(&offers->items[i]);
        uint32_t *slot = borrowed_slot(tree, at);
        if (*slot - first < added && is_same_point(roots[*slot].at, at)) {
            root *known = &roots[*slot];
            known->offer = distance < known->distance ? i : known->offer;
            known->distance = MIN(distance, known->distance);
        } else {
            roots[first + added] = (root){distance, at, *slot, i};
            *slot = first + added++;
        }
    }
    tree->root_count += added;
}

/* Ends the making of a root, and gives its best offer. */
INLINE const corner_offer *settle_root(angle_state *state, root *corner, const offer_list *offers) {
    const corner_offer *best = &offers->items[corner->offer];
    *borrowed_slot(&state->tree, corner->at) = corner->parent;
    corner->parent = best->parent;
    plane_put(&state->started, cell_after(corner->at), true);
    return best;
}

#endif
