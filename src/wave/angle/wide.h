/* Giving cells to a wedge that holds more than a strip of them. */
#ifndef BMPWAY_WAVE_ANGLE_WIDE_H
#define BMPWAY_WAVE_ANGLE_WIDE_H

#include "wave/angle/crossing.h"
#include "wave/angle/duel.h"

/* Of the `cells` of the strip from `x` that `rival` owns, those that the wedge `i` wins. It duels for all at once. */
INLINE uint32_t duel_for_strip(const wedge_batch *rays, size_t i, const root *rival, int32_t x, uint32_t cells,
                               row_crossing *row) {
    static const _Alignas(CACHE_LINE) double offsets[STRIP_CELLS] = {1, 3, 5, 7, 9, 11, 13, 15};
    _Alignas(CACHE_LINE) double from[STRIP_CELLS];
    _Alignas(CACHE_LINE) double to[STRIP_CELLS];
    uint32_t won = 0;
    uint32_t lost = 0;
    for (int lane = 0; lane < STRIP_CELLS; lane += REAL_LANES) {
        reals centres = reals_at(offsets + lane) + 2.0 * x;
        approach ours = {reals_of(rays->distance[i]), centres - fabs(rays->x[i]), reals_of(row->down[i])};
        approach theirs = {reals_of(rival->distance), centres - (double)rival->at.x,
                           reals_of(2 * row->y[i] + 1 - rival->at.y)};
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
    uint32_t contested = (uint32_t)mark_reached((uint8_t *)plane_row(&field->reached, y), x, cells) & cells;
    uint32_t taken = cells ^ contested;
    while (contested) {
        uint32_t rival = owners[__builtin_ctz(contested)];
        uint32_t owned = strip_owned_by(owners, rival) & contested;
        taken |= duel_for_strip(rays, i, &tree->roots[rival], x, owned, row);
        contested ^= owned;
    }
    strip_give(owners, taken, rays->root[i]);
}

/* Goes through the cells away from the root, until they end or the rest of the rays are dropped. */
INLINE void contest_wide_row(bmpway_field *field, const wedge_batch *rays, size_t i, row_crossing *row) {
    uint8_t *reached = (uint8_t *)plane_row(&field->reached, (int32_t)row->y[i]);
    uint32_t *owners = owner_row(tree_of(field), (int32_t)row->y[i]);
    const bool is_westward = rays->x[i] < 0;
    int32_t left = (int32_t)row->x[i];
    int32_t right = left + (int32_t)row->count[i];
    for (int32_t k = MIN(right - left, 64) - 1; k > 0; k -= CACHE_LINE / (int32_t)sizeof *owners) {
        __builtin_prefetch(tree_of(field)->owners + (ptrdiff_t)row->ahead[i] + k, 1);
    }
    while (left < right) {
        int32_t count = MIN(right - left, WINDOW_BITS);
        int32_t x = is_westward ? right - count : left;
        if (count >= STRIP_CELLS && !(row_window(reached, x) & first_bits((size_t)count))) {
            mark_reached(reached, x, first_bits((size_t)count));
            run_give(owners + x, count, rays->root[i]);
        } else {
            count = MIN(count, STRIP_CELLS);
            x = is_westward ? right - count : left;
            contest_strip(field, rays, i, x, (uint32_t)first_bits((size_t)count), row);
            double passed = 2 * (is_westward ? x : x + count) - fabs(rays->x[i]);
            if (is_westward ? row->left[i] >= passed : row->right[i] <= passed) {
                return;
            }
        }
        left += is_westward ? 0 : count;
        right -= is_westward ? count : 0;
    }
}

#endif
