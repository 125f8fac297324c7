/* First the route is widened into a band, away from the walls: as far as the middle of each passage, or until there is
 * ENOUGH_ROOM. A node joins only if its neighbours in the band hang together, so the band never closes round an
 * obstacle, and every way along it passes each obstacle on the side that the route does.
 *
 * Then Dijkstra's algorithm finds the cheapest way along the band. */
#include "route/centre/band.h"

#include "base/fail.h"

/* In cells. From here on, centre/elastic.h can move the route. */
enum { ENOUGH_ROOM = 6 };

/* A node's mark is one of these, or QUEUED or SETTLED plus its direction toward the route's last cell. */
enum { UNSEEN, MEASURED, UPHILL, IN_BAND, QUEUED, SETTLED = QUEUED + BMPWAY_NOWHERE + 1 };

typedef struct {
    double cost; /* once queued */
    float room;  /* once measured; only a little more than ENOUGH_ROOM is told apart */
    uint8_t mark;
} band_node;

/* Only tiles that the band comes near take memory. */
typedef struct {
    band_node nodes[TILE_CELLS];
} band_tile;

typedef struct {
    const lattice *graph;
    const wall_map *walls;
    uint32_t *slots; /* for each tile, its index in `tiles`, whose first stands for all that are unseen */
    struct {
        band_tile *items;
        size_t count, capacity;
    } tiles;
    struct {
        node *items; /* the route's nodes, and then the others in the order in which they joined */
        size_t count, capacity;
    } band;
    frontier queue;
} centring;

static band_node *state_of(const centring *work, node at) {
    return &work->tiles.items[work->slots[at / TILE_CELLS]].nodes[at % TILE_CELLS];
}

/* The same once the node is measured, or NULL if there is no memory. Other nodes' states may move. */
static band_node *measure(centring *work, node at) {
    if (!work->slots[at / TILE_CELLS]) {
        if (!LIST_PUSH(&work->tiles, (band_tile){0})) {
            return NULL;
        }
        work->slots[at / TILE_CELLS] = (uint32_t)work->tiles.count - 1;
    }
    band_node *state = state_of(work, at);
    if (state->mark == UNSEEN) {
        state->room = (float)room_at(work->walls, lattice_cell(work->graph, at), ENOUGH_ROOM + 1);
        state->mark = MEASURED;
    }
    return state;
}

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
static bool follow_route(centring *work, bmpway_region route, node at) {
    work->band.items[0] = at;
    for (size_t i = 1; i < route.count; i++) {
        at = step_to(work->graph, at, route.cells[i]);
        if (at == NO_NODE) {
            return false;
        }
        work->band.items[i] = at;
    }
    work->band.count = route.count;
    return true;
}

static bool start_band(centring *work, bmpway_region route) {
    if (!plane_get(work->graph->fits, route.cells[0])) {
        return false;
    }
    node_range starts = lattice_nodes(work->graph, route.cells[0]);
    while (starts.begin < starts.end && !follow_route(work, route, starts.begin)) {
        starts.begin += TILE_CELLS;
    }
    return starts.begin < starts.end;
}

static bool is_in_band(const centring *work, node at) {
    return at != NO_NODE && state_of(work, at)->mark == IN_BAND;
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
static bool widen_at(centring *work, node at) {
    float room = state_of(work, at)->room;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        node next = lattice_step(work->graph, at, side);
        if (next == NO_NODE || (room >= ENOUGH_ROOM && state_of(work, next)->mark != UPHILL)) {
            continue;
        }
        band_node *state = measure(work, next);
        if (!state) {
            return false;
        }
        if (state->mark == MEASURED && state->room > room) {
            state->mark = UPHILL;
        }
        if (state->mark == UPHILL && touches_band_once(work, next)) {
            state->mark = IN_BAND;
            if (!LIST_PUSH(&work->band, next)) {
                return false;
            }
        }
    }
    return true;
}

static bool widen_band(centring *work) {
    for (size_t i = 0; i < work->band.count; i++) {
        band_node *state = measure(work, work->band.items[i]);
        if (!state) {
            return false;
        }
        state->mark = IN_BAND;
    }
    for (size_t i = 0; i < work->band.count; i++) {
        if (!widen_at(work, work->band.items[i])) {
            return false;
        }
    }
    return true;
}

static void queue_node(centring *work, node at, double cost, bmpway_direction onward) {
    state_of(work, at)->mark = (uint8_t)(QUEUED + onward);
    state_of(work, at)->cost = cost;
    heap_push(&work->queue, at, cost);
}

/* From the route's last node until its first is settled. Each half of a step has its own cell's weight. The weight of
 * the mean room would be far less, and make a step away from a wall and back cheaper than one along it. */
static bool search_band(centring *work, node first, node last) {
    queue_node(work, last, 0, BMPWAY_NOWHERE);
    while (state_of(work, first)->mark < SETTLED && !work->queue.overflowed) {
        node at = heap_pop(&work->queue).at;
        band_node *here = state_of(work, at);
        if (here->mark >= SETTLED) {
            continue;
        }
        here->mark += SETTLED - QUEUED;
        bmpway_point cell = lattice_cell(work->graph, at);
        for (bmpway_direction direction = BMPWAY_EAST; direction < work->graph->moves; direction++) {
            node next = lattice_step(work->graph, at, direction);
            const band_node *there = next == NO_NODE ? here : state_of(work, next);
            if (there->mark < IN_BAND || there->mark >= SETTLED) {
                continue;
            }
            double weight = (centring_weight(here->room) + centring_weight(there->room)) / 2;
            double cost = here->cost + weight * edge_length(&work->graph->costs, cell, direction);
            if (there->mark == IN_BAND || cost < there->cost) {
                queue_node(work, next, cost, opposite(direction));
            }
        }
    }
    return !work->queue.overflowed;
}

static bool read_off(const centring *work, node at, cell_list *moved) {
    while (LIST_PUSH(moved, lattice_cell(work->graph, at))) {
        bmpway_direction onward = (bmpway_direction)(state_of(work, at)->mark - SETTLED);
        if (onward == BMPWAY_NOWHERE) {
            return true;
        }
        at = lattice_step(work->graph, at, onward);
    }
    return false;
}

static bmpway_status move_route(centring *work, bmpway_region route, cell_list *moved, bmpway_error *error) {
    work->slots = calloc(lattice_tile_count(work->graph), sizeof *work->slots);
    if (!work->slots || !LIST_PUSH(&work->tiles, (band_tile){0}) || !LIST_RESERVE(&work->band, route.count)) {
        return FAIL_NO_MEMORY(error);
    }
    if (!start_band(work, route)) {
        return FAIL(error, BMPWAY_INVALID, "the route breaks the field's rules; centre one that was traced on it");
    }
    node first = work->band.items[0];
    node last = work->band.items[route.count - 1];
    bool is_done = widen_band(work) && search_band(work, first, last) && read_off(work, first, moved);
    return is_done ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status centre_in_band(const lattice *graph, const wall_map *walls, bmpway_region route, cell_list *moved,
                             bmpway_error *error) {
    centring work = {.graph = graph, .walls = walls};
    bmpway_status status = move_route(&work, route, moved, error);
    free(work.slots);
    free(work.tiles.items);
    free(work.band.items);
    frontier_release(&work.queue);
    return status;
}
