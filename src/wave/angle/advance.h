/* Taking a batch of wedges from one row into the next, past the barriers that they meet. */
#ifndef BMPWAY_WAVE_ANGLE_ADVANCE_H
#define BMPWAY_WAVE_ANGLE_ADVANCE_H

#include "wave/angle/state.h"
#include "wave/angle/strip.h"

/* Where each wedge of a batch comes to its next row. The masks have a bit for each. */
typedef struct {
    _Alignas(CACHE_LINE) double first[BATCH]; /* the first column that it touches */
    double first_bit[BATCH];                  /* that cell's place in the floor */

    /* Columns, counted from `first`. */
    double last[BATCH];              /* the last by which it can enter */
    double reach[BATCH];             /* the last that it could touch within the row */
    double begin[BATCH], end[BATCH]; /* the first run of open cells */

    uint64_t leaves;      /* some rays have got out of the last row */
    uint64_t meets_wall;  /* its high side has met the barrier that ended its run there */
    uint64_t is_long;     /* it reaches beyond one window of bits */
    uint64_t passes_last; /* the new row is open at `last` and after it */
    uint64_t misses;      /* the new row is barrier wherever it could enter */
    uint64_t meets_ledge; /* or at least at `first` */
    uint64_t may_split;   /* its first run ends before `last` */
} row_entry;

/* The column in which a ray is at `depth`. On a grid line it is the one after, or with `nudge` -1 the one before. */
INLINE reals column_of(reals x, reals across, reals ray_depth, reals depth, double nudge) {
    return reals_floor((x * ray_depth + (across * depth + nudge)) / (2 * ray_depth));
}

/* Moves a vector of wedges to the far side of their rows, and clips their high sides by the ends of their runs. */
INLINE void leave_rows(const two_way_plane *floor, wedge_batch *rays, size_t i, row_entry *entry) {
    reals x = REALS_IN(rays->x, i);
    reals y = REALS_IN(rays->y, i);
    reals depth = REALS_IN(rays->depth, i) += 2;
    reals end = REALS_IN(rays->end, i);
    reals low_across = REALS_IN(rays->low_across, i);
    reals low_depth = REALS_IN(rays->low_depth, i);
    reals high_across = REALS_IN(rays->high_across, i);
    reals high_depth = REALS_IN(rays->high_depth, i);
    reals first = reals_max(column_of(x, low_across, low_depth, depth, -1), reals_floor(x * 0.5));
    reals last = column_of(x, high_across, high_depth, depth, 0);
    entry->leaves |= (reals_above(high_across * low_depth, low_across * high_depth) & reals_above(end, first)) << i;
    entry->meets_wall |= reals_above(last, end - 1) << i;

    high_across = REALS_IN(rays->high_across, i) = reals_where_below(last, end, high_across, 2 * end - x);
    high_depth = REALS_IN(rays->high_depth, i) = reals_where_below(last, end, high_depth, depth);
    first = REALS_IN(entry->first, i) = reals_min(first, end - 1);
    REALS_IN(entry->last, i) = reals_min(last, end - 1) - first;
    reals reach = REALS_IN(entry->reach, i) = column_of(x, high_across, high_depth, depth + 2, 0) - first;
    entry->is_long |= reals_above(reach, reals_of(WINDOW_BITS - 2)) << i;

    reals row = (reals_signed(y + depth + 1, y) - 1) * 0.5;
    reals column = reals_where_below(x, reals_of(0), first - MIRROR_BITS, first);
    REALS_IN(entry->first_bit, i) = row * (double)(8 * floor->stride) + column;
}

INLINE const uint8_t *entered_row(const two_way_plane *floor, const row_entry *entry, size_t i) {
    return floor->origin + (int64_t)(entry->first_bit[i] - entry->first[i]) / 8;
}

INLINE void find_long_run(const two_way_plane *floor, size_t i, row_entry *entry) {
    const uint8_t *row = entered_row(floor, entry, i);
    int32_t first = (int32_t)entry->first[i];
    int32_t last = first + (int32_t)entry->last[i];
    int32_t begin = row_scan(row, first, last + 1, true);
    entry->begin[i] = begin - first;
    entry->end[i] = row_scan(row, MIN(begin, last + 1), first + (int32_t)entry->reach[i] + 1, false) - first;
    entry->passes_last &= ~(UINT64_C(1) << i);
    entry->passes_last |= (uint64_t)((row_window(row, last) & 3) == 3) << i;
}

INLINE void find_runs(const two_way_plane *floor, size_t count, row_entry *entry) {
    const uint64_t beyond = UINT64_C(1) << WINDOW_BITS;
    uint64_t passes_last = 0;
    for (size_t i = count; i-- > 0;) {
        int64_t bit = (int64_t)entry->first_bit[i];
        uint64_t open = row_window(floor->origin + (bit >> 3), (int32_t)(bit & 7)) | beyond;
        entry->begin[i] = __builtin_ctzll(open);
        entry->end[i] = __builtin_ctzll(~(open | (open - 1)) | beyond);
        passes_last = 2 * passes_last + (uint64_t) !(~open >> ((int64_t)entry->last[i] & 63) & 3);
    }
    entry->passes_last = passes_last;
    for (uint64_t lanes = entry->is_long & entry->leaves; lanes; lanes &= lanes - 1) {
        find_long_run(floor, (size_t)__builtin_ctzll(lanes), entry);
    }
}

