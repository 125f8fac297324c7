/* Tracing a route: from the target back down the field, straight on for as long as that is a shortest way. */
#include "base/fail.h"
#include "route/route.h"
#include "wave/field.h"

/* Appends the cells from the target to its base. */
static bool walk_back(const bmpway_field *field, bmpway_point cell, bmpway_route *route) {
    node at = nearest_node(field, cell);
    bmpway_direction heading = way_back(field, at, cell);
    while (heading != BMPWAY_NOWHERE) {
        node next = step_back(field, at, cell, heading);
        if (next == NO_NODE) {
            heading = way_back(field, at, cell);
            continue;
        }
        if (!LIST_PUSH(route, cell)) {
            return false;
        }
        at = next;
        cell = bmpway_neighbour(cell, heading);
    }
    return LIST_PUSH(route, cell);
}

static void reverse(bmpway_route *route) {
    for (size_t i = 0, j = route->count - 1; i < j; i++, j--) {
        bmpway_point kept = route->items[i];
        route->items[i] = route->items[j];
        route->items[j] = kept;
    }
}

static bmpway_status trace(const bmpway_field *field, bmpway_point target, bmpway_route *route, bmpway_error *error) {
    if (!plane_get(&field->reached, target)) {
        TRY(grid_check_free(field->grid, target, error));
        return FAIL(error, BMPWAY_NO_ROUTE, "there is no route to %d,%d", target.x, target.y);
    }
    if (!route || !walk_back(field, target, route)) {
        return FAIL_NO_MEMORY(error);
    }
    reverse(route);
    route->length = bmpway_field_distance(field, target);
    return BMPWAY_OK;
}

bmpway_status bmpway_route_trace(const bmpway_field *field, bmpway_point target, bmpway_route **route,
                                 bmpway_error *error) {
    bmpway_route *traced = route_create();
    return route_deliver(traced, trace(field, target, traced, error), route);
}
