/* From a steep line one looks along the rows, and from a flat one along the columns. Past an end, one looks up or down
 * from that end and then along the row. */
#include "draw/sight.h"

#include <math.h>
#include <stdlib.h>

/* Where the line is along one axis when it is at `at` along the other, from `begin` to `end`. */
static int32_t follow(int32_t from, int32_t to, int32_t at, int32_t begin, int32_t end) {
    return from == to ? from : from + (int32_t)lround((double)(to - from) * (at - begin) / (end - begin));
}

/* The first column of `columns` with a barrier between two rows, both included. */
static int32_t first_blocked(const bmpway_grid *grid, column_run columns, int32_t y, int32_t other_y) {
    for (int32_t row = MIN(y, other_y); row <= MAX(y, other_y); row++) {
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

static column_run next_from_flat_line(const sight_line *line, int32_t y, column_run *rest) {
    bmpway_point west = line->from.x < line->to.x ? line->from : line->to;
    bmpway_point east = line->from.x < line->to.x ? line->to : line->from;
    column_run part = *rest;
    if (part.begin < west.x || part.begin > east.x) {
        bool is_west = part.begin < west.x;
        rest->begin = part.end = is_west ? MIN(part.end, west.x) : part.end;
        return seen_from(line->grid, is_west ? west : east, y, part);
    }
    int32_t line_y = follow(west.y, east.y, part.begin, west.x, east.x);
    part.end = west.y == east.y ? MIN(part.end, east.x + 1) : part.begin + 1;
    int32_t blocked = first_blocked(line->grid, part, y, line_y);
    /* Whichever row blocks that column is passed to the end of its barrier. */
    rest->begin = blocked;
    for (int32_t row = MIN(y, line_y); row <= MAX(y, line_y); row++) {
        rest->begin = row_find(bmpway_grid_row(line->grid, row), rest->begin, part.end, true);
    }
    return (column_run){part.begin, blocked};
}

column_run next_in_sight(const sight_line *line, int32_t y, column_run *rest) {
    if (abs(line->to.x - line->from.x) > line->to.y - line->from.y) {
        return next_from_flat_line(line, y, rest);
    }
    int32_t line_y = MIN(MAX(y, line->from.y), line->to.y);
    bmpway_point nearest = {follow(line->from.x, line->to.x, line_y, line->from.y, line->to.y), line_y};
    column_run seen = seen_from(line->grid, nearest, y, *rest);
    rest->begin = rest->end;
    return seen;
}
