/* A pinch has several nodes but only one direction. A node is *served* if a walker on it can follow the directions all
 * the way to a base, and each cell's direction must lead from one of its nodes to a served one.
 *
 * The first pass takes the pinches in order of distance, and the cells that come after a node that is not served. It
 * gives each a shortest step to a served node if it has one. The cells that have none are stranded, and the second pass
 * spreads into them from the served nodes round them, by any step. */
#include "wave/detours.h"

#include "wave/way_back.h"

#include <stdlib.h>

/* A node that was never judged is served if it is reached. One that is OVERDUE had no served neighbour at its turn in
 * the second pass. */
enum { UNJUDGED, SERVED, QUEUED, NOT_SERVED, OVERDUE };

enum { STRANDED = 1 + BMPWAY_NOWHERE };

typedef struct {
    const bmpway_field *field;
    const lattice *graph;
    uint8_t *detours;
    uint8_t *verdicts;  /* for each node */
    cell_list stranded; /* in order of distance */
    frontier queue;
} detour_search;

static uint8_t *detour_at(const detour_search *work, bmpway_point cell) {
    return work->detours + (size_t)cell.y * (size_t)work->field->reached.width + (size_t)cell.x;
}

static double distance_of(const detour_search *work, node at) {
    return node_distance(&work->field->store, at);
}

static bool is_served(const detour_search *work, node at) {
    return at != NO_NODE && (work->verdicts[at] ? work->verdicts[at] == SERVED : distance_of(work, at) < INFINITY);
}

/* A hook is asked only about shortest steps, so no others are known to be allowed. */
static node step_from(const detour_search *work, node at, bmpway_point cell, bmpway_direction direction,
                      bool is_shortest) {
    if (is_shortest || work->field->may_refuse_steps) {
        return distance_of(work, at) < INFINITY ? step_back(work->field, at, cell, direction) : NO_NODE;
    }
    return lattice_step(work->graph, at, direction);
}

/* The direction of a shortest step that serves the most of a cell's nodes at `distance`; of several, the first. */
static bmpway_direction best_shortest_step(const detour_search *work, bmpway_point cell, double distance) {
    node_range nodes = lattice_nodes(work->graph, cell);
    bmpway_direction best = BMPWAY_NOWHERE;
    int most = 0;
    for (bmpway_direction direction = BMPWAY_EAST; direction < work->graph->moves; direction++) {
        int served = 0;
        for (node at = nodes.begin; at < nodes.end; at += TILE_CELLS) {
            served += distance_of(work, at) == distance && is_served(work, step_from(work, at, cell, direction, true));
        }
        best = served > most ? direction : best;
        most = MAX(most, served);
    }
    return best;
}

/* Queues the ordinary cells that may have counted on a node. */
static void queue_successors(detour_search *work, node at, bmpway_point cell) {
    for (bmpway_direction direction = BMPWAY_EAST; direction < work->graph->moves; direction++) {
        node next = lattice_step(work->graph, at, direction);
        if (!is_pinch_node(work->graph, next) && !work->verdicts[next] && distance_of(work, next) < INFINITY &&
            step_back(work->field, next, bmpway_neighbour(cell, direction), opposite(direction)) == at) {
            work->verdicts[next] = QUEUED;
            heap_push(&work->queue, next, distance_of(work, next));
        }
    }
}

static bool judge_cell(detour_search *work, bmpway_point cell, double distance) {
    bmpway_direction direction = best_shortest_step(work, cell, distance);
    *detour_at(work, cell) = (uint8_t)(1 + direction);
    node_range nodes = lattice_nodes(work->graph, cell);
    for (node at = nodes.begin; at < nodes.end; at += TILE_CELLS) {
        bool is_kept = direction != BMPWAY_NOWHERE && is_served(work, step_from(work, at, cell, direction, true));
        work->verdicts[at] = is_kept ? SERVED : NOT_SERVED;
        if (!is_kept && distance_of(work, at) < INFINITY) {
            queue_successors(work, at, cell);
        }
    }
    return direction != BMPWAY_NOWHERE || LIST_PUSH(&work->stranded, cell);
}

