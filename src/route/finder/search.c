/* Both ends climb the hierarchy. A shortest route passes a corner that both have reached, or else crosses the core from
 * an entry of the one to an entry of the other: by the core table if there is one, and otherwise by A*. */
#include "route/finder/search.h"

/* The effort of queueing a corner and visiting it. */
enum { QUEUE_EFFORT = 16 };

/* The first bound on a route is the direct length plus the narrow slack, if A* has to look round as it goes. Otherwise
 * only the ends look, and it is twice the direct length plus the wide one. */
#define NARROW_SLACK 0.25
#define WIDE_SLACK 64.0

/* Among equal estimates, this puts first the corner that has least left to go. */
#define TIE_BREAKER (1 + 0x1p-44)

static inline void offer_route(corner_search *search, uint32_t start_side, uint32_t target_side, double length) {
    if (length < search->length) {
        search->length = length;
        search->start.last = start_side;
        search->target.last = target_side;
    }
}

static void meet(corner_search *search) {
    const label_set *target = &search->target.labels;
    for (size_t i = 0; i < target->reached.count; i++) {
        uint32_t number = target->reached.items[i];
        offer_route(search, number, number,
                    label_distance(&search->start.labels, number) + target->items[number].distance);
    }
}

/* The length to the target by way of one of its entries, from the corner whose row of the core table this is. */
static inline double length_onward(const corner_search *search, const double *row, uint32_t entry) {
    return row[search->graph->corners[entry].slot] + search->target.labels.items[entry].distance;
}

static void cross_by_table(corner_search *search) {
    const corner_graph *graph = search->graph;
    const label_set *start = &search->start.labels;
    const corner_list *exits = &search->target.labels.entries;
    place goal = place_of_cell(&graph->map, search->target.cell);
    uint32_t best = NO_CORNER;
    double shortest = search->length;
    for (size_t i = 0; i < start->entries.count; i++) {
        uint32_t in = start->entries.items[i];
        if (start->items[in].distance + direct_length(&graph->map, graph->corners[in].at, goal) >= shortest) {
            continue;
        }
        const double *row = core_table_row(search->table, &graph->corners[in]);
        double least = INFINITY;
        for (size_t j = 0; j < exits->count; j++) {
            double length = length_onward(search, row, exits->items[j]);
            least = MIN(least, length);
        }
        least += start->items[in].distance;
        best = least < shortest ? in : best;
        shortest = MIN(shortest, least);
    }
    for (size_t j = 0; best != NO_CORNER && j < exits->count; j++) {
        const double *row = core_table_row(search->table, &graph->corners[best]);
        offer_route(search, best, exits->items[j],
                    start->items[best].distance + length_onward(search, row, exits->items[j]));
    }
}

/* What the heuristic of A* knows of the target. */
typedef struct {
    place at;
    landmark_bounds bounds; /* if there are landmarks */
} search_goal;

static inline void queue_corner(corner_search *search, const search_goal *goal, uint32_t number, double distance) {
    const corner *at = &search->graph->corners[number];
    if (at->is_contracted) {
        return; /* by a stale link */
    }
    offer_route(search, number, number, distance + label_distance(&search->target.labels, number));
    double heuristic = direct_length(&search->graph->map, at->at, goal->at);
    if (search->landmarks->distances) {
        double by_landmarks = landmark_heuristic(search->landmarks, number, &goal->bounds);
        heuristic = MAX(heuristic, by_landmarks);
    }
    if (distance + heuristic < search->length) {
        heap_push(&search->queue, number, distance + heuristic * TIE_BREAKER);
        search->effort += QUEUE_EFFORT;
    } else {
        search->is_clipped = true;
    }
}

INLINE void follow_links(corner_search *search, const search_goal *goal, uint32_t number, taut_links taut) {
    double so_far = search->start.labels.items[number].distance;
    while (next_taut_link(&taut)) {
        if (lower_label(&search->start.labels, taut.link, so_far + taut.link->length, number)) {
            queue_corner(search, goal, taut.link->to, so_far + taut.link->length);
        }
    }
}

/* At any angle a corner can have hundreds of links. Until it has them, it looks only where this route could go on. */
static bool look_ahead(corner_search *search, const search_goal *goal, uint32_t number, heading_range exits) {
    horizon limit = {goal->at, search->length - search->start.labels.items[number].distance};
    link_list *legs = &search->legs;
    if (!graph_legs_onward(search->graph, number, exits, limit, &search->scratch, legs)) {
        return false;
    }
    search->is_clipped |= search->scratch.view.is_clipped;
    search->effort += look_effort(&search->scratch.view);
    if (legs->count) {
        follow_links(search, goal, number, taut_links_in(legs->items, legs->count, exits));
    }
    return true;
}

