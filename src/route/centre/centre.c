/* Centring a route. Two methods lower the same cost (centring_weight): a search a cell at a time near the walls, and
 * then an elastic band wherever there is room. */
#include "base/sight.h"
#include "route/centre/band.h"
#include "route/centre/elastic.h"
#include "route/reshape.h"
#include "route/segment.h"
#include "route/smooth.h"

/* Two segments that meet at a sharp angle can share cells. A step straight back takes the last one away instead. */
static bool step_to(cell_list *walk, bmpway_point cell) {
    if (walk->count > 1 && is_same_cell(walk->items[walk->count - 2], cell)) {
        walk->count--;
        return true;
    }
    return LIST_PUSH(walk, cell);
}

/* Appends the steps along a segment that touches no barrier, or is itself a step. Where a diagonal is not open, they go
 * round by the cell that the segment passes through. */
static bool walk_segment(const lattice *graph, bmpway_point from, bmpway_point to, cell_list *walk) {
    bool has_memory = true;
    bmpway_point last = from;
    for (int32_t step = 1, steps = line_steps(from, to); has_memory && step <= steps; step++) {
        bmpway_point next = line_cell(from, to, step);
        bmpway_point beside[2] = {{next.x, last.y}, {last.x, next.y}};
        bool has_room = steps == 1 || (plane_get(graph->fits, beside[0]) && plane_get(graph->fits, beside[1]));
        if (next.x != last.x && next.y != last.y && !(graph->moves == BMPWAY_NOWHERE && has_room)) {
            has_memory = step_to(walk, beside[offset_from(from, to, beside[1]) < offset_from(from, to, beside[0])]);
        }
        has_memory = has_memory && step_to(walk, next);
        last = next;
    }
    return has_memory;
}

static bool walk_along(const lattice *graph, const cell_list *bends, cell_list *walk) {
    walk->count = 0;
    bool has_memory = LIST_PUSH(walk, bends->items[0]);
    for (size_t i = 1; has_memory && i < bends->count; i++) {
        has_memory = walk_segment(graph, bends->items[i - 1], bends->items[i], walk);
    }
    return has_memory;
}

/* At any angle, the line is the smoothed walk, and the walk is then that of the line. */
static bool draw_line(const bmpway_field *field, const lattice *graph, cell_list *bends, cell_list *walk,
                      bmpway_route *centred) {
    bends->count = 0;
    bool has_memory = find_waypoints(field, cell_list_region(walk), true, bends) && walk_along(graph, bends, walk);
    for (size_t i = 0; has_memory && i < bends->count; i++) {
        has_memory = LIST_PUSH(&centred->line, centre_of(bends->items[i]));
    }
    return has_memory;
}

static bmpway_status centre(const bmpway_field *field, const bmpway_route *route, cell_list *bends, cell_list *walk,
                            bmpway_route *centred, bmpway_error *error) {
    TRY(check_reshaping(field, error));
    lattice view;
    const lattice *graph = &view;
    wall_map walls;
    if (!centred || !lattice_view_with_edges(&field->graph, &field->lookups[EDGES], &view) ||
        !walls_find(&walls, field, graph)) {
        return FAIL_NO_MEMORY(error);
    }
    TRY(centre_in_band(graph, &walls, (bmpway_region){route->items, route->count}, bends, error));
    bool has_line = field->rules.moves == BMPWAY_MOVES_ANY;
    const cell_list unmoved = {.items = route->items, .count = route->count};
    bool is_wedged = may_be_wedged(&graph->room, route->items[route->count - 1]);
    if (!centre_elastically(&graph->costs, &walls, bends) || !walk_along(graph, is_wedged ? &unmoved : bends, walk) ||
        (has_line && !draw_line(field, graph, bends, walk, centred))) {
        return FAIL_NO_MEMORY(error);
    }
    centred->length = polyline_cost(&graph->costs, cell_list_region(has_line ? bends : walk));
    centred->is_centred = true;
    route_take_cells(centred, walk);
    return BMPWAY_OK;
}

bmpway_status bmpway_route_centre(const bmpway_field *field, const bmpway_route *route, bmpway_route **centred,
                                  bmpway_error *error) {
    cell_list bends = {0};
    cell_list walk = {0};
    bmpway_route *made = route_create();
    bmpway_status status = centre(field, route, &bends, &walk, made, error);
    free(bends.items);
    free(walk.items);
    return route_deliver(made, status, centred);
}
