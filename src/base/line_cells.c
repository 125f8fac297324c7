#include "base/line_cells.h"

#include <stdlib.h>

/* A segment's way along one axis, through the columns or the rows. */
typedef struct {
    int32_t at, step;
    int32_t left;      /* grid lines that it has still to cross */
    double ahead;      /* from its start to the next of them */
    double length;     /* of the whole way */
    bool is_on_border; /* it runs along the grid line between `at` - 1 and `at` */
} axis_walk;

static axis_walk start_axis(double from, double to) {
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

static void cross_grid_line(axis_walk *axis) {
    axis->at += axis->step;
    axis->ahead++;
    axis->left--;
}

/* Between two open cells. */
static bool is_legal_step(const plane *open, bmpway_point from, bmpway_point to) {
    return abs(to.x - from.x) <= 1 && abs(to.y - from.y) <= 1 && plane_get(open, (bmpway_point){from.x, to.y}) &&
           plane_get(open, (bmpway_point){to.x, from.y});
}

/* Appends a cell, in place of the last one where the walk can do without that. */
static bool step_to(const plane *open, bmpway_point cell, cell_list *cells) {
    if (cells->count > 1 && is_legal_step(open, cells->items[cells->count - 2], cell)) {
        cells->count--;
    }
    return is_same_cell(cells->items[cells->count - 1], cell) || LIST_PUSH(cells, cell);
}

/* Goes on to a cell that shares at least a corner with the last one. */
static bool go_to(const plane *open, bmpway_point cell, cell_list *cells) {
    bmpway_point last = cells->items[cells->count - 1];
    if (is_same_cell(last, cell) || !plane_get(open, cell)) { /* rounding can put a line just inside a barrier */
        return true;
    }
    if (last.x != cell.x && last.y != cell.y) {
        bmpway_point between = {cell.x, last.y};
        if (!step_to(open, plane_get(open, between) ? between : (bmpway_point){last.x, cell.y}, cells)) {
            return false;
        }
    }
    return step_to(open, cell, cells);
}

/* The cell that the segment is in. Along a grid line, the walk keeps to its side while that is open. */
static bmpway_point cell_passed(const plane *open, const axis_walk *x, const axis_walk *y, bmpway_point last) {
    bmpway_point cell = {x->at, y->at};
    if (!x->is_on_border && !y->is_on_border) {
        return cell;
    }
    bmpway_point other = {x->at - x->is_on_border, y->at - y->is_on_border};
    bool was_on_other_side = x->is_on_border ? last.x == other.x : last.y == other.y;
    return !plane_get(open, cell) || (was_on_other_side && plane_get(open, other)) ? other : cell;
}

static bool walk_beside_segment(const plane *open, bmpway_vertex from, bmpway_vertex to, cell_list *cells) {
    axis_walk x = start_axis(from.x, to.x);
    axis_walk y = start_axis(from.y, to.y);
    while (go_to(open, cell_passed(open, &x, &y, cells->items[cells->count - 1]), cells)) {
        if (!x.left && !y.left) {
            return true;
        }
        double lead = !y.left ? 1 : !x.left ? -1 : y.ahead * x.length - x.ahead * y.length;
        if (lead >= 0) {
            cross_grid_line(&x);
        }
        if (lead <= 0) {
            cross_grid_line(&y);
        }
    }
    return false;
}

bool walk_beside_line(const plane *open, const bmpway_vertex *line, size_t count, cell_list *cells) {
    bool has_memory = LIST_PUSH(cells, (bmpway_point){(int32_t)line[0].x, (int32_t)line[0].y});
    for (size_t i = 1; has_memory && i < count; i++) {
        has_memory = walk_beside_segment(open, line[i - 1], line[i], cells);
    }
    return has_memory;
}
