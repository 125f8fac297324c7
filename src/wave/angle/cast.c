/* The exact any-angle wave: Dijkstra's algorithm over wedges of rays, which advance a row at a time.
 *
 * A wedge is clipped by the barriers that it meets, and each corner that it grazes starts a wedge of its own.
 * Invariant: every distance held is the length of a real route, and wherever a shortest route has not been followed to
 * its end, the rest of it, or of one as short, starts along a ray in the queue. */
#include "wave/angle/cast.h"

#include "wave/angle/contest.h"
#include "wave/angle/corners.h"

/* A wedge advances about this far in one turn, in half cells, so that it seldom takes cells ahead of their owner. */
enum { TURN_LENGTH = 32 };

/* The wedge has met the barrier before `column` from above, and goes on past its corner. */
INLINE void clip_low_side(const caster *from, int32_t column, int32_t row, wedge *rays) {
    rays->low = slope_to(&from->sight, 2 * column, rays->depth);
    offer_corner(from, (grazed_corner){2 * column, rays->depth, column - 1, row, 0, rays->low, 0});
}

/* The wedge has met the side of the barrier at `column`, and what passes below it has left the row. */
INLINE void clip_high_side(const caster *from, int32_t column, int32_t row, wedge *rays) {
    const view *sight = &from->sight;
    rays->high = slope_to(sight, 2 * column, rays->depth);
    if (view_is_open(sight, column, row + 1) && view_is_open(sight, column - 1, row + 1)) {
        offer_corner(from, (grazed_corner){2 * column, rays->depth, column, row, rays->high, flat_slope(sight), 0});
    }
}

/* Takes a wedge to the far side of a row whose run of open cells ends before `end`. False if no rays are left. */
INLINE bool leave_row(const caster *from, int32_t row, int32_t end, wedge *rays) {
    const view *sight = &from->sight;
    rays->last = ray_floor(sight, rays->high, rays->depth) >> 1;
    if (rays->last >= end) {
        if (ray_ceiling(sight, rays->low, rays->depth) > 2 * end) {
            return false;
        }
        clip_high_side(from, end, row, rays);
        rays->last = end - 1;
    }
    return rays->low < rays->high;
}

/* Takes a wedge across the next row, by the first run of open cells that it enters. Rays that enter by later runs are
 * queued. False if no rays are left. */
INLINE bool cross_row(const caster *from, wedge *rays) {
    const view *sight = &from->sight;
    int32_t row = (sight->origin.y + rays->depth) >> 1;
    if ((uint32_t)(row ^ sight->flip_y) >= (uint32_t)sight->open->height) {
        return false;
    }
    const uint64_t *open = plane_row(sight->open, row ^ sight->flip_y);
    int32_t first = MAX(ray_ceiling(sight, rays->low, rays->depth) - 1, sight->origin.x) >> 1;
    if (!row_bit(open, first ^ sight->flip_x)) {
        first = view_find(sight, open, first, rays->last + 1, true);
        if (first > rays->last) {
            return false;
        }
        clip_low_side(from, first, row, rays);
    }
    int32_t reach = (ray_floor(sight, rays->high, rays->depth + 2) >> 1) + 1;
    int32_t end = view_find(sight, open, first, MIN(reach, view_edge(sight)), false);
    if (end < rays->last) {
        int32_t next = view_find(sight, open, end, rays->last + 1, true);
        if (next <= rays->last) {
            queue_wedge(from, (wedge){slope_to(sight, 2 * next, rays->depth), rays->high, rays->depth, rays->last});
        }
    }
    contest_row(from, row, end, rays);
    rays->depth += 2;
    return leave_row(from, row, end, rays);
}

/* Gives a wedge its turn, and returns the number of rows that it crossed. */
INLINE size_t cast_wedge(const caster *from, wedge rays) {
    const view *sight = &from->sight;
    if (rays.depth == 0 && rays.low == 0) {
        follow_column_line(from);
    }
    if (rays.depth == 0 && rays.high == flat_slope(sight)) {
        follow_row_line(from);
    }
    size_t rows = 1;
    for (int32_t left = TURN_LENGTH; cross_row(from, &rays); rows++) {
        left -= 2 + (int32_t)(2 * rays.low >> sight->fraction_bits);
        if (left <= 0) {
            queue_wedge(from, rays);
            break;
        }
    }
    return rows;
}

void cast_wedges(bmpway_field *field, watch *progress) {
    angle_state *state = field->state;
    size_t rows = 0;
    queued_wedge next;
    while (wedge_queue_pop(&state->queue, &next) && !state->queue.overflowed) {
        if (state->tree.roots.items[next.root].parent != next.parent) {
            continue;
        }
        if (!watch_allows(progress, wedge_queue_front(&state->queue), rows)) {
            field->is_whole = wedge_queue_front(&state->queue) > field->rules.max_distance;
            return;
        }
        /* Each branch is compiled for its own direction along the rows. */
        if (next.quadrant & WESTWARD) {
            caster from = caster_for(field, next.root, next.quadrant | WESTWARD);
            rows = cast_wedge(&from, next.rays);
        } else {
            caster from = caster_for(field, next.root, next.quadrant & ~WESTWARD);
            rows = cast_wedge(&from, next.rays);
        }
    }
}

/* The ray along a base's own row, up to the column `end`. */
static void cast_along_row(const caster *from, int32_t end) {
    const view *sight = &from->sight;
    path_tree *tree = &from->state->tree;
    for (int32_t column = (sight->origin.x >> 1) + 1; column < end; column++) {
        bmpway_point cell = view_cell(sight, column, sight->origin.y >> 1);
        double distance = distance_to(from, 2 * column + 1, 0);
        bool is_reached = plane_get(&from->field->reached, cell);
        if (is_reached && tree_distance(tree, cell) <= distance) {
            return;
        }
        owner_row(tree, cell.y)[cell.x] = from->root;
        plane_put(&from->field->reached, cell, true);
        from->field->reached_count += !is_reached;
        from->state->peaks[cell.y] = MAX(from->state->peaks[cell.y], distance);
    }
}

static bool is_base(const caster *from, int32_t column, int32_t row) {
    bmpway_point cell = view_cell(&from->sight, column, row);
    return plane_get(&from->field->reached, cell) && tree_distance(&from->state->tree, cell) == 0;
}

void cast_from_base(bmpway_field *field, uint32_t base) {
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        caster from = caster_for(field, base, quadrant);
        const view *sight = &from.sight;
        int32_t column = sight->origin.x >> 1;
        int32_t row = sight->origin.y >> 1;
        if (is_base(&from, column + 1, row) && is_base(&from, column, row + 1)) {
            continue; /* every ray would pass through one of their cells */
        }
        int32_t end = view_find(sight, plane_row(sight->open, row ^ sight->flip_y), column, view_edge(sight), false);
        cast_along_row(&from, end);
        wedge rays = {0, flat_slope(sight), 1, 0};
        if (leave_row(&from, row, end, &rays)) {
            queue_wedge(&from, rays);
        }
    }
}
