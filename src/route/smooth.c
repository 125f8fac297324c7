/* Smoothing a route: from each waypoint, a straight segment to a point far ahead on the route that is in sight. */
#include "base/fail.h"
#include "route/reshape.h"

#include <stdlib.h>

/* Takes a straight step if it is open. */
static bool advance(const bmpway_field *field, bmpway_point *cell, bmpway_direction side) {
    if (grid_has_walls(field->grid) && !bmpway_grid_door_is_open(field->grid, *cell, side)) {
        return false;
    }
    *cell = bmpway_neighbour(*cell, side);
    return plane_get(field->graph.fits, *cell);
}

/* Follows the segment between two centres from cell to cell. Through a corner, both ways round must be open. */
static bool is_in_sight(const bmpway_field *field, bmpway_point from, bmpway_point to) {
    bmpway_direction across = to.x > from.x ? BMPWAY_EAST : BMPWAY_WEST;
    bmpway_direction down = to.y > from.y ? BMPWAY_SOUTH : BMPWAY_NORTH;
    int64_t columns = abs(to.x - from.x);
    int64_t rows = abs(to.y - from.y);
    int64_t lead = columns - rows; /* positive if the segment leaves the cell sideways, and 0 if by its corner */
    while (!is_same_cell(from, to)) {
        bmpway_point other_way = from;
        if (lead == 0 && !(advance(field, &other_way, down) && advance(field, &other_way, across))) {
            return false;
        }
        if (!advance(field, &from, lead >= 0 ? across : down)) {
            return false;
        }
        lead += lead >= 0 ? -2 * rows : 2 * columns;
    }
    return true;
}

/* A point of the route, from `seen` on, that is in sight of `eye` while the next is not. Strides double and then
 * halve, since a look at every point would take time in the square of the segment's length. */
static size_t look_ahead(const bmpway_field *field, const bmpway_route *route, bmpway_point eye, size_t seen) {
    size_t hidden = route->count;
    for (size_t stride = 1; seen + 1 < hidden; stride = MIN(2 * stride, route->count)) {
        size_t probe = seen + MIN(stride, (hidden - seen) / 2);
        *(is_in_sight(field, eye, route->items[probe]) ? &seen : &hidden) = probe;
    }
    return seen;
}

static bool pull_straight(const bmpway_field *field, const bmpway_route *route, bmpway_route *waypoints) {
    for (size_t i = 0; LIST_PUSH(waypoints, route->items[i]);) {
        bmpway_point *kept = waypoints->items;
        while (waypoints->count > 2 && is_in_sight(field, route->items[i], kept[waypoints->count - 3])) {
            kept[waypoints->count - 2] = route->items[i];
            waypoints->count--;
        }
        if (i + 1 == route->count) {
            return true;
        }
        i = look_ahead(field, route, route->items[i], i + 1);
    }
    return false;
}

static bmpway_status smooth(const bmpway_field *field, const bmpway_route *route, bmpway_route *waypoints,
                            bmpway_error *error) {
    TRY(check_reshaping(field, error));
    if (grid_has_costs(field->grid) || field->rules.width > 1) {
        return FAIL(error, BMPWAY_INVALID, "a straight segment could break %s; smooth with a radius instead",
                    field->rules.width > 1 ? "a width" : "the costs");
    }
    if (!waypoints || !pull_straight(field, route, waypoints)) {
        return FAIL_NO_MEMORY(error);
    }
    double walked = bmpway_route_walked(waypoints);
    waypoints->length = MIN(walked, route->length); /* which differ by rounding alone if nothing was gained */
    return BMPWAY_OK;
}

bmpway_status bmpway_route_smooth(const bmpway_field *field, const bmpway_route *route, bmpway_route **waypoints,
                                  bmpway_error *error) {
    bmpway_route *made = route_create();
    return route_deliver(made, smooth(field, route, made, error), waypoints);
}
