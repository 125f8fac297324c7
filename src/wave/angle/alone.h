/* Following one wedge through many rows, while the front is too thin to fill a batch.
 *
 * A batch takes about as long for one wedge as for ten, and in halls and corridors there are seldom more than a few. So
 * each of those runs ahead of the wave by itself, for as long as no other root disputes its cells. That keeps the
 * wave's invariant, since whatever it has yet to give or offer is only the farther. */
#ifndef BMPWAY_WAVE_ANGLE_ALONE_H
#define BMPWAY_WAVE_ANGLE_ALONE_H

#include "wave/angle/runner.h"
#include "wave/angle/strip.h"

/* A front is thin with up to so many wedges in a round. */
enum { FEW_WEDGES = 12 };

/* The owners that a runner will come to so many rows on are fetched ahead. */
enum { RUNNER_ROWS_AHEAD = 4 };

/* Whether a root is as near to a reached cell as its owner, and no nearer. So are two whose wedges share a side. */
INLINE bool is_tied(const path_tree *tree, uint32_t index, bmpway_point cell) {
    uint32_t owner = owner_row(tree, cell.y)[cell.x];
    if (owner == index) {
        return true;
    }
    double ours = distance_by(&tree->roots[index], half_centre(cell));
    double theirs = distance_by(&tree->roots[owner], half_centre(cell));
    return MAX(ours, theirs) * CLEARLY_LESS <= MIN(ours, theirs);
}

/* No less than half_length. A short way is taken along the axes, which spares a square root and adds little. */
INLINE double length_bound(int32_t across, int32_t depth) {
    enum { SHORT_WAY = 192 };
    return across + depth < SHORT_WAY ? 0.5 * (across + depth) : half_length(across, depth);
}

/* Gives a root the fresh cells among `count` from `first` on, at most WINDOW_BITS. False if any other is disputed. */
INLINE bool take_window(bmpway_field *field, uint32_t index, bmpway_point first, int32_t count) {
    const path_tree *tree = tree_of(field);
    uint64_t cells = (UINT64_C(1) << count) - 1;
    uint64_t before = mark_reached((uint8_t *)plane_row(&field->reached, first.y), first.x, cells) & cells;
    if (needs_writing(tree, index)) {
        window_give(owner_row(tree, first.y) + first.x, cells ^ before, index);
    }
    while (before && is_tied(tree, index, (bmpway_point){first.x + __builtin_ctzll(before), first.y})) {
        before &= before - 1;
    }
    return !before;
}

/* The same for more cells. It may leave fresh ones if there is a dispute. */
static bool take_span(bmpway_field *field, uint32_t index, bmpway_point first, int32_t count) {
    uint64_t *reached = plane_row(&field->reached, first.y);
    for (int32_t end = first.x + count; first.x < end; first.x += count) {
        count = row_find(reached, first.x, end, true) - first.x;
        if (count >= STRIP_CELLS) {
            row_fill(reached, first.x, first.x + count, true);
            if (needs_writing(tree_of(field), index)) {
                run_give(owner_row(tree_of(field), first.y) + first.x, count, index);
            }
        } else if (!take_window(field, index, first, count = MIN(end - first.x, STRIP_CELLS))) {
            return false;
        }
    }
    return true;
}

/* The same for the centres that a runner holds in its row. */
INLINE bool take_row(bmpway_field *field, const runner *rays) {
    int32_t end = MIN(column_at(rays->high.at + rays->high.step + HALF_CELL + NUDGE), rays->end);
    int32_t begin = MIN(column_at(rays->low.at + rays->low.step + HALF_CELL - NUDGE), end);
    int32_t centre = rays->y + rays->depth + 1;
    bmpway_point first = {rays->x < 0 ? -end : begin, abs(centre) >> 1};
    double *peak = &state_of(field)->peaks[first.y];
    *peak = MAX(*peak, rays->distance + length_bound(2 * end - rays->x, rays->depth + 1));
    if (end - begin > WINDOW_BITS) {
        return take_span(field, rays->root, first, end - begin);
    }
    int32_t later = MIN(abs(centre + 2 * RUNNER_ROWS_AHEAD) >> 1, field->reached.height - 1);
    if (needs_writing(tree_of(field), rays->root)) {
        __builtin_prefetch(owner_row(tree_of(field), later) + first.x, 1);
        __builtin_prefetch(owner_row(tree_of(field), later) + first.x + (end - begin), 1);
    }
    return take_window(field, rays->root, first, end - begin);
}

/* Runs until the rays end or have to wait for a later round. False if they stop where they are due in this one. */
INLINE bool run_ahead(bmpway_field *field, runner *rays, int64_t *rows) {
    angle_state *state = field->state;
    double round = (double)state->plan.round;
    int32_t last_depth = (int32_t)MIN(2 * (round - rays->distance), rays->depth) + 2 * LONGEST_RUN;
    for (; rays->depth < last_depth && take_row(field, rays); ++*rows) {
        if (!advance_runner(state, rays)) {
            return true;
        }
    }
    double due = rays->distance + 0.5 * rays->depth;
    if (due < round + 1) {
        return false;
    }
    schedule_later(&state->plan, &(postponed){.rays = as_wedge(rays), .is_wedge = true}, due);
    return true;
}

/* Leaves in the list only the wedges that a batch must take on in this round. Gives the number of rows crossed. */
static int64_t run_wedges_alone(bmpway_field *field) {
    angle_state *state = field->state;
    wedge_list *wedges = &state->wedges;
    int64_t rows = 0;
    for (size_t stopped = 0; wedges->count > stopped;) {
        runner rays = as_runner(wedge_at(wedges, --wedges->count));
        if (!run_ahead(field, &rays, &rows)) {
            state->plan.overflowed |= !push_wedge(wedges, wedge_at(wedges, stopped));
            put_wedge(wedges, stopped++, as_wedge(&rays));
        }
    }
    return rows;
}

#endif
