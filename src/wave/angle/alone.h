/* Following one wedge through many rows, while the front is too thin to fill a batch.
 *
 * A batch takes about as long for one wedge as for ten, and in halls and corridors there are seldom more than a few. So
 * each of those runs ahead of the wave by itself, for as long as no other root disputes its cells. That keeps the
 * wave's invariant, since whatever it has yet to give or offer is only the farther. */
#ifndef BMPWAY_WAVE_ANGLE_ALONE_H
#define BMPWAY_WAVE_ANGLE_ALONE_H

#include "wave/angle/claim.h"

/* A front is thin with up to so many wedges in a round. */
enum { FEW_WEDGES = 6 };

/* How many rows a wedge may cross before it is too far ahead, or has left its half. */
INLINE int32_t rows_allowed(const schedule *plan, const wedge *rays) {
    int32_t y = row_of(rays);
    int32_t in_band = rays->from.y < 0 ? y % BAND_ROWS + 1 : BAND_ROWS - y % BAND_ROWS;
    int32_t lead = (int32_t)MAX(due_distance(rays) - (double)plan->round, 0);
    return has_row(plan, y) ? MIN(in_band, LONGEST_RUN - lead) : 0;
}

/* Leaves in the list only the wedges that a batch must take on in this round. Gives the number of rows crossed. */
static size_t run_wedges_alone(bmpway_field *field, schedule *plan) {
    wedge_list *wedges = &plan->wedges;
    const canvas map = canvas_of(field, plan);
    size_t rows = 0;
    for (size_t stopped = 0; wedges->count > stopped;) {
        runner run = as_runner(wedge_at(wedges, --wedges->count));
        int32_t first_depth = run.rays.depth;
        run_result result = run_rows(field, &map, plan, &run, rows_allowed(plan, &run.rays), BY_ROUNDS);
        rows += (size_t)(run.rays.depth - first_depth) / 2;
        if (result != RUN_ENDED && !set_aside(plan, &run.rays)) {
            add_wedge(plan, wedge_at(wedges, stopped));
            put_wedge(wedges, stopped++, run.rays);
        }
    }
    return rows;
}

#endif
