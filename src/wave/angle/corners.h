/* Starting the wedges of corners. A shortest route bends only round a corner that it grazes, and only toward the
 * barrier. So a corner's wedge runs from the ray that came to it, continued, to the barrier's side. */
#ifndef BMPWAY_WAVE_ANGLE_CORNERS_H
#define BMPWAY_WAVE_ANGLE_CORNERS_H

#include "wave/angle/offers.h"

/* A new root, as the start of rays along grid lines. */
typedef struct {
    half_point at; /* mirrored */
    int32_t end;   /* of its first run */
    uint32_t root;
} axis_ray;

INLINE axis_ray add_corner_wedge(angle_state *state, uint32_t index, const corner_offer *best) {
    half_point at = offered_corner(best);
    half_point from = state->tree.roots[best->parent].at;
    const int32_t across[] = {abs(at.x - from.x), [FROM_UPRIGHT] = 0, [TO_LEVEL] = (int32_t)LEVEL_RAY};
    const int32_t depth[] = {abs(at.y - from.y), [FROM_UPRIGHT] = 1, [TO_LEVEL] = 1};
    uint32_t low = best->sides & FROM_UPRIGHT;
    uint32_t high = best->sides & TO_LEVEL;
    int32_t end = row_scan(row_beyond(state, best->at.x, best->at.y), best->at.x >> 1, NO_LIMIT, false);
    put_wedge(&state->wedges, state->wedges.count++,
              (wedge){across[low], depth[low], across[high], depth[high], best->distance, best->at.x, best->at.y, 0,
                      end, index});
    return (axis_ray){best->at, end, index};
}

/* A ray along a grid line meets no centre, and no route leaves it before a wall beside it has ended. These two follow
 * one from its root to the end of the first wall, where the whole quadrant behind that wall opens. */

INLINE void follow_level_ray(angle_state *state, const axis_ray *ray) {
    const uint8_t *ahead = row_beyond(state, ray->at.x, ray->at.y);
    const uint8_t *behind = row_beyond(state, ray->at.x, -ray->at.y);
    int32_t start = ray->at.x >> 1;
    int32_t behind_end = row_scan(behind, start, NO_LIMIT, false);
    bool is_wall_behind = behind_end < ray->end;
    int32_t limit = MAX(behind_end, ray->end);
    int32_t corner = row_scan(is_wall_behind ? behind : ahead, MIN(behind_end, ray->end), limit, true);
    if (corner < limit) {
        half_point at = {2 * corner, is_wall_behind ? -ray->at.y : ray->at.y};
        schedule_offer(&state->plan, state->tree.roots[ray->root].distance + (corner - start), at, ray->root,
                       WHOLE_QUADRANT);
    }
}

INLINE void follow_upright_ray(angle_state *state, const axis_ray *ray) {
    enum { BEHIND = 1, AHEAD = 2, BOTH = BEHIND | AHEAD };
    ptrdiff_t step = ray->at.y < 0 ? -state->floor.stride : state->floor.stride;
    int32_t column = (ray->at.x >> 1) - 1;
    const uint8_t *row = row_beyond(state, ray->at.x, ray->at.y);
    int32_t rows = 0;
    uint64_t open = row_window(row, column) & BOTH;
    for (; open == BOTH; rows++) {
        open = row_window(row += step, column) & BOTH;
    }
    uint64_t beside_wall = open;
    for (; open && open == beside_wall; rows++) {
        open = row_window(row += step, column) & BOTH;
    }
    if (open == BOTH) {
        half_point at = {beside_wall == AHEAD ? -ray->at.x : ray->at.x, ray->at.y + 2 * rows};
        schedule_offer(&state->plan, state->tree.roots[ray->root].distance + rows, at, ray->root, WHOLE_QUADRANT);
    }
}

/* At most BATCH of them. */
INLINE void start_roots(angle_state *state, uint32_t first, uint32_t count, const offer_list *offers) {
    axis_ray rays[BATCH];
    uint64_t level = 0;
    uint64_t upright = 0;
    for (uint32_t i = 0; i < count; i++) {
        const corner_offer *best = settle_root(state, &state->tree.roots[first + i], offers);
        rays[i] = add_corner_wedge(state, first + i, best);
        level |= (uint64_t)((best->sides & TO_LEVEL) != 0) << i;
        upright |= (uint64_t)((best->sides & FROM_UPRIGHT) != 0) << i;
    }
    for (; level; level &= level - 1) {
        follow_level_ray(state, &rays[__builtin_ctzll(level)]);
    }
    for (; upright; upright &= upright - 1) {
        follow_upright_ray(state, &rays[__builtin_ctzll(upright)]);
    }
}

/* Adds a root and a wedge for each corner whose distance is in this round. */
static void start_corners(bmpway_field *field, offer_list *offers) {
    angle_state *state = field->state;
    drop_late_offers(&state->started, offers);
    if (offers->count > BATCH / 4) { /* a front with fewer seldom meets itself */
        drop_beaten_offers(field, offers);
    }
    bool has_room = tree_has_room(&state->tree, offers->count) ||
                    grow_tree(&state->tree, offers->count, state->open, &state->pagers);
    if (!has_room || !reserve_wedges(&state->wedges, offers->count)) {
        state->plan.overflowed = true;
        return;
    }
    uint32_t first = state->tree.root_count;
    take_offers(&state->tree, offers);
    for (uint32_t count = 0; first < state->tree.root_count; first += count) {
        count = MIN(state->tree.root_count - first, BATCH);
        start_roots(state, first, count, offers);
    }
    offers->count = 0;
}

#endif
