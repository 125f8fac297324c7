#include "route/finder/learn.h"

/* The effort that preparation gets for each unit that searches take. */
#define LEAST_RATE 0.75
#define GREATEST_RATE 32.0
#define CELLS_PER_UNIT 8.0
#define CHAIN_RATE 8.0

/* About the effort, for each corner of the core, of measuring it from the landmarks. */
enum { LANDMARK_EFFORT = 400 };

double cells_per_corner(const corner_graph *graph) {
    return (double)graph->map.open->width * graph->map.open->height / (graph->map.count + 1.0);
}

/* The fewer the corners, the more a search of the graph saves over one of the cells, and the more can be spared. And
 * the nearer the graph is to a chain, with two links a corner, the more its contraction gains. Neither holds on a plain
 * with scattered barriers, where A* runs almost straight. */
static uint64_t earned_by(const corner_graph *graph, uint64_t searched) {
    double by_cells = cells_per_corner(graph) / CELLS_PER_UNIT - 1;
    double sparsity = 2 * (double)graph->linked_count / ((double)graph->leg_count + 1);
    double rate = MAX(by_cells, CHAIN_RATE * sparsity * sparsity * sparsity);
    return (uint64_t)((double)searched * MIN(MAX(rate, LEAST_RATE), GREATEST_RATE));
}

bool learn(learner *state, corner_search *search, uint64_t searched) {
    corner_graph *graph = &search->graph;
    if (!graph->corners || search->table.distances) {
        return true;
    }
    uint64_t earned = earned_by(graph, searched);
    uint64_t before = graph->effort;
    uint64_t limit = before + (earned - MIN(earned, state->invested));
    bool is_sound =
        graph_link_until(graph, limit) && (!graph->is_complete || contract_until(graph, &state->contraction, limit));
    state->invested += graph->effort - before;
    if (!is_sound || !graph->is_complete) {
        return is_sound;
    }
    if (state->contraction.is_finished && graph->core_size <= CORE_TABLE_LIMIT) {
        return core_table_fill(&search->table, graph);
    }
    if (!search->landmarks.distances && searched > LANDMARK_EFFORT * (uint64_t)graph->core_size) {
        return landmarks_place(&search->landmarks, graph, &search->start.labels, &search->queue);
    }
    return true;
}
