/* The exact any-angle wave: Dijkstra's algorithm over barriers' corners, whose edges are found by casting wedges.
 *
 * In each round every wedge crosses one row. It takes the cells for which its root is the nearest so far, is clipped by
 * the barriers that it meets, and offers a route to each corner that it grazes. Invariant: every distance held is the
 * length of a real route, and from round r on no wedge can give a cell less than r, or a corner less than r + 1. So a
 * corner starts its own wedge once, in the round of its final distance, as in Dial's algorithm.
 *
 * On cluttered maps a wedge is about a cell wide, and what happens to it cannot be predicted. So the wedges go through
 * each stage in batches, a vector of them at a time, and masks tell which of them the next stage is for. The few
 * wedges of a thin front are followed one by one instead (alone.h). */
#ifndef BMPWAY_WAVE_ANGLE_ROUNDS_H
#define BMPWAY_WAVE_ANGLE_ROUNDS_H

#include "wave/angle/advance.h"
#include "wave/angle/alone.h"
#include "wave/angle/narrow.h"
#include "wave/angle/offers.h"
#include "wave/angle/wide.h"

/* A wedge that is too thin to hold a centre can only be found beaten by duels for the cells beside it. Most end by
 * themselves within this depth, and the rest look in every other round. */
enum { BESIDE_DEPTH = 4 };

/* What the stages tell each other about one batch. Lanes past its end hold earlier values, which are ignored. */
typedef struct {
    row_crossing row;
    duel_list duels;
    row_entry entry;
} batch_notes;

/* Gives the `count` wedges of the batch from `base` the cells of their rows. Each may get narrower, down to no rays. */
static void contest_batch(bmpway_field *field, schedule *plan, size_t base, size_t count, batch_notes *notes) {
    const int64_t round = plan->round;
    wedge_batch *rays = batch_holding(&plan->wedges, base);
    row_crossing *row = &notes->row;
    row->is_wide = row->is_ahead = 0;
    row->has_changed = false;
    ROLLED for (size_t i = 0; i < count; i += REAL_LANES) {
        cross_centres(field, rays, i, round % 2 ? INFINITY : BESIDE_DEPTH, row);
        row->is_ahead |= reals_above(REALS_IN(row->peak, i), reals_of((double)round + GREATEST_LEAD)) << i;
    }
    for (size_t i = 0; i < count; i++) {
        plan->peaks[row->y[i]] = MAX(plan->peaks[row->y[i]], row->peak[i]);
    }
    for (uint64_t lanes = contest_narrow_rows(field, rays, count, row, &notes->duels) & row->is_ahead; lanes;
         lanes &= lanes - 1) {
        size_t i = (size_t)__builtin_ctzll(lanes);
        defer_rays(plan, base + i, kept_across(rays, i, round), row);
    }
    for (uint64_t lanes = row->is_wide & first_bits(count); lanes; lanes &= lanes - 1) {
        contest_wide_row(field, plan, base + (size_t)__builtin_ctzll(lanes), row);
    }
    for (size_t i = 0; row->has_changed && i < count; i += REAL_LANES) {
        narrow_to_stretch(rays, i, row);
    }
}

/* Does one half's part of a round, and gives the number of rows that its wedges crossed. Round -1 is for the bases' own
 * rows, whose cells are given out already. */
static size_t run_round(bmpway_field *field, schedule *plan, batch_notes *notes) {
    if (offers_in(plan, plan->round)->count) {
        start_corners(field, plan);
    }
    bool is_thin = plan->wedges.count && plan->wedges.count <= FEW_WEDGES && plan->round >= 0;
    size_t rows = is_thin ? run_wedges_alone(field, plan) : 0;
    rows += plan->wedges.count;
    for (size_t end = plan->wedges.count; end > 0;) {
        size_t base = (end - 1) / BATCH * BATCH;
        if (plan->round >= 0) {
            contest_batch(field, plan, base, end - base, notes);
        }
        advance_batch(&state_of(field)->floor, plan, base, end - base, &notes->entry);
        end = base;
    }
    return rows;
}

#endif