/* Puts a vector of wedges into their first runs, and clips their low sides by the barriers before those. */
INLINE void enter_runs(wedge_batch *rays, size_t i, row_entry *entry) {
    const reals zero = {0};
    reals first = REALS_IN(entry->first, i);
    reals begin = REALS_IN(entry->begin, i);
    entry->misses |= reals_above(begin, REALS_IN(entry->last, i)) << i;
    entry->meets_ledge |= reals_above(begin, zero) << i;
    entry->may_split |= reals_above(REALS_IN(entry->last, i), REALS_IN(entry->end, i)) << i;
    REALS_IN(rays->end, i) = first + REALS_IN(entry->end, i);
    reals ledge = 2 * (first + begin) - REALS_IN(rays->x, i);
    REALS_IN(rays->low_across, i) = reals_where_below(zero, begin, ledge, REALS_IN(rays->low_across, i));
    REALS_IN(rays->low_depth, i) =
        reals_where_below(zero, begin, REALS_IN(rays->depth, i), REALS_IN(rays->low_depth, i));
}

/* Offers the corner on the near side of a wedge's row that lies `across` from its root. */
INLINE void offer_grazed(angle_state *state, const wedge_batch *rays, size_t i, double across, uint32_t sides) {
    half_point at = {(int32_t)(rays->x[i] + across), (int32_t)(rays->y[i] + rays->depth[i])};
    schedule_offer(&state->plan, rays->distance[i] + half_length(across, rays->depth[i]), at, rays->root[i], sides);
}

/* Adds a wedge for each later run that the one at `index` enters. */
INLINE void split_wedge(angle_state *state, size_t index, const row_entry *entry) {
    wedge_list *wedges = &state->wedges;
    size_t i = index % BATCH;
    const uint8_t *row = entered_row(&state->floor, entry, i);
    int32_t last = (int32_t)(entry->first[i] + entry->last[i]);
    for (int32_t end = (int32_t)(entry->first[i] + entry->end[i]); end < last;) {
        int32_t begin = row_scan(row, end, last + 1, true);
        if (begin > last) {
            return;
        }
        wedge part = wedge_at(wedges, index);
        part.low_across = 2 * begin - part.x;
        part.low_depth = part.depth;
        part.end = end = row_scan(row, begin, (int32_t)(entry->first[i] + entry->reach[i]) + 1, false);
        state->plan.overflowed |= !push_wedge(wedges, part);
        offer_grazed(state, batch_holding(wedges, index), i, part.low_across, FROM_UPRIGHT);
    }
}

/* Advances the `count` wedges of the batch from `base`, and offers the corners that they graze. One that a barrier
 * splits adds its other parts to the end of the list, and one with no rays left gives its place to the last. So the
 * wedges after these must have advanced already. */
static void advance_batch(angle_state *state, size_t base, size_t count, row_entry *entry) {
    wedge_list *wedges = &state->wedges;
    wedge_batch *rays = batch_holding(wedges, base);
    entry->leaves = entry->meets_wall = entry->is_long = entry->misses = entry->meets_ledge = entry->may_split = 0;
    ROLLED for (size_t i = 0; i < count; i += REAL_LANES) {
        leave_rows(&state->floor, rays, i, entry);
    }
    entry->leaves &= first_bits(count);
    find_runs(&state->floor, count, entry);
    ROLLED for (size_t i = 0; i < count; i += REAL_LANES) {
        enter_runs(rays, i, entry);
    }
    uint64_t enters = entry->leaves & ~entry->misses;
    for (uint64_t lanes = entry->leaves & entry->meets_wall & entry->passes_last; lanes; lanes &= lanes - 1) {
        size_t i = (size_t)__builtin_ctzll(lanes);
        offer_grazed(state, rays, i, rays->high_across[i], TO_LEVEL);
    }
    for (uint64_t lanes = enters & entry->meets_ledge; lanes; lanes &= lanes - 1) {
        size_t i = (size_t)__builtin_ctzll(lanes);
        offer_grazed(state, rays, i, rays->low_across[i], FROM_UPRIGHT);
    }
    for (uint64_t lanes = enters & entry->may_split; lanes; lanes &= lanes - 1) {
        split_wedge(state, base + (size_t)__builtin_ctzll(lanes), entry);
    }
    for (uint64_t lanes = ~enters & first_bits(count); lanes;) {
        size_t i = 63 - (size_t)__builtin_clzll(lanes);
        lanes ^= UINT64_C(1) << i;
        put_wedge(wedges, base + i, wedge_at(wedges, --wedges->count));
    }
}

#endif
