/* Centring a route, in two steps.
 *
 * First the route is widened into a band, away from the walls and as far as the middle of each passage. A node joins
 * only if its neighbours in the band hang together, so the band never closes round an obstacle, and every way along
 * it passes each obstacle on the side that the route does.
 *
 * Then the cheapest way along the band is found, where a step costs the inverse square of its distance from the walls.
 * That keeps to the middle of a passage of any size, without a detour to the middle of a hall for two near ends. */
#include "route/leeway.h"
#include "route/reshape.h"

#include <stdlib.h>

/* A node's mark is one of these, or SETTLED plus its direction toward the route's last cell. */
enum { OUTSIDE, UPHILL, IN_BAND, QUEUED, SETTLED = QUEUED + BMPWAY_NOWHERE + 1 };

typedef struct {
    const bmpway_grid *grid;
    const lattice *graph;
    leeway_map leeway;
    uint8_t *marks;
    double *costs; /* of the nodes that are queued */
    struct {
        node *items; /* the route's nodes, and then the others in the order in which they joined */
        size_t count, capacity;
    } band;
    frontier queue;
    block mark_memory, cost_memory;
} centring;

/* Where a step to `cell` leads, or NO_NODE if there is no such step. */
static node step_to(const lattice *graph, node from, bmpway_point cell) {
    bmpway_point here = lattice_cell(graph, from);
    for (bmpway_direction direction = BMPWAY_EAST; direction < graph->moves; direction++) {
        if (is_same_cell(bmpway_neighbour(here, direction), cell)) {
            return lattice_step(graph, from, direction);
        }
    }
    return NO_NODE;
}

/* Starts the band with the route's nodes from `at`, whose room is reserved. False if a step is not open. */
static bool follow_route(centring *work, const bmpway_route *route, node at) {
    work->band.items[0] = at;
    for (size_t i = 1; i < route->count; i++) {
        at = step_to(work->graph, at, route->items[i]);
        if (at == NO_NODE) {
            return false;
        }
        work->band.items[i] = at;
    }
    work->band.count = route->count;
    return true;
}

static bool start_band(centring *work, const bmpway_route *route) {
    if (!plane_get(work->graph->fits, route->items[0])) {
        return false;
    }
    node_range starts = lattice_nodes(work->graph, route->items[0]);
    while (starts.begin < starts.end && !follow_route(work, route, starts.begin)) {
        starts.begin++;
    }
    return starts.begin < starts.end;
}

static bool is_in_band(const centring *work, node at) {
    return at != NO_NODE && work->marks[at] == IN_BAND;
}

/* Whether the band's nodes round `at` form one piece. They are joined across each 2x2 cells with no wall in them. */
static bool touches_band_once(const centring *work, node at) {
    node sides[4];
    int pieces = 0;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        sides[side] = lattice_step(work->graph, at, side);
        pieces += is_in_band(work, sides[side]);
    }
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        bmpway_direction next = (bmpway_direction)((side + 1) % 4);
        if (sides[side] == NO_NODE || sides[next] == NO_NODE) {
            continue;
        }
        node corner = lattice_step(work->graph, sides[side], next);
        if (corner != NO_NODE && corner == lattice_step(work->graph, sides[next], side)) {
            int flanks = is_in_band(work, sides[side]) + is_in_band(work, sides[next]);
            pieces += (flanks == 0 && is_in_band(work, corner)) - (flanks == 2);
        }
    }
    return pieces <= 1; /* a whole ring counts as none */
}

