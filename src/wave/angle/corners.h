/* What a corner casts. A shortest route bends only round a corner that it grazes, and only toward the barrier. So a
 * corner's wedge runs from the ray that came to it, continued, to the barrier's side. */
#ifndef BMPWAY_WAVE_ANGLE_CORNERS_H
#define BMPWAY_WAVE_ANGLE_CORNERS_H

#include "wave/angle/state.h"

#include <stdlib.h>

INLINE half_point offered_corner(const corner_offer *offer) {
    return (half_point){abs(offer->at.x), abs(offer->at.y)};
}

/* The wedge of the root `index`, which the offer has made. The tables keep the compiler from branching. */
INLINE wedge corner_wedge(const angle_state *state, uint32_t index, const corner_offer *offer) {
    half_point at = offered_corner(offer);
    half_point parent = state->tree.roots[offer->parent].at;
    const int32_t across[] = {abs(at.x - parent.x), [FROM_UPRIGHT] = 0, [TO_LEVEL] = AXIS_RATIO};
    const int32_t depth[] = {abs(at.y - parent.y), [FROM_UPRIGHT] = 1, [TO_LEVEL] = 1};
    uint32_t low = offer->sides & FROM_UPRIGHT;
    uint32_t high = offer->sides & TO_LEVEL;
    int32_t end = row_scan(row_beyond(state, offer->at.x, offer->at.y), offer->at.x >> 1, NO_LIMIT, false);
    return (wedge){offer->distance, {across[low], depth[low]}, {across[high], depth[high]}, offer->at, 0, end, index};
}

/* A ray along a grid line meets no centre, and no route leaves it before a wall beside it has ended. These two follow
 * such a side of a corner's wedge to the end of the first wall, where the whole quadrant behind that wall opens. They
 * always write an offer, and tell whether the ray got there, so that a caller can keep it without a branch. */

INLINE bool follow_level_ray(const angle_state *state, const wedge *rays, corner_offer *offer) {
    int32_t start = rays->from.x >> 1;
    int32_t behind_end = row_scan(row_beyond(state, rays->from.x, -rays->from.y), start, NO_LIMIT, false);
    int32_t flip = (behind_end - rays->end) >> 31; /* -1 if the wall is behind */
    int32_t y = (rays->from.y ^ flip) - flip;
    int32_t limit = MAX(behind_end, rays->end);
    int32_t corner = row_scan(row_beyond(state, rays->from.x, y), MIN(behind_end, rays->end), limit, true);
    *offer = (corner_offer){rays->distance + (corner - start), {2 * corner, y}, rays->root, WHOLE_QUADRANT};
    return corner < limit;
}

INLINE bool follow_upright_ray(const angle_state *state, const wedge *rays, corner_offer *offer) {
    enum { BEHIND = 1, AHEAD = 2, BOTH = BEHIND | AHEAD };
    ptrdiff_t step = rays->from.y < 0 ? -state->floor.stride : state->floor.stride;
    int32_t column = (rays->from.x >> 1) - 1;
    const uint8_t *row = row_beyond(state, rays->from.x, rays->from.y);
    int32_t rows = 0;
    uint64_t open = row_window(row, column) & BOTH;
    for (; open == BOTH; rows++) {
        open = row_window(row += step, column) & BOTH;
    }
    uint64_t beside_wall = open;
    for (; open && open == beside_wall; rows++) {
        open = row_window(row += step, column) & BOTH;
    }
    half_point at = {beside_wall == AHEAD ? -rays->from.x : rays->from.x, rays->from.y + 2 * rows};
    *offer = (corner_offer){rays->distance + rows, at, rays->root, WHOLE_QUADRANT};
    return open == BOTH;
}

#endif
