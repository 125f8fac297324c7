/* Taking a batch of wedges from one row into the next, past the barriers that they meet. */
#ifndef BMPWAY_WAVE_ANGLE_ADVANCE_H
#define BMPWAY_WAVE_ANGLE_ADVANCE_H

#include "wave/angle/state.h"
#include "wave/angle/strip.h"
#include "wave/angle/whole.h"

/* So many columns are searched as a vector of windows. */
enum { SHORT_REACH = 50 };

/* Where each wedge of a batch comes to its next row. The masks have a bit for each. */
typedef struct {
    _Alignas(CACHE_LINE) double first[BATCH]; /* the first column that it touches */
    int64_t first_bit[BATCH];                 /* that cell's place in the floor */
    uint64_t open[BATCH];                     /* the floor from that cell's byte on */

    /* Columns, counted from `first`. */
    double last[BATCH];              /* the last by which it can enter */
    double reach[BATCH];             /* the last that it could touch within the row */
    double begin[BATCH], end[BATCH]; /* the first run of open cells */

    uint64_t leaves;            /* some rays have got out of the last row */
    uint64_t meets_wall;        /* its high side has met the barrier that ended its run there */
    uint64_t is_in_second_half; /* by its new row */
    uint64_t is_long;           /* it reaches beyond one window of bits */
    uint64_t passes_last;       /* the new row is open at `last` and after it */
    uint64_t misses;            /* the new row is barrier wherever it could enter */
    uint64_t meets_ledge;       /* or at least at `first` */
    uint64_t may_split;         /* its first run ends before `last` */
} row_entry;

/* The column in which a ray is at `depth`. On a grid line it is the one before. */
INLINE reals column_of(reals x, reals across, reals ray_depth, reals depth) {
    return reals_floor((x * ray_depth + (across * depth - 1)) / (2 * ray_depth));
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
    reals first = reals_max(column_of(x, low_across, low_depth, depth), reals_floor(x * 0.5));
    reals last = column_of(x, high_across, high_depth, depth);
    entry->leaves |= (reals_above(high_across * low_depth, low_across * high_depth) & reals_above(end, first)) << i;
    entry->meets_wall |= reals_above(last, end - 1) << i;

    high_across = REALS_IN(rays->high_across, i) = reals_where_below(last, end, high_across, 2 * end - x);
    high_depth = REALS_IN(rays->high_depth, i) = reals_where_below(last, end, high_depth, depth);
    first = REALS_IN(entry->first, i) = reals_min(first, end - 1);
    REALS_IN(entry->last, i) = reals_min(last, end - 1) - first;
    reals reach = REALS_IN(entry->reach, i) = column_of(x, high_across, high_depth, depth + 2) - first;
    entry->is_long |= reals_above(reach, reals_of(SHORT_REACH - 2)) << i;

    reals row = (reals_signed(y + depth + 1, y) - 1) * 0.5;
    entry->is_in_second_half |= reals_above(as_reals(as_words(row) & BAND_ROWS), reals_of(0)) << i;
    reals column = reals_where_below(x, reals_of(0), first - MIRROR_BITS, first);
    WORDS_IN(entry->first_bit, i) = as_words(row * (double)(8 * floor->stride) + column);
}

