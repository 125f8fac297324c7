/* Giving a runner the cells of its row. It fights no duels, so it gets all of them or none. */
#ifndef BMPWAY_WAVE_ANGLE_CLAIM_H
#define BMPWAY_WAVE_ANGLE_CLAIM_H

#include "wave/angle/runner.h"
#include "wave/angle/strip.h"

#include <stdlib.h>

/* The owners that a runner will come to so many rows on are fetched ahead. */
enum { RUNNER_ROWS_AHEAD = 8 };

/* What runners read in every row. It is a local copy, so the compiler knows that their writes leave it alone. */
typedef struct {
    two_way_plane floor;
    plane reached;
    path_tree tree;
    double *peaks;
} canvas;

INLINE canvas canvas_of(const bmpway_field *field, const schedule *plan) {
    return (canvas){state_of(field)->floor, field->reached, *tree_of(field), plan->peaks};
}

/* No less than half_length. A short way is taken along the axes, which spares a square root and adds little. */
INLINE double length_bound(int32_t across, int32_t depth) {
    enum { SHORT_WAY = 192 };
    return across + depth < SHORT_WAY ? 0.5 * (across + depth) : half_length(across, depth);
}

/* For `count` cells from `first` on, more than a window. */
static bool claim_span(bmpway_field *field, uint32_t owner, bmpway_point first, int32_t count) {
    uint64_t *reached = plane_row(&field->reached, first.y);
    if (row_find(reached, first.x, first.x + count, true) < first.x + count) {
        return false;
    }
    row_fill(reached, first.x, first.x + count, true);
    if (needs_writing(tree_of(field), owner)) {
        run_give(owner_row(tree_of(field), first.y) + first.x, count, owner);
    }
    return true;
}

/* False if one of the cells is reached already. */
INLINE bool claim_row(bmpway_field *field, const canvas *map, const runner *run) {
    const wedge *rays = &run->rays;
    int32_t end = MIN(column_at(run->high.at + run->high.step + HALF_CELL), rays->end);
    int32_t count = MAX(end - column_at(run->low.at + run->low.step + HALF_CELL), 0);
    bmpway_point first = {rays->from.x < 0 ? -end : end - count, row_of(rays)};
    double *peak = &map->peaks[first.y];
    *peak = MAX(*peak, rays->distance + length_bound(2 * end - rays->from.x, rays->depth + 1));
    if (count > WINDOW_BITS) {
        return claim_span(field, rays->root, first, count);
    }
    uint64_t cells = (UINT64_C(1) << count) - 1;
    reached_word reached = word_of(&map->reached, first);
    if (reached_cells(reached) & cells) {
        return false;
    }
    mark_reached(reached, cells);
    if (needs_writing(&map->tree, rays->root)) {
        uint32_t *owners = owner_row(&map->tree, first.y) + first.x;
        window_give(owners, cells, rays->root);
        int32_t later = MIN(abs(rays->from.y + rays->depth + 2 * RUNNER_ROWS_AHEAD) >> 1, map->reached.height - 1);
        __builtin_prefetch(owner_row(&map->tree, later) + first.x, 1);
        __builtin_prefetch(owner_row(&map->tree, later) + first.x + count, 1);
    }
    return true;
}

typedef enum { RUN_ENDED, RUN_PAUSED, RUN_DISPUTED } run_result;

/* Crosses up to so many rows, at most LONGEST_RUN. It stops in a row where it meets a reached cell. */
INLINE run_result run_rows(bmpway_field *field, const canvas *map, schedule *plan, runner *run, int32_t rows,
                           wave_order order) {
    for (int32_t last_depth = run->rays.depth + 2 * rows; run->rays.depth < last_depth;) {
        if (!claim_row(field, map, run)) {
            return RUN_DISPUTED;
        }
        if (!advance_runner(&map->floor, plan, run, order)) {
            return RUN_ENDED;
        }
    }
    return RUN_PAUSED;
}

#endif
