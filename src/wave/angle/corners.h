/* Giving corners their distances. A shortest route bends only round a corner that it grazes, and only toward the
 * barrier. So a corner's wedge runs from the ray that came to it, continued, to the barrier's side. */
#ifndef BMPWAY_WAVE_ANGLE_CORNERS_H
#define BMPWAY_WAVE_ANGLE_CORNERS_H

#include "wave/angle/state.h"

/* The root for a corner of `barrier`, which is added at no distance if it is new. NO_ROOT if there is no memory. */
INLINE uint32_t root_at(path_tree *tree, bmpway_point barrier, half_point at) {
    uint32_t first = first_corner(tree, barrier);
    for (uint32_t corner = first; corner != NO_ROOT; corner = tree->roots.items[corner].sibling) {
        if (!((tree->roots.items[corner].at.x ^ at.x) | (tree->roots.items[corner].at.y ^ at.y))) {
            return corner;
        }
    }
    if (!LIST_PUSH(&tree->roots, (root){INFINITY, at, NO_ROOT, first})) {
        return NO_ROOT;
    }
    return owner_row(tree, barrier.y)[barrier.x] = (uint32_t)tree->roots.count - 1;
}

/* A corner in a view, and the rays that go on from it. */
typedef struct {
    int32_t x, depth;
    int32_t barrier_column, barrier_row;
    int64_t low, high;
    int turn; /* the axes on which the quadrant of those rays differs from the view's */
} grazed_corner;

INLINE void offer_corner(const caster *from, grazed_corner corner) {
    const view *sight = &from->sight;
    path_tree *tree = &from->state->tree;
    half_point at = mirrored(sight, (half_point){corner.x, sight->origin.y + corner.depth});
    uint32_t index = root_at(tree, view_cell(sight, corner.barrier_column, corner.barrier_row), at);
    double distance = distance_to(from, corner.x, corner.depth);
    root *offered = &tree->roots.items[index];
    if (index == NO_ROOT) {
        from->state->queue.overflowed = true;
    } else if (distance < offered->distance * CLEARLY_LESS) {
        offered->distance = distance;
        offered->parent = from->root;
        wedge rays = {corner.low, corner.high, 0, corner.turn & WESTWARD ? -corner.x / 2 : corner.x / 2};
        queued_wedge entry = {rays, index, from->root, .quadrant = view_quadrant(sight) ^ corner.turn};
        wedge_queue_push(&from->state->queue, entry, distance);
    }
}

/* A ray along a grid line meets no centre, and no route leaves it before a wall beside it has ended. These two follow
 * one from a corner to the end of the first wall, where the whole quadrant behind that wall opens. */

INLINE void follow_row_line(const caster *from) {
    const view *sight = &from->sight;
    int32_t row = sight->origin.y / 2;
    const uint64_t *ahead = plane_row(sight->open, row ^ sight->flip_y);
    const uint64_t *behind = plane_row(sight->open, (row - 1) ^ sight->flip_y);
    int32_t ahead_end = view_find(sight, ahead, sight->origin.x / 2, view_edge(sight), false);
    int32_t wall = view_find(sight, behind, sight->origin.x / 2, ahead_end, false);
    bool is_ahead = wall == ahead_end;
    int32_t end = is_ahead ? view_find(sight, behind, wall, view_edge(sight), false) : ahead_end;
    int32_t column = view_find(sight, is_ahead ? ahead : behind, wall, end, true);
    if (column < end) {
        offer_corner(from, (grazed_corner){2 * column, 0, column - 1, row - !is_ahead, 0, flat_slope(sight),
                                           is_ahead ? 0 : NORTHWARD});
    }
}

INLINE void follow_column_line(const caster *from) {
    const view *sight = &from->sight;
    int32_t column = sight->origin.x / 2;
    int32_t row = sight->origin.y / 2;
    while (view_is_open(sight, column - 1, row) && view_is_open(sight, column, row)) {
        row++;
    }
    bool is_ahead = !view_is_open(sight, column, row);
    int32_t wall = column - !is_ahead;
    for (; view_is_open(sight, column - is_ahead, row); row++) {
        if (view_is_open(sight, wall, row)) {
            offer_corner(from, (grazed_corner){sight->origin.x, 2 * row - sight->origin.y, wall, row - 1, 0,
                                               flat_slope(sight), is_ahead ? 0 : WESTWARD});
            return;
        }
    }
}

#endif
