#include "route/finder/legs.h"

#include "base/line_cells.h"

/* With 4 or 8 moves, a leg is two straight runs. */
typedef struct {
    int32_t dx, dy, steps;
} leg_run;

/* The first run of the leg, which has no steps if the two cells are one. */
static leg_run first_run(const corner_map *map, bmpway_point from, bmpway_point to) {
    int32_t rows = abs(to.y - from.y);
    int32_t columns = rows && map->moves == 4 ? 0 : abs(to.x - from.x);
    return (leg_run){.dx = columns ? (to.x > from.x ? 1 : -1) : 0,
                     .dy = rows ? (to.y > from.y ? 1 : -1) : 0,
                     .steps = columns && rows ? MIN(columns, rows) : columns + rows};
}

/* The line may touch a barrier's corner, but not pass between two that meet there. */
static bool is_line_open(const plane *open, bmpway_point from, bmpway_point to) {
    int32_t dx = to.x > from.x ? 1 : -1;
    int32_t dy = to.y > from.y ? 1 : -1;
    int32_t columns = abs(to.x - from.x);
    int32_t rows = abs(to.y - from.y);
    int32_t lead = columns - rows; /* positive if the line leaves the cell sideways, and 0 if by its corner */
    while (!is_same_cell(from, to)) {
        bmpway_point next = {from.x + (lead >= 0 ? dx : 0), from.y + (lead <= 0 ? dy : 0)};
        const uint64_t *row = plane_row(open, next.y);
        if (!row_bit(row, next.x) || (!lead && !row_bit(row, from.x) && !row_bit(plane_row(open, from.y), next.x))) {
            return false;
        }
        lead += (lead <= 0 ? 2 * columns : 0) - (lead >= 0 ? 2 * rows : 0);
        from = next;
    }
    return true;
}

bool leg_is_open(const corner_map *map, bmpway_point from, bmpway_point to) {
    const plane *open = map->open;
    if (is_any_angle(map)) {
        return is_line_open(open, from, to);
    }
    while (from.y != to.y) {
        for (leg_run run = first_run(map, from, to); run.steps; run.steps--) {
            const uint64_t *row = plane_row(open, from.y);
            const uint64_t *next = plane_row(open, from.y + run.dy);
            if (!row_bit(row, from.x + run.dx) || !row_bit(next, from.x) || !row_bit(next, from.x + run.dx)) {
                return false;
            }
            from = (bmpway_point){from.x + run.dx, from.y + run.dy};
        }
    }
    int32_t last = MAX(from.x, to.x);
    return row_find(plane_row(open, to.y), MIN(from.x, to.x), last, false) == last;
}

static bool append_steps(const corner_map *map, bmpway_route *route, bmpway_point to) {
    for (bmpway_point cell = route->items[route->count - 1]; !is_same_cell(cell, to);) {
        leg_run run = first_run(map, cell, to);
        if (!LIST_RESERVE(route, route->count + (size_t)run.steps)) {
            return false;
        }
        bmpway_point *points = route->items + route->count;
        for (int32_t i = 0; i < run.steps; i++) {
            points[i] = cell = (bmpway_point){cell.x + run.dx, cell.y + run.dy};
        }
        route->count += (size_t)run.steps;
    }
    return true;
}

/* A corner that the line passes without a turn is no bend. */
static bool append_vertex(bmpway_route *route, bmpway_vertex to) {
    if (route->line.count >= 2) {
        bmpway_vertex from = route->line.items[route->line.count - 2];
        bmpway_vertex by = route->line.items[route->line.count - 1];
        route->line.count -= (by.x - from.x) * (to.y - by.y) == (by.y - from.y) * (to.x - by.x);
    }
    return LIST_PUSH(&route->line, to);
}

bool leg_append(const corner_map *map, bmpway_route *route, place to) {
    if (is_any_angle(map)) {
        return append_vertex(route, (bmpway_vertex){(to.x - 1) / 2.0, (to.y - 1) / 2.0});
    }
    return route->count ? append_steps(map, route, to) : LIST_PUSH(route, to);
}

bool legs_start(const corner_map *map, bmpway_route *route, bmpway_point from, double length) {
    route->length = length;
    return LIST_RESERVE(route, (size_t)length + 1) && leg_append(map, route, place_of_cell(map, from));
}

bool legs_finish(const corner_map *map, bmpway_route *route) {
    if (!is_any_angle(map)) {
        return true;
    }
    cell_list cells = {route->items, 0, route->capacity};
    bool is_walked = walk_beside_line(map->open, route->line.items, route->line.count, &cells);
    route->items = cells.items;
    route->count = cells.count;
    route->capacity = cells.capacity;
    return is_walked;
}
