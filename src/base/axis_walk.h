/* Following a segment between any two points of the plane across the grid lines. */
#ifndef BMPWAY_BASE_AXIS_WALK_H
#define BMPWAY_BASE_AXIS_WALK_H

#include "base/geometry.h"

/* A segment's way along one axis, through the columns or the rows. */
typedef struct {
    int32_t at, step;
    int32_t left;      /* grid lines that it has still to cross */
    double ahead;      /* from its start to the next of them */
    double length;     /* of the whole way */
    bool is_on_border; /* it runs along the grid line between `at` - 1 and `at` */
} axis_walk;

static inline axis_walk start_axis(double from, double to) {
    double lower = floor(MIN(from, to) + 0.5);
    if (from == to) {
        return (axis_walk){.at = (int32_t)lower, .is_on_border = lower == from + 0.5};
    }
    double upper = ceil(MAX(from, to) - 0.5);
    double at = to > from ? lower : upper;
    return (axis_walk){.at = (int32_t)at,
                       .step = to > from ? 1 : -1,
                       .left = (int32_t)(upper - lower),
                       .ahead = (to > from ? at - from : from - at) + 0.5,
                       .length = fabs(to - from)};
}

static inline void cross_grid_line(axis_walk *axis) {
    axis->at += axis->step;
    axis->ahead++;
    axis->left--;
}

/* Positive if the next grid line is between columns, negative if between rows, and 0 at a corner. One must be left. */
static inline double crossing_lead(const axis_walk *x, const axis_walk *y) {
    return !y->left ? 1 : !x->left ? -1 : y->ahead * x->length - x->ahead * y->length;
}

#endif
