/* What can be seen from a straight line, looking across it. A thick line that covers no more than this never shows on
 * the far side of a wall, however thin the wall is. */
#ifndef BMPWAY_DRAW_SIGHT_H
#define BMPWAY_DRAW_SIGHT_H

#include "base/plane.h"

/* Columns, up to but not including `end`. */
typedef struct {
    int32_t begin, end;
} column_run;

static inline column_run run_overlap(column_run a, column_run b) {
    return (column_run){MAX(a.begin, b.begin), MIN(a.end, b.end)};
}

/* The set bits that go on unbroken to either side of `x`, as far as `bounds`. A row off the map is NULL. */
static inline column_run run_round(const uint64_t *row, int32_t x, column_run bounds) {
    if (!row || !row_bit(row, x)) {
        return (column_run){x, x};
    }
    return (column_run){row_find_last(row, MIN(bounds.begin, x), x, false) + 1,
                        row_find(row, x, MAX(bounds.end, x), false)};
}

typedef struct {
    const bmpway_grid *grid;
    bool is_flat;         /* it is followed along x, and otherwise along y */
    bmpway_vertex first;  /* the end where that coordinate is least */
    double length, slope; /* along that axis, and across it for each unit along */
    bmpway_point ends[2];
} sight_line;

/* For a segment that may touch barriers but enters none. */
sight_line sight_line_of(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to);

/* Takes the next run that is in sight off the front of `rest`, which is a part of row y. The run may be empty. */
column_run next_in_sight(const sight_line *line, int32_t y, column_run *rest);

#endif
