/* Tracing a route: from the target back down the field, straight on for as long as that is a shortest way. */
#include "base/fail.h"
#include "route/route.h"
#include "wave/field.h"

INLINE void prefetch_tile(const bmpway_field *field, uint32_t tile) {
    __builtin_prefetch(&field->graph.edges[0][tile]);
    if (field->counts_steps) {
        prefetch_distances(field, tile, sizeof *field->nearness);
    } else {
        prefetch_distances(field, tile, sizeof *field->lengths);
    }
}

/* Asks for the tiles that the route can enter next, and for one further on. */
INLINE void prefetch_round(const bmpway_field *field, uint32_t tile, bmpway_direction heading) {
    const tiling *tiles = &field->graph.tiles;
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        prefetch_tile(field, tile_beside(tiles, tile, side));
    }
    uint32_t further = tile_beside(tiles, tile_beside(tiles, tile, heading), heading);
    prefetch_tile(field, MIN(further, tiles->last));
}

/* Appends the cells from the target to its base. */
static bool walk_back(const bmpway_field *field, bmpway_point cell, bmpway_route *route) {
    node at = nearest_node(field, cell);
    bmpway_direction heading = way_back(field, at, cell);
    if (field->counts_steps && !LIST_RESERVE(route, (size_t)node_distance(field, at) + 1)) {
        return false;
    }
    while (heading != BMPWAY_NOWHERE) {
        node next = step_back(field, at, cell, heading);
        if (next == NO_NODE) {
            heading = way_back(field, at, cell);
            continue;
        }
        if (!LIST_PUSH(route, cell)) {
            return false;
        }
        if ((at ^ next) >= TILE_CELLS && !is_pinch_node(&field->graph, next)) {
            prefetch_round(field, next / TILE_CELLS, heading);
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
