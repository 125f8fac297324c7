/* The wave at any angle over costs: relax.h's visits to tiles, with the update of eikonal/update.h in place of steps.
 *
 * The update adds at least LEAST_SHARE of a step to a neighbour's distance. So a visit wakes each tile in which that
 * much beyond a cell that has come nearer is still an improvement. Corners are visited in the same order.
 *
 * Invariant: wherever the update could still shorten a distance, that cell's tile is queued at no more than the result.
 * So when the queue reaches d, all distances below d are final. Their last digits do depend on the order of the
 * updates, so that order is the same for every width of vector: a whole row changes at once. */
#ifndef BMPWAY_WAVE_KERNEL_EIKONAL_H
#define BMPWAY_WAVE_KERNEL_EIKONAL_H

#include "wave/eikonal/sources.h"
#include "wave/eikonal/update.h"
#include "wave/kernel/relax.h"
#include "wave/watch.h"

typedef struct {
    step_lengths steps;
    reals rates[BMPWAY_SOUTH_EAST][REAL_PARTS]; /* as saving_rate, for each straight direction */
} tile_costs;

INLINE void load_costs(tile_costs *costs, const bmpway_field *field, uint32_t tile) {
    step_lengths *steps = &costs->steps;
    load_steps(steps, field, tile, BMPWAY_NOWHERE);
    UNROLLED_DIRECTIONS for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        ROLLED for (int part = 0; part < REAL_PARTS; part++) {
            reals diagonal = reals_min(steps->toward[flank(side, 0)][part], steps->toward[flank(side, 1)][part]);
            costs->rates[side][part] = reals_min(steps->toward[side][part], diagonal * (1 / DIAGONAL_LENGTH));
        }
    }
}

/* As straighten. */
INLINE reals straighten_lanes(reals straight, reals diagonal, reals rate) {
    reals aside = straight + rate * (DIAGONAL_LENGTH - 1) - diagonal;
    aside = reals_min(reals_max(aside, reals_of(0)), rate * LEAST_SHARE);
    return straight - (rate - reals_root(rate * rate - aside * aside));
}

/* For vector `x` of row `y`. The neighbours are loaded unaligned, which is quicker here than shifting lanes. */
INLINE reals update_part(const window *view, const tile_costs *costs, ptrdiff_t y, ptrdiff_t x) {
    ptrdiff_t part = y * ROW_PARTS + x;
    reals offers[BMPWAY_NOWHERE];
    UNROLLED_DIRECTIONS for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
        const double *row = (const double *)view->rows[1 + y + step.y];
        offers[direction] = reals_at(row + (1 + x) * REAL_LANES + step.x) + costs->steps.toward[direction][part];
    }
    reals straight = offers[BMPWAY_EAST];
    reals diagonal = reals_min(offers[flank(BMPWAY_EAST, 0)], offers[flank(BMPWAY_EAST, 1)]);
    reals rate = costs->rates[BMPWAY_EAST][part];
    reals least = reals_min(diagonal, view->rows[1 + y][1 + x]);
    UNROLLED_DIRECTIONS for (bmpway_direction side = BMPWAY_SOUTH; side <= BMPWAY_NORTH; side++) {
        reals beside = reals_min(offers[flank(side, 0)], offers[flank(side, 1)]);
        diagonal = reals_where_below(offers[side], straight, beside, diagonal);
        rate = reals_where_below(offers[side], straight, costs->rates[side][part], rate);
        straight = reals_min(offers[side], straight);
        least = side == BMPWAY_WEST ? reals_min(beside, least) : least;
    }
    return reals_min(straighten_lanes(straight, diagonal, rate), least); /* which passes over what is not a number */
}

/* False if no distance changed. */
INLINE bool update_row(window *view, const tile_costs *costs, ptrdiff_t y) {
    reals row[ROW_PARTS];
    UNROLLED for (ptrdiff_t x = 0; x < ROW_PARTS; x++) {
        row[x] = update_part(view, costs, y, x);
    }
    words changes = {0};
    UNROLLED for (ptrdiff_t x = 0; x < ROW_PARTS; x++) {
        changes |= (words)row[x] ^ (words)view->rows[1 + y][1 + x];
        view->rows[1 + y][1 + x] = row[x];
    }
    return any_bit(changes);
}

