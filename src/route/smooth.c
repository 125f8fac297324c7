/* Smoothing a route: from each waypoint, a straight segment to a point far ahead that may replace the stretch between.
 */
#include "route/smooth.h"

#include "base/sight.h"
#include "route/clearance.h"
#include "route/reshape.h"
#include "route/segment.h"

/* How far a segment may stray from a centred route, in cells. */
#define MOST_STRAY 1.0

/* A straight stretch and its segment differ in cost by rounding alone, which is less than this share. */
#define COST_TOLERANCE 1e-9

typedef struct {
    const bmpway_field *field;
    bmpway_region route;
    bool is_centred;
} smoothing;

static bool is_open(void *user, bmpway_point cell, bmpway_direction side, double share) {
    (void)share;
    const bmpway_field *field = ((const smoothing *)user)->field;
    return plane_get(field->graph.fits, bmpway_neighbour(cell, side)) &&
           (!grid_has_walls(field->grid) || bmpway_grid_door_is_open(field->grid, cell, side));
}

static bool stays_close(bmpway_region stretch, bmpway_point from, bmpway_point to) {
    box bounds = box_grown(box_union(cell_box(from), cell_box(to)), (int32_t)MOST_STRAY);
    double most = MOST_STRAY * vertex_distance(centre_of(from), centre_of(to));
    for (size_t i = 0; i < stretch.count; i++) {
        if ((double)offset_from(from, to, stretch.cells[i]) > most || !box_holds(bounds, cell_box(stretch.cells[i]))) {
            return false;
        }
    }
    return true;
}

/* Whether a segment may replace the route from one of its points to a later one. The slower tests come last. */
static bool may_replace(smoothing *work, size_t first, size_t last) {
    const bmpway_field *field = work->field;
    const cost_map *costs = &field->graph.costs;
    bmpway_region stretch = {work->route.cells + first, last - first + 1};
    bmpway_point from = work->route.cells[first];
    bmpway_point to = work->route.cells[last];
    if (!segment_passes(from, to, is_open, work) || (work->is_centred && !stays_close(stretch, from, to))) {
        return false;
    }
    if (costs->cells && segment_cost(costs, from, to) > polyline_cost(costs, stretch) * (1 + COST_TOLERANCE)) {
        return false;
    }
    return !(work->is_centred || field->rules.clearance > 0) ||
           line_has_clearance(field, from, to, least_clearance(field, stretch));
}

/* A later point that a segment from `first` may go to, while it may not go to the next. Strides double and then halve,
 * since a look at every point would take time in the square of the segment's length. */
static size_t look_ahead(smoothing *work, size_t first) {
    size_t allowed = first + 1;
    size_t refused = work->route.count;
    for (size_t stride = 1; allowed + 1 < refused; stride = MIN(2 * stride, work->route.count)) {
        size_t probe = allowed + MIN(stride, (refused - allowed) / 2);
        *(may_replace(work, first, probe) ? &allowed : &refused) = probe;
    }
    return allowed;
}

bool find_waypoints(const bmpway_field *field, bmpway_region route, bool is_centred, cell_list *waypoints) {
    smoothing work = {field, route, is_centred};
    struct {
        size_t *items;
        size_t count, capacity;
    } kept = {0};
    bool has_memory = LIST_PUSH(&kept, 0);
    for (size_t next = 0; has_memory && next + 1 < route.count;) {
        next = look_ahead(&work, next);
        while (kept.count > 1 && may_replace(&work, kept.items[kept.count - 2], next)) {
            kept.count--;
        }
        has_memory = LIST_PUSH(&kept, next);
    }
    for (size_t i = 0; has_memory && i < kept.count; i++) {
        has_memory = LIST_PUSH(waypoints, route.cells[kept.items[i]]);
    }
    free(kept.items);
    return has_memory;
}

static bmpway_status smooth(const bmpway_field *field, const bmpway_route *route, bmpway_route *waypoints,
                            bmpway_error *error) {
    TRY(check_reshaping(field, error));
    if (carries_square(&field->rules)) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_SMOOTH,
                          "a straight segment could break a width of 4 or 8 moves; use a radius, or any angle");
    }
    if (field->rules.cut_corners) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_SMOOTH,
                          "a route that cuts corners touches barriers, so it cannot be smoothed");
    }
    if (!waypoints) {
        return FAIL_NO_MEMORY(error);
    }
    cell_list cells = {0};
    bool has_memory = find_waypoints(field, (bmpway_region){route->items, route->count}, route->is_centred, &cells);
    double cost = polyline_cost(&field->graph.costs, cell_list_region(&cells));
    bool gains_nothing = fabs(cost - route->length) <= COST_TOLERANCE * cost;
    waypoints->length = gains_nothing ? route->length : cost;
    route_take_cells(waypoints, &cells);
    return has_memory ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status bmpway_route_smooth(const bmpway_field *field, const bmpway_route *route, bmpway_route **waypoints,
                                  bmpway_error *error) {
    bmpway_route *made = route_create();
    return route_deliver(made, smooth(field, route, made, error), waypoints);
}
