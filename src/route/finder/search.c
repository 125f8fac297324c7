/* Both ends climb the hierarchy. A shortest route passes a corner that both have reached, or else crosses the core from
 * an entry of the one to an entry of the other: by the core table if there is one, and otherwise by A*. */
#include "route/finder/search.h"

#include "route/finder/legs.h"

/* The effort of queueing a corner and visiting it. */
enum { QUEUE_EFFORT = 16 };

/* The first look from each end reaches this many cells farther than the other end is. */
enum { SPARE_REACH = 32 };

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
    return row[search->graph.corners[entry].slot] + search->target.labels.items[entry].distance;
}

static void cross_by_table(corner_search *search) {
    const corner_graph *graph = &search->graph;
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
        const double *row = core_table_row(&search->table, &graph->corners[in]);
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
        const double *row = core_table_row(&search->table, &graph->corners[best]);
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
    const corner *at = &search->graph.corners[number];
    if (at->is_contracted) {
        return; /* by a stale link */
    }
    offer_route(search, number, number, distance + label_distance(&search->target.labels, number));
    double heuristic = direct_length(&search->graph.map, at->at, goal->at);
    if (search->landmarks.distances) {
        double by_landmarks = landmark_heuristic(&search->landmarks, number, &goal->bounds);
        heuristic = MAX(heuristic, by_landmarks);
    }
    if (distance + heuristic < search->length) {
        heap_push(&search->queue, number, distance + heuristic * TIE_BREAKER);
        search->effort += QUEUE_EFFORT;
    }
}

static bool expand(corner_search *search, const search_goal *goal, uint32_t number) {
    corner_graph *graph = &search->graph;
    label_set *labels = &search->start.labels;
    const corner *at = &graph->corners[number];
    if (!at->is_linked && !graph_link(graph, number)) {
        return false;
    }
    corner_label label = labels->items[number];
    heading_range exits = taut_exits(&graph->map, at->barriers, label.arrival);
    for (taut_links taut = taut_links_of(graph, at, exits); next_taut_link(&taut);) {
        double distance = label.distance + taut.link->length;
        if (lower_label(labels, taut.link, distance, number)) {
            queue_corner(search, goal, taut.link->to, distance);
        }
    }
    search->effort += at->count;
    return true;
}

static bool cross_by_astar(corner_search *search) {
    label_set *labels = &search->start.labels;
    frontier *queue = &search->queue;
    search_goal goal = {.at = place_of_cell(&search->graph.map, search->target.cell)};
    if (search->landmarks.distances) {
        goal.bounds = landmarks_bound(&search->landmarks, &search->target.labels);
    }
    bool is_sound = frontier_reset(queue, false, 0, 0);
    for (size_t i = 0; i < labels->entries.count && search->target.labels.entries.count; i++) {
        queue_corner(search, &goal, labels->entries.items[i], labels->items[labels->entries.items[i]].distance);
    }
    while (is_sound && queue->heap.count && queue->heap.items[0].distance < search->length) {
        uint32_t number = heap_pop(queue).at;
        is_sound = !visit_label(labels, number) || expand(search, &goal, number);
    }
    return is_sound && !queue->overflowed;
}

/* Lowers the search's length to that of any shorter route between its ends' legs. */
static bool search_graph(corner_search *search) {
    if (!labels_climb(&search->start.labels, &search->graph, &search->start.legs, search->length) ||
        !labels_climb(&search->target.labels, &search->graph, &search->target.legs, search->length)) {
        return false;
    }
    meet(search);
    if (search->table.distances) {
        cross_by_table(search);
        return true;
    }
    return cross_by_astar(search);
}

static bool look_from(corner_search *search, search_end *end, int32_t reach, bool *is_clipped) {
    bool has_looked = graph_legs_from(&search->graph, end->cell, reach, &search->scratch, &end->legs);
    *is_clipped |= search->scratch.view.is_clipped;
    return has_looked;
}

/* Two near cells in a wide plain should not pay for a look at all of it. So the ends look only so far, which serves
 * if it gives a route shorter than any that goes beyond their reach and back. */
static bool search_outward(corner_search *search, double direct, double too_long) {
    if (!graph_survey(&search->graph)) {
        return false;
    }
    for (int32_t reach = (int32_t)direct + SPARE_REACH; search->start.last == NO_CORNER; reach *= 4) {
        bool is_clipped = false;
        if (!look_from(search, &search->start, reach, &is_clipped) ||
            !look_from(search, &search->target, reach, &is_clipped)) {
            return false;
        }
        double bound = search->length = is_clipped ? MIN(too_long, 2.0 * reach - direct) : too_long;
        if (!search_graph(search)) {
            return false;
        }
        if (search->start.last == NO_CORNER && bound == too_long) {
            search->length = INFINITY;
            break;
        }
    }
    return true;
}

bool search_between(corner_search *search, bmpway_point from, bmpway_point to, double longest) {
    const corner_map *map = &search->graph.map;
    double direct = direct_length(map, place_of_cell(map, from), place_of_cell(map, to));
    search->start.cell = from;
    search->target.cell = to;
    search->start.last = search->target.last = NO_CORNER;
    search->length = direct;
    double too_long = longest + 1; /* with room for the tie-breaker */
    if (direct <= longest && !leg_is_open(map, from, to) && !search_outward(search, direct, too_long)) {
        return false;
    }
    search->length = search->length <= longest ? search->length : INFINITY;
    return true;
}

void search_release(corner_search *search) {
    graph_release(&search->graph);
    block_release(&search->landmarks.memory);
    block_release(&search->table.memory);
    free(search->start.legs.items);
    free(search->target.legs.items);
    labels_release(&search->start.labels);
    labels_release(&search->target.labels);
    frontier_release(&search->queue);
    lookout_release(&search->scratch);
    free(search->ahead.items);
}
