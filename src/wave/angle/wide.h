/* Giving cells to a wedge that holds more than a strip of them. */
#ifndef BMPWAY_WAVE_ANGLE_WIDE_H
#define BMPWAY_WAVE_ANGLE_WIDE_H

#include "wave/angle/crossing.h"
#include "wave/angle/defer.h"
#include "wave/angle/duel.h"

/* Of the `cells` of the strip from `x` that `rival` owns, those that the wedge `i` wins. It duels for all at once. */
INLINE uint32_t duel_for_strip(const wedge_batch *rays, size_t i, const root *rival, int32_t x, uint32_t cells,
                               row_crossing *row) {
    _Alignas(CACHE_LINE) double from[STRIP_CELLS];
    _Alignas(CACHE_LINE) double to[STRIP_CELLS];
    uint32_t won = 0;
    uint32_t lost = 0;
    for (int lane = 0; lane < STRIP_CELLS; lane += REAL_LANES) {
        reals centres = strip_offsets(lane) + (2.0 * x + 1);
        approach ours = {reals_of(rays->distance[i]), centres - fabs(rays->x[i]), reals_of(row->down[i])};
        approach theirs = {reals_of(rival->distance), centres - (double)rival->at.x,
                           reals_of((double)(2 * row->y[i] + 1 - rival->at.y))};
        duel result = duel_between(ours, theirs);
        won |= (uint32_t)result.won << lane & cells;
        lost |= (uint32_t)result.lost << lane & cells;
        if (lost) {
            stretch beaten = beaten_rays(ours, theirs, result);
            REALS_IN(from, lane) = beaten.left;
            REALS_IN(to, lane) = beaten.right;
        }
    }
    if (lost) {
        int first = __builtin_ctz(lost);
        int last = 31 - __builtin_clz(lost);
        drop_rays(&row->left[i], &row->right[i], from[last], to[last]);
        drop_rays(&row->left[i], &row->right[i], from[first], to[first]);
        row->has_changed = true;
    }
    return won;
}

/* The wedge `i` takes those of the `cells` of the strip from `x` that nothing has reached, or that it wins. */
INLINE void contest_strip(bmpway_field *field, const wedge_batch *rays, size_t i, int32_t x, uint32_t cells,
                          row_crossing *row) {
    const path_tree *tree = tree_of(field);
    int32_t y = (int32_t)row->y[i];
    uint32_t *owners = owner_row(tree, y) + x;
    uint32_t contested = (uint32_t)mark_reached(word_of(&field->reached, (bmpway_point){x, y}), cells) & cells;
    uint32_t taken = cells ^ contested;
    while (contested) {
        uint32_t rival = owners[__builtin_ctz(contested)];
        uint32_t owned = strip_owned_by(owners, rival) & contested;
        taken |= duel_for_strip(rays, i, &tree->roots[rival], x, owned, row);
        contested ^= owned;
    }
    strip_give(owners, taken, rays->root[i]);
}

/* Cells of one row, from `left` up to `right`. */
typedef struct {
    int32_t left, right;
} cell_range;

/* Goes through the cells away from the root, until the rest of the rays are dropped. */
INLINE void contest_cells(bmpway_field *field, const wedge_batch *rays, size_t i, cell_range cells, row_crossing *row) {
    const int32_t y = (int32_t)row->y[i];
    uint32_t *owners = owner_row(tree_of(field), y);
    const bool is_westward = rays->x[i] < 0;
    while (cells.left < cells.right) {
        int32_t most = MIN(cells.right - cells.left, WINDOW_BITS);
        uint64_t window =
            reached_cells(word_of(&field->reached, (bmpway_point){is_westward ? cells.right - most : cells.left, y}));
        int32_t fresh = is_westward ? __builtin_clzll((2 * window + 1) << (63 - most))
                                    : __builtin_ctzll(window | UINT64_C(1) << most);
        int32_t count = MAX(fresh, MIN(most, STRIP_CELLS));
        int32_t x = is_westward ? cells.right -= count : (cells.left += count) - count;
        if (fresh >= STRIP_CELLS) {
            mark_reached(word_of(&field->reached, (bmpway_point){x, y}), first_bits((size_t)count));
            run_give(owners + x, count, rays->root[i]);
            continue;
        }
        int32_t strip = MIN(x, field->reached.width - STRIP_CELLS); /* within the row */
        contest_strip(field, rays, i, strip, (uint32_t)first_bits((size_t)count) << (x - strip), row);
        double passed = 2 * (is_westward ? x : x + count) - fabs(rays->x[i]);
        if (is_westward ? row->left[i] >= passed : row->right[i] <= passed) {
            return;
        }
    }
}

/* Takes the cells beyond `kept` across off the range if any of them is reached, and tells whether it did. */
INLINE bool hold_back(const uint64_t *reached, double root_x, double kept, cell_range *cells) {
    bool is_westward = root_x < 0;
    int32_t border = (int32_t)(fabs(root_x + kept) + !is_westward) / 2;
    border = MIN(MAX(border, cells->left), cells->right);
    cell_range far = is_westward ? (cell_range){cells->left, border} : (cell_range){border, cells->right};
    if (row_find(reached, far.left, far.right, true) == far.right) {
        return false;
    }
    *(is_westward ? &cells->left : &cells->right) = border;
    return true;
}

/* For the wedge at `index`. Far rays are deferred only after the duels for the near cells, which often drop them. */
INLINE void contest_wide_row(bmpway_field *field, schedule *plan, size_t index, row_crossing *row) {
    const wedge_batch *rays = batch_holding(&plan->wedges, index);
    size_t i = index % BATCH;
    int32_t count = (int32_t)row->count[i];
    cell_range cells = {(int32_t)row->x[i], (int32_t)row->x[i] + count};
    UNROLLED for (int32_t line = 1; line <= 3; line++) {
        int32_t cell = MIN(count - 1, line * CACHE_LINE / (int32_t)sizeof(uint32_t));
        __builtin_prefetch(tree_of(field)->owners + row->ahead[i] + cell, 1);
    }
    const uint64_t *reached = plane_row(&field->reached, (int32_t)row->y[i]);
    bool is_held = row->is_ahead >> i & 1 && hold_back(reached, rays->x[i], kept_across(rays, i, plan->round), &cells);
    contest_cells(field, rays, i, cells, row);
    if (is_held) {
        defer_rays(plan, index, kept_across(rays, i, plan->round), row);
    }
}

#endif