static bool keep_shortest_steps(detour_search *work) {
    for (node at = work->graph->tiles.count * TILE_CELLS; at < lattice_tile_count(work->graph) * TILE_CELLS; at++) {
        double distance = distance_of(work, at);
        if (distance > 0 && distance < INFINITY && at == nearest_node(work->field, lattice_cell(work->graph, at))) {
            heap_push(&work->queue, at, distance);
        }
    }
    while (work->queue.heap.count) {
        heap_entry nearest = heap_pop(&work->queue);
        bmpway_point cell = lattice_cell(work->graph, nearest.at);
        if (!judge_cell(work, cell, nearest.distance)) {
            return false;
        }
    }
    return true;
}

/* The step from a node to a served one that leaves the least to go, or BMPWAY_NOWHERE. */
static bmpway_direction best_step(const detour_search *work, node at, bmpway_point cell) {
    bmpway_direction best = BMPWAY_NOWHERE;
    double least = INFINITY;
    for (bmpway_direction direction = BMPWAY_EAST; direction < work->graph->moves; direction++) {
        node next = step_from(work, at, cell, direction, false);
        if (is_served(work, next)) {
            double length = distance_of(work, next) + edge_length(&work->graph->costs, cell, direction);
            best = best == BMPWAY_NOWHERE || length < least ? direction : best;
            least = MIN(least, length);
        }
    }
    return best;
}

static void rescue_cell(detour_search *work, bmpway_point cell, bmpway_direction onward) {
    *detour_at(work, cell) = (uint8_t)(1 + onward);
    node_range nodes = lattice_nodes(work->graph, cell);
    for (node at = nodes.begin; at < nodes.end; at += TILE_CELLS) {
        if (!is_served(work, step_from(work, at, cell, onward, false))) {
            continue;
        }
        work->verdicts[at] = SERVED;
        for (bmpway_direction direction = BMPWAY_EAST; direction < work->graph->moves; direction++) {
            node next = lattice_step(work->graph, at, direction);
            if (next != NO_NODE && work->verdicts[next] == OVERDUE) {
                work->verdicts[next] = QUEUED;
                heap_push(&work->queue, next, distance_of(work, next));
            }
        }
    }
}

static void try_rescue(detour_search *work, node at, bmpway_point cell) {
    if (*detour_at(work, cell) != STRANDED) {
        return;
    }
    bmpway_direction onward = best_step(work, at, cell);
    if (onward == BMPWAY_NOWHERE) {
        work->verdicts[at] = OVERDUE;
    } else {
        rescue_cell(work, cell, onward);
    }
}

static void rescue_stranded(detour_search *work) {
    for (size_t i = 0; i < work->stranded.count; i++) {
        bmpway_point cell = work->stranded.items[i];
        try_rescue(work, nearest_node(work->field, cell), cell);
        for (node_range nodes = lattice_nodes(work->graph, cell); nodes.begin < nodes.end; nodes.begin += TILE_CELLS) {
            try_rescue(work, nodes.begin, cell);
        }
        while (work->queue.heap.count) {
            node at = heap_pop(&work->queue).at;
            try_rescue(work, at, lattice_cell(work->graph, at));
        }
    }
}

void *find_detours(const void *field) {
    detour_search work = {.field = field};
    work.graph = &work.field->graph;
    work.detours = calloc((size_t)work.field->reached.height, (size_t)work.field->reached.width);
    work.verdicts = calloc(lattice_tile_count(work.graph), TILE_CELLS);
    bool has_memory = work.detours && work.verdicts && keep_shortest_steps(&work);
    if (has_memory) {
        rescue_stranded(&work);
    }
    if (!has_memory || work.queue.overflowed) {
        free(work.detours);
        work.detours = NULL;
    }
    free(work.verdicts);
    free(work.stranded.items);
    frontier_release(&work.queue);
    return work.detours;
}