INLINE const uint8_t *entered_row(const two_way_plane *floor, const row_entry *entry, size_t i) {
    return floor->origin + (entry->first_bit[i] - (int64_t)entry->first[i]) / 8;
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
    for (size_t i = 0; i < count; i++) {
        memcpy(&entry->open[i], floor->origin + (entry->first_bit[i] >> 3), sizeof *entry->open);
    }
    entry->passes_last = 0;
    ROLLED for (size_t i = 0; i < count; i += REAL_LANES) {
        const uint64_t beyond = UINT64_C(1) << SHORT_REACH;
        words open = WORDS_IN(entry->open, i) >> (WORDS_IN(entry->first_bit, i) & 7) | beyond;
        words closed = ~(open | (open - 1)) | beyond;
        REALS_IN(entry->begin, i) = as_reals(lowest_bits(open));
        REALS_IN(entry->end, i) = as_reals(lowest_bits(closed));
        words at_last = open >> (as_words(REALS_IN(entry->last, i)) & 63) & 3;
        entry->passes_last |= reals_above(as_reals(at_last), reals_of(2)) << i;
    }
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
INLINE void offer_grazed(schedule *plan, const wedge_batch *rays, size_t i, double across, uint32_t sides) {
    half_point at = {(int32_t)(rays->x[i] + across), (int32_t)(rays->y[i] + rays->depth[i])};
    double distance = rays->distance[i] + half_length(across, rays->depth[i]);
    schedule_offer(plan, BY_ROUNDS, (corner_offer){distance, at, rays->root[i], sides});
}

/* Adds a wedge for each later run that the one at `index` enters. */
INLINE void split_wedge(const two_way_plane *floor, schedule *plan, size_t index, const row_entry *entry) {
    wedge_list *wedges = &plan->wedges;
    size_t i = index % BATCH;
    const uint8_t *row = entered_row(floor, entry, i);
    int32_t last = (int32_t)(entry->first[i] + entry->last[i]);
    for (int32_t end = (int32_t)(entry->first[i] + entry->end[i]); end < last;) {
        int32_t begin = row_scan(row, end, last + 1, true);
        if (begin > last) {
            return;
        }
        wedge part = wedge_at(wedges, index);
        part.low = (slope){2 * begin - part.from.x, part.depth};
        part.end = end = row_scan(row, begin, (int32_t)(entry->first[i] + entry->reach[i]) + 1, false);
        if (has_row(plan, row_of(&part))) {
            add_wedge(plan, part);
        } else {
            schedule_send(plan, &(postponed){.rays = part, .is_wedge = true});
        }
        offer_grazed(plan, batch_holding(wedges, index), i, part.low.across, FROM_UPRIGHT);
    }
}

/* Advances the `count` wedges of the batch from `base`, and offers the corners that they graze. One that a barrier
 * splits adds its other parts to the end of the list, and one that has no rays left, or goes to the other half, gives
 * its place to the last. So the wedges after these must have advanced already. */
static void advance_batch(const two_way_plane *floor, schedule *plan, size_t base, size_t count, row_entry *entry) {
    wedge_list *wedges = &plan->wedges;
    wedge_batch *rays = batch_holding(wedges, base);
    entry->leaves = entry->is_in_second_half = entry->meets_wall = entry->is_long = 0;
    entry->misses = entry->meets_ledge = entry->may_split = 0;
    ROLLED for (size_t i = 0; i < count; i += REAL_LANES) {
        leave_rows(floor, rays, i, entry);
    }
    entry->leaves &= first_bits(count);
    find_runs(floor, count, entry);
    ROLLED for (size_t i = 0; i < count; i += REAL_LANES) {
        enter_runs(rays, i, entry);
    }
    uint64_t enters = entry->leaves & ~entry->misses;
    for (uint64_t lanes = entry->leaves & entry->meets_wall & entry->passes_last; lanes; lanes &= lanes - 1) {
        size_t i = (size_t)__builtin_ctzll(lanes);
        offer_grazed(plan, rays, i, rays->high_across[i], TO_LEVEL);
    }
    for (uint64_t lanes = enters & entry->meets_ledge; lanes; lanes &= lanes - 1) {
        size_t i = (size_t)__builtin_ctzll(lanes);
        offer_grazed(plan, rays, i, rays->low_across[i], FROM_UPRIGHT);
    }
    for (uint64_t lanes = enters & entry->may_split; lanes; lanes &= lanes - 1) {
        split_wedge(floor, plan, base + (size_t)__builtin_ctzll(lanes), entry);
    }
    uint64_t moves = enters & (plan->half ? ~entry->is_in_second_half : entry->is_in_second_half);
    for (uint64_t lanes = moves; lanes; lanes &= lanes - 1) {
        schedule_send(plan,
                      &(postponed){.rays = wedge_at(wedges, base + (size_t)__builtin_ctzll(lanes)), .is_wedge = true});
    }
    for (uint64_t lanes = (~enters | moves) & first_bits(count); lanes;) {
        size_t i = 63 - (size_t)__builtin_clzll(lanes);
        lanes ^= UINT64_C(1) << i;
        remove_wedge(wedges, base + i);
    }
}

#endif
