/* Looking round a cell for corners, and walking plain legs.
 *
 * A look walks out along a spine (a diagonal, or with 4 moves a column) and scans a rib from each of its cells. A
 * rib that meets a barrier or a corner shortens all later ribs, whose spans would hold what it met. */
#include "route/finder/corners.h"

#include "base/inline.h"

/* The steps from `at` along a line to the next stop. There is no branch, since none could be predicted. */
INLINE int32_t steps_to_stop(const stop_lines *lines, int32_t line, int32_t at, int32_t sign) {
    const stop_word *word = lines->words + (size_t)line * lines->stride + (at >> 6);
    uint64_t ahead = sign > 0 ? word->stops >> (at & 63) >> 1 : word->stops << (63 - (at & 63)) << 1;
    int32_t within = 1 + (sign > 0 ? __builtin_ctzll(ahead | UINT64_C(1) << 63) : __builtin_clzll(ahead | 1));
    int32_t beyond = sign > 0 ? word->after - at : at - word->before;
    return beyond + ((within - beyond) & -(int32_t)(ahead != 0));
}

INLINE bmpway_point moved(bmpway_point cell, int32_t dx, int32_t dy, int32_t steps) {
    return (bmpway_point){cell.x + steps * dx, cell.y + steps * dy};
}

INLINE bool holds(const plane *bits, bmpway_point cell) {
    return row_bit(plane_row(bits, cell.y), cell.x);
}

INLINE int32_t steps_toward(const corner_map *map, bmpway_point cell, int32_t dx, int32_t dy) {
    return dx ? steps_to_stop(&map->rows, cell.y, cell.x, dx) : steps_to_stop(&map->columns, cell.x, cell.y, dy);
}

/* Scans at most `limit` cells in the straight direction dx, dy, and gives how many come before a barrier or one of
 * `corners`. Such a corner is noted, if there is a view. */
INLINE int32_t scan_rib(const corner_map *map, const plane *corners, bmpway_point cell, int32_t dx, int32_t dy,
                        int32_t limit, corner_view *view) {
    for (int32_t steps = steps_toward(map, cell, dx, dy); steps <= limit;) {
        bmpway_point stop = moved(cell, dx, dy, steps);
        if (!plane_get(map->open, stop)) {
            return steps - 1;
        }
        if (holds(corners, stop)) {
            if (view && !LIST_PUSH(view, stop)) {
                view->overflowed = true;
            }
            return steps - 1;
        }
        steps += steps_toward(map, stop, dx, dy);
    }
    return limit;
}

INLINE bool can_step(const plane *open, bmpway_point cell, int32_t dx, int32_t dy) {
    return plane_get(open, moved(cell, dx, dy, 1)) &&
           (!dx || !dy || (holds(open, moved(cell, dx, 0, 1)) && holds(open, moved(cell, 0, dy, 1))));
}

/* Scans the ribs toward rib_x, rib_y from the cells of a spine of `length` steps. */
INLINE void scan_ribs(const corner_map *map, const plane *corners, bmpway_point cell, int32_t dx, int32_t dy,
                      int32_t length, int32_t rib_x, int32_t rib_y, corner_view *view) {
    int32_t limit = length ? scan_rib(map, corners, cell, rib_x, rib_y, BMPWAY_MAX_SIDE, NULL) : 0;
    for (; limit && length; length--) {
        cell = moved(cell, dx, dy, 1);
        limit = scan_rib(map, corners, cell, rib_x, rib_y, limit, view);
    }
}

/* Looks into the quarter of the map that lies toward dx, dy. */
INLINE void walk_spine(const corner_map *map, bmpway_point eye, int32_t dx, int32_t dy, int32_t reach,
                       corner_view *view) {
    const plane *corners = &map->grazed[dx == dy];
    int32_t length = 0;
    if (map->has_diagonals) {
        for (bmpway_point cell = eye; length < reach && can_step(map->open, cell, dx, dy); length++) {
            cell = moved(cell, dx, dy, 1);
            if (holds(corners, cell)) {
                view->overflowed |= !LIST_PUSH(view, cell);
                break;
            }
        }
        scan_ribs(map, corners, eye, dx, dy, length, dx, 0, view);
        scan_ribs(map, corners, eye, dx, dy, length, 0, dy, view);
    } else {
        length = scan_rib(map, corners, eye, 0, dy, reach, NULL);
        scan_ribs(map, corners, eye, 0, dy, length, dx, 0, view);
    }
    view->effort += (size_t)length;
    view->is_clipped |= length == reach;
}

static bool look_round(const corner_map *restrict map, bmpway_point eye, bool north_east, bool south_east,
                       int32_t reach, corner_view *view) {
    *view = (corner_view){.items = view->items, .capacity = view->capacity};
    scan_rib(map, &map->corners, eye, 1, 0, BMPWAY_MAX_SIDE, view);
    scan_rib(map, &map->corners, eye, -1, 0, BMPWAY_MAX_SIDE, view);
    scan_rib(map, &map->corners, eye, 0, 1, BMPWAY_MAX_SIDE, view);
    scan_rib(map, &map->corners, eye, 0, -1, BMPWAY_MAX_SIDE, view);
    if (north_east) {
        walk_spine(map, eye, 1, -1, reach, view);
        walk_spine(map, eye, -1, 1, reach, view);
    }
    if (south_east) {
        walk_spine(map, eye, 1, 1, reach, view);
        walk_spine(map, eye, -1, -1, reach, view);
    }
    return !view->overflowed;
}

bool corners_seen(const corner_map *map, bmpway_point eye, int32_t reach, corner_view *view) {
    return look_round(map, eye, true, true, reach, view);
}

bool corners_facing(const corner_map *map, bmpway_point eye, corner_view *view) {
    return look_round(map, eye, plane_get(&map->grazed[0], eye), plane_get(&map->grazed[1], eye), INT32_MAX, view);
}

/* A leg is two straight runs. */
typedef struct {
    int32_t dx, dy, steps;
} leg_run;

/* The first run of the leg, which has no steps if the two cells are one. */
static leg_run first_run(const corner_map *map, bmpway_point from, bmpway_point to) {
    int32_t rows = abs(to.y - from.y);
    int32_t columns = rows && !map->has_diagonals ? 0 : abs(to.x - from.x);
    return (leg_run){.dx = columns ? (to.x > from.x ? 1 : -1) : 0,
                     .dy = rows ? (to.y > from.y ? 1 : -1) : 0,
                     .steps = columns && rows ? MIN(columns, rows) : columns + rows};
}

bool leg_is_open(const corner_map *map, bmpway_point from, bmpway_point to) {
    while (!is_same_cell(from, to)) {
        for (leg_run run = first_run(map, from, to); run.steps; run.steps--) {
            if (!can_step(map->open, from, run.dx, run.dy)) {
                return false;
            }
            from = moved(from, run.dx, run.dy, 1);
        }
    }
    return true;
}

bool leg_append(const corner_map *map, bmpway_route *route, bmpway_point to) {
    for (bmpway_point cell = route->items[route->count - 1]; !is_same_cell(cell, to);) {
        leg_run run = first_run(map, cell, to);
        if (!LIST_RESERVE(route, route->count + (size_t)run.steps)) {
            return false;
        }
        bmpway_point *points = route->items + route->count;
        for (int32_t i = 0; i < run.steps; i++) {
            points[i] = cell = moved(cell, run.dx, run.dy, 1);
        }
        route->count += (size_t)run.steps;
    }
    return true;
}