/* A node that cannot join yet is tried again whenever one beside it has joined. */
static bool widen_band(centring *work) {
    for (size_t i = 0; i < work->band.count; i++) {
        work->marks[work->band.items[i]] = IN_BAND;
    }
    for (size_t i = 0; i < work->band.count; i++) {
        node at = work->band.items[i];
        bmpway_point cell = lattice_cell(work->graph, at);
        for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
            node next = lattice_step(work->graph, at, side);
            if (next == NO_NODE || work->marks[next] == IN_BAND) {
                continue;
            }
            if (*leeway_at(&work->leeway, bmpway_neighbour(cell, side)) > *leeway_at(&work->leeway, cell)) {
                work->marks[next] = UPHILL;
            }
            if (work->marks[next] == UPHILL && touches_band_once(work, next)) {
                work->marks[next] = IN_BAND;
                if (!LIST_PUSH(&work->band, next)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static double step_cost(const centring *work, bmpway_point cell, bmpway_direction direction) {
    int32_t both = *leeway_at(&work->leeway, cell) + *leeway_at(&work->leeway, bmpway_neighbour(cell, direction));
    double room = both - LEEWAY_STEP; /* a wall's face is half a step nearer than its centre */
    return grid_step_length(work->grid, cell, direction) / (room * room);
}

static void queue_node(centring *work, node at, double cost, bmpway_direction onward) {
    work->marks[at] = (uint8_t)(QUEUED + onward);
    work->costs[at] = cost;
    heap_push(&work->queue, at, cost);
}

/* Dijkstra's method, from the route's last node until its first is settled. */
static bool search_band(centring *work, node first, node last) {
    queue_node(work, last, 0, BMPWAY_NOWHERE);
    while (work->marks[first] < SETTLED && !work->queue.overflowed) {
        node at = heap_pop(&work->queue).at;
        if (work->marks[at] >= SETTLED) {
            continue;
        }
        work->marks[at] += SETTLED - QUEUED;
        bmpway_point cell = lattice_cell(work->graph, at);
        for (bmpway_direction direction = BMPWAY_EAST; direction < work->graph->moves; direction++) {
            node next = lattice_step(work->graph, at, direction);
            if (next == NO_NODE || work->marks[next] < IN_BAND || work->marks[next] >= SETTLED) {
                continue;
            }
            double cost = work->costs[at] + step_cost(work, cell, direction);
            if (work->marks[next] == IN_BAND || cost < work->costs[next]) {
                queue_node(work, next, cost, opposite(direction));
            }
        }
    }
    return !work->queue.overflowed;
}

static bool read_off(const centring *work, node at, bmpway_route *centred) {
    for (bmpway_point cell = lattice_cell(work->graph, at); LIST_PUSH(centred, cell);) {
        bmpway_direction onward = (bmpway_direction)(work->marks[at] - SETTLED);
        if (onward == BMPWAY_NOWHERE) {
            return true;
        }
        centred->length += grid_step_length(work->grid, cell, onward);
        cell = bmpway_neighbour(cell, onward);
        at = lattice_step(work->graph, at, onward);
    }
    return false;
}

static bmpway_status centre(centring *work, const bmpway_field *field, const bmpway_route *route, bmpway_route *centred,
                            bmpway_error *error) {
    TRY(check_reshaping(field, error));
    work->marks = block_zeroed(&work->mark_memory, lattice_node_count(work->graph), sizeof *work->marks);
    work->costs = block_reserve(&work->cost_memory, lattice_node_count(work->graph), sizeof *work->costs);
    if (!centred || !work->marks || !work->costs || !LIST_RESERVE(&work->band, route->count)) {
        return FAIL_NO_MEMORY(error);
    }
    if (!start_band(work, route)) {
        return FAIL(error, BMPWAY_INVALID, "the route breaks the field's rules; centre one that was traced on it");
    }
    node first = work->band.items[0];
    node last = work->band.items[route->count - 1];
    bool has_thin_walls = grid_has_walls(work->grid) || field->rules.width > 1;
    bool is_done = leeway_measure(&work->leeway, work->graph, has_thin_walls, route) && widen_band(work) &&
                   search_band(work, first, last) && read_off(work, first, centred);
    return is_done ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status bmpway_route_centre(const bmpway_field *field, const bmpway_route *route, bmpway_route **centred,
                                  bmpway_error *error) {
    centring work = {.grid = field->grid, .graph = &field->graph};
    bmpway_route *made = route_create();
    bmpway_status status = centre(&work, field, route, made, error);
    block_release(&work.leeway.memory);
    block_release(&work.mark_memory);
    block_release(&work.cost_memory);
    free(work.band.items);
    frontier_release(&work.queue);
    return route_deliver(made, status, centred);
}
