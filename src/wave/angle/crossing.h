/* Where a batch of wedges crosses the centres of its rows. Nothing here is mirrored. */
#ifndef BMPWAY_WAVE_ANGLE_CROSSING_H
#define BMPWAY_WAVE_ANGLE_CROSSING_H

#include "wave/angle/state.h"
#include "wave/angle/strip.h"

/* A wedge's `kind` is the number of centres that it holds, if they fit in a strip, or else one of these. */
enum { LOOKS_BESIDE = 0, NOT_NARROW = STRIP_CELLS + 1 };

/* The owners that a wedge will come to so many rows on are fetched ahead. */
enum { ROWS_AHEAD = 2 };

typedef struct {
    /* Its stretch of the line through the centres, from the root's x. It gets shorter as rays are dropped. */
    _Alignas(CACHE_LINE) double left[BATCH];
    double right[BATCH];

    double count[BATCH]; /* of the centres that it holds */
    double kind[BATCH];
    double peak[BATCH]; /* no less than the distance of any */

    /* Its leftmost cell. If it holds none, this cell and the next are those beside it. */
    double x[BATCH], y[BATCH];
    double across[BATCH], down[BATCH]; /* the way to it from the root */
    double slot[BATCH], ahead[BATCH];  /* its place among the owners, and that ROWS_AHEAD on */
    double bit[BATCH];                 /* and among the reached cells */

    uint64_t is_wide;  /* a bit for each wedge that holds more than a strip */
    uint64_t is_ahead; /* and for each whose peak is far ahead of the wave */
    bool has_changed;  /* some stretch may have got shorter */
} row_crossing;

INLINE void place_cells(const bmpway_field *field, size_t i, reals x, reals y, reals down, row_crossing *row) {
    const reals width = reals_of(field->reached.width);
    reals later = y + reals_signed(reals_of(ROWS_AHEAD), down);
    REALS_IN(row->x, i) = x;
    REALS_IN(row->y, i) = y;
    REALS_IN(row->down, i) = down;
    REALS_IN(row->slot, i) = y * width + x;
    REALS_IN(row->ahead, i) = reals_min(reals_max(later, reals_of(0)), reals_of(field->reached.height - 1)) * width + x;
    REALS_IN(row->bit, i) = y * (double)(64 * field->reached.stride) + x;
}

/* For a vector of wedges. One that holds no centre looks beside it if it is deeper than `beside_depth`. */
INLINE void cross_centres(const bmpway_field *field, const wedge_batch *rays, size_t i, double beside_depth,
                          row_crossing *row) {
    const reals zero = {0};
    reals x = REALS_IN(rays->x, i);
    reals y = REALS_IN(rays->y, i);
    reals depth = REALS_IN(rays->depth, i) + 1;
    reals wall = 2 * REALS_IN(rays->end, i) - x;
    reals low = reals_min(REALS_IN(rays->low_across, i) * depth / REALS_IN(rays->low_depth, i), wall);
    reals high = reals_min(REALS_IN(rays->high_across, i) * depth / REALS_IN(rays->high_depth, i), wall);
    reals left = REALS_IN(row->left, i) = reals_where_below(zero, x, low, -high);
    reals right = REALS_IN(row->right, i) = reals_where_below(zero, x, high, -low);
    REALS_IN(row->peak, i) = REALS_IN(rays->distance, i) + 0.5 * reals_root(high * high + depth * depth);

    reals origin = reals_abs(x);
    reals first = reals_floor((origin - reals_floor(-left)) * 0.5);
    reals count = REALS_IN(row->count, i) = reals_floor((origin + reals_floor(right) + 1) * 0.5) - first;
    reals thin_kind = reals_where_below(reals_of(beside_depth), depth, reals_of(LOOKS_BESIDE), reals_of(NOT_NARROW));
    REALS_IN(row->kind, i) = reals_where_below(zero, count, reals_min(count, reals_of(NOT_NARROW)), thin_kind);
    row->is_wide |= reals_above(count, reals_of(STRIP_CELLS)) << i;

    reals before = reals_max(reals_min(first - 1, reals_of(field->reached.width - 2)), zero);
    first = reals_where_below(zero, count, first, before);
    REALS_IN(row->across, i) = 2 * first + 1 - origin;
    place_cells(field, i, first, (reals_abs(y + depth) - 1) * 0.5, reals_signed(depth, y), row);
}

/* Moves a side of a vector of wedges to the point `across` at `depth`, where that is inward: to greater slopes for
 * `inward` 1, and to less for -1. */
INLINE void move_side(reals *side_across, reals *side_depth, reals across, reals depth, double inward) {
    reals gain = (across * *side_depth - *side_across * depth) * inward;
    *side_across = reals_where_below(reals_of(0), gain, across, *side_across);
    *side_depth = reals_where_below(reals_of(0), gain, depth, *side_depth);
}

/* Moves the sides of a vector of wedges in to the whole points round what is left of their stretches. */
INLINE void narrow_to_stretch(wedge_batch *rays, size_t i, const row_crossing *row) {
    const reals zero = {0};
    reals x = REALS_IN(rays->x, i);
    reals depth = REALS_IN(rays->depth, i) + 1;
    reals left = REALS_IN(row->left, i);
    reals right = REALS_IN(row->right, i);
    reals low = reals_where_below(left, right, reals_floor(reals_where_below(zero, x, left, -right)), zero);
    reals high = reals_where_below(left, right, -reals_floor(reals_where_below(zero, x, -right, left)), zero);
    move_side(&REALS_IN(rays->low_across, i), &REALS_IN(rays->low_depth, i), low, depth, 1);
    move_side(&REALS_IN(rays->high_across, i), &REALS_IN(rays->high_depth, i), high, depth, -1);
}

#endif
