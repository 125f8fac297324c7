/* From a steep line one looks along the rows, and from a flat one along the columns. Past an end, one looks up or down
 * from that end and then along the row. */
#include "draw/sight.h"

#include <math.h>

/* The cell that a point lies in. On a side or a corner, where a true line touches barriers, it is a free one. */
static bmpway_point cell_at(const bmpway_grid *grid, bmpway_vertex point) {
    const double slack = 1e-6;
    box touched = {(int32_t)(point.x + 0.5 - slack), (int32_t)(point.y + 0.5 - slack), (int32_t)(point.x + 1.5 + slack),
                   (int32_t)(point.y + 1.5 + slack)};
    for (int32_t y = touched.top; y < touched.bottom && box_extent(touched) > 1; y++) {
        for (int32_t x = touched.left; x < touched.right; x++) {
            if (bmpway_grid_is_free(grid, (bmpway_point){x, y})) {
                return (bmpway_point){x, y};
            }
        }
    }
    return (bmpway_point){touched.left, touched.top};
}

sight_line sight_line_of(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to) {
    bool is_flat = fabs(to.x - from.x) > fabs(to.y - from.y);
    bool is_forward = is_flat ? from.x < to.x : from.y < to.y;
    sight_line line = {.grid = grid, .is_flat = is_flat, .first = is_forward ? from : to};
    bmpway_vertex last = is_forward ? to : from;
    line.length = is_flat ? last.x - line.first.x : last.y - line.first.y;
    line.slope = line.length > 0 ? (is_flat ? last.y - line.first.y : last.x - line.first.x) / line.length : 0;
    line.ends[0] = cell_at(grid, line.first);
    line.ends[1] = cell_at(grid, last);
    return line;
}

/* The line's cell in a column if it is flat, and otherwise in a row; beyond an end, that end's. */
static bmpway_point follow(const sight_line *line, int32_t index) {
    double along = index - (line->is_flat ? line->first.x : line->first.y);
    if (along <= 0 || along >= line->length) {
        return line->ends[along > 0];
    }
    return cell_at(line->grid, line->is_flat ? (bmpway_vertex){index, line->first.y + along * line->slope}
                                             : (bmpway_vertex){line->first.x + along * line->slope, index});
}

/* The first column of `columns` with a barrier between two rows, both included. */
static int32_t first_blocked(const bmpway_grid *grid, column_run columns, int32_t y, int32_t other_y) {
    for (int32_t row = MIN(y, other_y); row <= MAX(y, other_y) && columns.begin < columns.end; row++) {
        columns.end = row_find(bmpway_grid_row(grid, row), columns.begin, columns.end, false);
    }
    return columns.end;
}

/* The part of `columns` of row y that is seen by going from `cell` to that row, and then along it. */
static column_run seen_from(const bmpway_grid *grid, bmpway_point cell, int32_t y, column_run columns) {
    if (y != cell.y && first_blocked(grid, (column_run){cell.x, cell.x + 1}, y, cell.y) == cell.x) {
        return (column_run){0, 0};
    }
    return run_overlap(run_round(bmpway_grid_row(grid, y), cell.x, columns), columns);
}

/* A level line along the cells' sides is in the upper row where that is free, and otherwise in the lower. This gives
 * the end of the columns at the front of `part` in which it keeps to one of them. */
static int32_t end_of_side(const sight_line *line, column_run part) {
    bool is_on_side = line->slope == 0 && line->first.y != floor(line->first.y);
    const uint64_t *upper = is_on_side ? bmpway_grid_row(line->grid, (int32_t)floor(line->first.y)) : NULL;
    return upper ? row_find(upper, part.begin, part.end, !row_bit(upper, part.begin)) : part.end;
}

/* For `part`, which lies between the ends of a flat line. Away from barriers one look settles many columns. */
static column_run next_beside(const sight_line *line, int32_t y, column_run part, column_run *rest) {
    part.end = end_of_side(line, part);
    int32_t line_y = follow(line, part.begin).y;
    int32_t end_y = follow(line, part.end - 1).y;
    if (end_y != line_y) {
        int32_t blocked = first_blocked(line->grid, part, MIN(y, MIN(line_y, end_y)), MAX(y, MAX(line_y, end_y)));
        if (blocked > part.begin) {
            rest->begin = blocked;
            return (column_run){part.begin, blocked};
        }
        part.end = part.begin + 1;
    }
    int32_t blocked = first_blocked(line->grid, part, y, line_y);
    /* Whichever row blocks that column is passed to the end of its barrier. */
    rest->begin = blocked;
    for (int32_t row = MIN(y, line_y); row <= MAX(y, line_y) && rest->begin < part.end; row++) {
        rest->begin = row_find(bmpway_grid_row(line->grid, row), rest->begin, part.end, true);
    }
    return (column_run){part.begin, blocked};
}

column_run next_in_sight(const sight_line *line, int32_t y, column_run *rest) {
    column_run part = *rest;
    if (!line->is_flat || part.begin > line->ends[1].x) {
        rest->begin = rest->end;
        return seen_from(line->grid, line->is_flat ? line->ends[1] : follow(line, y), y, part);
    }
    if (part.begin < line->ends[0].x) {
        rest->begin = part.end = MIN(part.end, line->ends[0].x);
        return seen_from(line->grid, line->ends[0], y, part);
    }
    part.end = MIN(part.end, line->ends[1].x + 1);
    return next_beside(line, y, part, rest);
}