/* Goes round the rows until none changes. It takes every third, so that no row waits for the last one's square root. */
INLINE void settle_rows(window *view, const tile_costs *costs) {
    for (ptrdiff_t y = 0, unchanged = 0; unchanged < TILE_SIDE; y = (y + 3) & (TILE_SIDE - 1)) {
        unchanged = (unchanged + 1) * !update_row(view, costs, y);
    }
}

INLINE double *distance_in(window *view, bmpway_point cell) {
    return (double *)view->rows[1 + cell.y] + REAL_LANES + cell.x;
}

INLINE double value_at(const reals *parts, bmpway_point cell) {
    return ((const double *)parts)[cell.y * TILE_SIDE + cell.x];
}

INLINE double offer_from(window *view, const tile_costs *costs, bmpway_point cell, bmpway_direction direction) {
    return *distance_in(view, bmpway_neighbour(cell, direction)) + value_at(costs->steps.toward[direction], cell);
}

/* Whether the wave is new to the column of `top`, and comes to it within 45 degrees of straight from that side. */
INLINE bool comes_from(window *view, const tile_costs *costs, bmpway_point top, bmpway_direction side) {
    bmpway_point before = bmpway_neighbour(top, side);
    double rise = *distance_in(view, before) - *distance_in(view, (bmpway_point){before.x, TILE_SIDE - 1});
    return *distance_in(view, top) == INFINITY &&
           fabs(rise) < (TILE_SIDE - 1) * LEAST_SHARE * value_at(costs->rates[side], top);
}

/* A wave from the east or west would take a round of the rows for each column. So each column is first updated from the
 * last one alone, which on smooth costs leaves little to change. */
INLINE void sweep_columns(window *view, const tile_costs *costs, bmpway_direction side) {
    bmpway_point top = {side == BMPWAY_WEST ? 0 : TILE_SIDE - 1, 0};
    if (!comes_from(view, costs, top, side)) {
        return;
    }
    for (; top.x >= 0 && top.x < TILE_SIDE; top.x += side == BMPWAY_WEST ? 1 : -1) {
        UNROLLED for (int32_t y = 0; y < TILE_SIDE; y++) {
            bmpway_point cell = {top.x, y};
            double flanks[2] = {offer_from(view, costs, cell, flank(side, 0)),
                                offer_from(view, costs, cell, flank(side, 1))};
            double diagonal = MIN(flanks[0], flanks[1]);
            double offer =
                straighten(offer_from(view, costs, cell, side), diagonal, value_at(costs->rates[side], cell)).offer;
            double least = MIN(diagonal, *distance_in(view, cell));
            *distance_in(view, cell) = MIN(offer, least);
        }
    }
}

/* Gives the cells that have come nearer since the last visit, here or by a fan, and leaves only theirs in the window.
 */
INLINE uint64_t store_changes(bmpway_field *field, uint32_t tile, window *view) {
    reals *stored = (reals *)(field->store.lengths.bits + (size_t)tile * TILE_CELLS);
    uint64_t changed = field->store.lengths.waiting[tile];
    field->store.lengths.waiting[tile] = 0;
    UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
        reals *own = own_part(view, part);
        changed |= reals_above(recode(stored[part]), *own) << part * REAL_LANES;
        stored[part] = recode(*own);
        *own = reals_where(changed >> part * REAL_LANES, *own, reals_of(INFINITY));
    }
    return changed;
}

static void update_tile(bmpway_field *field, uint32_t tile) {
    window view;
    tile_costs costs;
    field->store.lengths.queued_at[tile] = 0;
    load_distances(&view, field, tile);
    load_costs(&costs, field, tile);
    sweep_columns(&view, &costs, BMPWAY_WEST);
    sweep_columns(&view, &costs, BMPWAY_EAST);
    settle_rows(&view, &costs);
    uint64_t changed = store_changes(field, tile, &view);
    wake_neighbours(field, tile, &view, &costs.steps, BMPWAY_NOWHERE, LEAST_SHARE);
    queue_corners(field, tile, changed);
}

static void eikonal(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    cast_from_bases(field);
    while (queue->heap.count && watch_allows(progress, queue->heap.items[0].distance, 1)) {
        heap_entry due = heap_pop(queue);
        drop_overtaken(field);
        if (field->store.lengths.queued_at[due.at / TILE_CELLS] == queue_code(due.distance)) {
            update_tile(field, due.at / TILE_CELLS);
        }
        visit_corners(field);
    }
}

#endif
