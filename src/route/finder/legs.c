#include "route/finder/legs.h"

#include "base/sight.h"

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

bool leg_is_open(const corner_map *map, bmpway_point from, bmpway_point to) {
    const plane *open = map->open;
    if (is_any_angle(map)) {
        return plane_in_sight(open, false, from, to);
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
