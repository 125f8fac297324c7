/* Where a batch of wedges crosses the centres of its rows. Nothing here is mirrored. */
#ifndef BMPWAY_WAVE_ANGLE_CROSSING_H
#define BMPWAY_WAVE_ANGLE_CROSSING_H

#include "wave/angle/state.h"
#include "wave/angle/strip.h"
#include "wave/angle/whole.h"

/* A wedge's `kind` is the number of centres that it holds, if they fit in a strip, or else one of these. */
enum { LOOKS_BESIDE = 0, NOT_NARROW = STRIP_CELLS + 1 };

/* The owners that a wedge will come to so many rows on are fetched ahead. */
enum { ROWS_AHEAD = 2 };

typedef struct {
    /* Its stretch of the line through the centres, from the root's x. It gets shorter as rays are dropped. */
    _Alignas(CACHE_LINE) double left[BATCH];
    double right[BATCH];

    double count[BATCH]; /* of the centres that it holds */
    int64_t kind[BATCH];
    double peak[BATCH];   /* no less than the distance of any */
    half_point at[BATCH]; /* its root */

    /* Its leftmost cell. If it holds none, this cell and the next are those beside it. */
    int64_t x[BATCH], y[BATCH];
    double across[BATCH], down[BATCH]; /* the way to it from the root */
    int64_t slot[BATCH], ahead[BATCH]; /* its place among the owners, and that ROWS_AHEAD on in the band */
    int64_t byte[BATCH], shift[BATCH]; /* and among the reached cells, as a reached_word */

    uint64_t is_wide;  /* a bit for each wedge that holds more than a strip */
    uint64_t is_ahead; /* and for each whose peak is far ahead of the wave */
    bool has_changed;  /* some stretch may have got shorter */
} row_crossing;

INLINE void place_cells(const bmpway_field *field, size_t i, reals x, reals y, reals down, row_crossing *row) {
    const reals width = reals_of(field->reached.width);
    WORDS_IN(row->x, i) = as_words(x);
    WORDS_IN(row->y, i) = as_words(y);
    REALS_IN(row->down, i) = down;
    WORDS_IN(row->slot, i) = as_words(y * width + x);

    reals top = reals_floor(y / (double)BAND_ROWS) * (double)BAND_ROWS;
    reals bottom = reals_min(top + (double)BAND_ROWS, reals_of(field->reached.height)) - 1;
    reals later = reals_min(reals_max(y + reals_signed(reals_of(ROWS_AHEAD), down), top), bottom);
    WORDS_IN(row->ahead, i) = as_words(later * width + x);

    reals byte = reals_min(reals_floor(x / 8), reals_of(last_word_byte(&field->reached)));
    WORDS_IN(row->byte, i) = as_words(y * (double)(8 * field->reached.stride) + byte);
    WORDS_IN(row->shift, i) = as_words(x - 8 * byte);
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
    REALS_IN(row->left, i) = reals_where_below(zero, x, low, -high);
    REALS_IN(row->right, i) = reals_where_below(zero, x, high, -low);
    REALS_IN(row->peak, i) = REALS_IN(rays->distance, i) + 0.5 * reals_root(high * high + depth * depth);

    reals origin = reals_abs(x);
    WORDS_IN(row->at, i) = as_words(origin) | as_words(reals_abs(y)) << 32;
    reals begin = reals_floor((x - reals_floor(-low)) * 0.5);
    reals end = reals_floor((x - reals_floor(-high)) * 0.5);
    reals first = reals_where_below(zero, x, begin, -end);
    reals count = REALS_IN(row->count, i) = end - begin;
    reals thin_kind = reals_where_below(reals_of(beside_depth), depth, reals_of(LOOKS_BESIDE), reals_of(NOT_NARROW));
    WORDS_IN(row->kind, i) =
        as_words(reals_where_below(zero, count, reals_min(count, reals_of(NOT_NARROW)), thin_kind));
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
