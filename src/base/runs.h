/* The runs of set cells in a plane, and operations on whole planes. */
#ifndef BMPWAY_BASE_RUNS_H
#define BMPWAY_BASE_RUNS_H

#include "base/geometry.h"
#include "base/plane.h"

/* The cell of a region, which is not empty, that is nearest to the middle of its box. */
bmpway_point middle_of(bmpway_region cells);

/* The cells of row `y` from `begin` up to but not including `end`. */
typedef struct {
    int32_t y, begin, end;
} span;

typedef struct {
    span *items;
    size_t count, capacity;
} span_list;

static inline box span_box(span run) {
    return (box){run.begin, run.y, run.end, run.y + 1};
}

/* Moves `run` on to the next run of set cells in its row that starts before `limit`, where it is also cut off.
 * Start with `end` at the first column to look at. */
static inline bool next_span(const plane *bits, span *run, int32_t limit) {
    const uint64_t *row = plane_row(bits, run->y);
    run->begin = row_find(row, run->end, limit, true);
    run->end = row_find(row, run->begin, limit, false);
    return run->begin < limit;
}

/* From one line to the next, in a sample of some thirty. It is odd, so as not to keep to the walls of a lattice. */
static inline int32_t sample_step(int32_t length) {
    return length / 31 | 1;
}

/* Sets or clears the part of `area` that is on the plane. */
void plane_fill(plane *bits, box area, bool value);

/* The share of the cells of `area`, as far as it is on the plane, that are set. */
double plane_share(const plane *bits, box area);

void plane_invert(plane *bits);

/* Sets, or clears, the cells that are set in `other`, which has the same size. */
void plane_add(plane *bits, const plane *other);
void plane_remove(plane *bits, const plane *other);

/* The least box round the set cells; it has no area if there are none. */
box plane_bounds(const plane *bits);

/* Appends the set cells, in reading order. */
bool plane_list(const plane *bits, cell_list *cells);

#endif