static bool expand(corner_search *search, const search_goal *goal, uint32_t number) {
    const corner_graph *graph = search->graph;
    const corner *at = &graph->corners[number];
    unsigned barriers = graph->is_complete ? at->barriers : barriers_round(&graph->map, at->at);
    heading_range exits = taut_exits(&graph->map, barriers, search->start.labels.items[number].arrival);
    if (!graph->is_complete) {
        return look_ahead(search, goal, number, exits);
    }
    follow_links(search, goal, number, taut_links_in(links_of(graph, at), at->count, exits));
    search->effort += at->count;
    return true;
}

static bool cross_by_astar(corner_search *search) {
    label_set *labels = &search->start.labels;
    frontier *queue = &search->queue;
    search_goal goal = {.at = place_of_cell(&search->graph->map, search->target.cell)};
    if (search->landmarks->distances) {
        goal.bounds = landmarks_bound(search->landmarks, &search->target.labels);
    }
    bool is_sound = frontier_reset(queue, false, 0, 0);
    for (size_t i = 0; i < labels->entries.count && search->target.labels.entries.count; i++) {
        queue_corner(search, &goal, labels->entries.items[i], labels->items[labels->entries.items[i]].distance);
    }
    while (is_sound && queue->heap.count && queue->heap.items[0].distance < search->length) {
        uint32_t number = heap_pop(queue).at;
        is_sound = !visit_label(labels, number) || expand(search, &goal, number);
    }
    search->is_clipped |= queue->heap.count > 0;
    return is_sound && !queue->overflowed;
}

/* Lowers the search's length to that of any shorter route between its ends' legs. */
static bool search_graph(corner_search *search) {
    if (!labels_climb(&search->start.labels, search->graph, &search->start.legs, search->length) ||
        !labels_climb(&search->target.labels, search->graph, &search->target.legs, search->length)) {
        return false;
    }
    meet(search);
    if (search->table->distances) {
        cross_by_table(search);
        return true;
    }
    return cross_by_astar(search);
}

static bool look_from(corner_search *search, search_end *end, const search_end *other, double bound) {
    horizon limit = {place_of_cell(&search->graph->map, other->cell), bound};
    bool has_looked = graph_legs_from(search->graph, end->cell, limit, &search->scratch, &end->legs);
    search->is_clipped |= search->scratch.view.is_clipped;
    return has_looked;
}

/* A look costs less if it need only serve routes up to some length. So the search tries ever greater bounds, until it
 * finds a route within one, or the bound has hidden nothing. */
static bool search_outward(corner_search *search, double direct, double too_long) {
    if (!graph_survey(search->graph)) {
        return false;
    }
    bool looks_ahead = !search->graph->is_complete;
    for (double slack = looks_ahead ? NARROW_SLACK : direct + WIDE_SLACK;; slack *= 4) {
        double bound = MIN(direct + slack, too_long);
        search->is_clipped = false;
        if (!look_from(search, &search->start, &search->target, bound) ||
            !look_from(search, &search->target, &search->start, bound)) {
            return false;
        }
        bound = search->length = search->is_clipped || looks_ahead ? bound : too_long;
        if (!search_graph(search)) {
            return false;
        }
        if (search->start.last != NO_CORNER) {
            return true;
        }
        if (bound == too_long || !search->is_clipped) {
            search->length = INFINITY;
            return true;
        }
    }
}

bool search_between(corner_search *search, bmpway_point from, bmpway_point to, double longest) {
    const corner_map *map = &search->graph->map;
    double direct = direct_length(map, place_of_cell(map, from), place_of_cell(map, to));
    search->start.cell = from;
    search->target.cell = to;
    search->start.last = search->target.last = NO_CORNER;
    if (!search_outward(search, direct, longest + 1)) { /* with room for the tie-breaker */
        return false;
    }
    search->length = search->length <= longest ? search->length : INFINITY;
    return true;
}

void search_release(corner_search *search) {
    free(search->legs.items);
    free(search->start.legs.items);
    free(search->target.legs.items);
    labels_release(&search->start.labels);
    labels_release(&search->target.labels);
    frontier_release(&search->queue);
    lookout_release(&search->scratch);
    free(search->ahead.items);
}
