/* Tracing a route on a field of any kind. */
#include "base/fail.h"
#include "route/route.h"
#include "wave/field.h"

/* The route takes the lists over. */
static void turn_round(traced_route traced, bmpway_route *route) {
    *route = (bmpway_route){.items = traced.cells.items,
                            .count = traced.cells.count,
                            .capacity = traced.cells.capacity,
                            .line = {traced.line.items, traced.line.count, traced.line.capacity}};
    route_reverse(route);
}

static bmpway_status trace(const bmpway_field *field, bmpway_point target, bmpway_route *route, bmpway_error *error) {
    TRY(field_check_current(field, error));
    if (!plane_get(&field->reached, target)) {
        TRY(grid_check_free(field->grid, target, error));
        return FAIL(error, BMPWAY_NO_ROUTE, "there is no route to %d,%d", target.x, target.y);
    }
    if (!route) {
        return FAIL_NO_MEMORY(error);
    }
    traced_route traced = {0};
    bool is_traced = field->kind->trace(field, target, &traced);
    turn_round(traced, route);
    route->length = field_distance(field, target);
    return is_traced ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status bmpway_route_trace(const bmpway_field *field, bmpway_point target, bmpway_route **route,
                                 bmpway_error *error) {
    bmpway_route *traced = route_create();
    return route_deliver(traced, trace(field, target, traced, error), route);
}
