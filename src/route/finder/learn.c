#include "route/finder/learn.h"

/* The effort that preparation gets for each unit that searches take. */
#define LEAST_RATE 0.75
#define GREATEST_RATE 32.0
#define CELLS_PER_UNIT 8.0
#define CHAIN_RATE 8.0

/* The cells that a survey of the corners reads for each unit of effort. */
enum { SURVEY_CELLS = 4 };

/* About the effort, for each corner of the core, of measuring it from the landmarks. */
enum { LANDMARK_EFFORT = 400 };

/* The fewer the corners, the more a search of the graph saves over one of the cells, and the more can be spared. And
 * the nearer the graph is to a chain, with two links a corner, the more its contraction gains. Neither holds on a plain
 * with scattered barriers, where A* runs almost straight. */
static uint64_t earned_by(const corner_graph *graph, uint64_t searched) {
    double by_cells = (double)box_area(plane_box(graph->map.open)) / (graph->map.count + 1.0) / CELLS_PER_UNIT - 1;
    double sparsity = 2 * (double)graph->linked_count / ((double)graph->leg_count + 1);
    double rate = MAX(by_cells, CHAIN_RATE * sparsity * sparsity * sparsity);
    return (uint64_t)((double)searched * MIN(MAX(rate, LEAST_RATE), GREATEST_RATE));
}

bool learn(prepared_graph *prepared, uint64_t searched) {
    corner_graph *graph = &prepared->graph;
    if (!graph->corners && searched >= (uint64_t)box_area(plane_box(graph->map.open)) / SURVEY_CELLS &&
        !graph_survey(graph)) {
        return false;
    }
    if (!graph->corners || prepared->table.distances) {
        return true;
    }
    uint64_t earned = earned_by(graph, searched);
    uint64_t before = graph->effort;
    uint64_t limit = before + (earned - MIN(earned, prepared->invested));
    bool is_sound =
        graph_link_until(graph, limit) && (!graph->is_complete || contract_until(graph, &prepared->contraction, limit));
    prepared->invested += graph->effort - before;
    if (!is_sound || !graph->is_complete) {
        return is_sound;
    }
    if (prepared->contraction.is_finished && graph->core_size <= CORE_TABLE_LIMIT) {
        return core_table_fill(&prepared->table, graph);
    }
    if (!prepared->landmarks.distances && searched > LANDMARK_EFFORT * (uint64_t)graph->core_size) {
        return landmarks_place(&prepared->landmarks, graph);
    }
    return true;
}

void prepared_graph_release(prepared_graph *prepared) {
    graph_release(&prepared->graph);
    contraction_release(&prepared->contraction);
    block_release(&prepared->landmarks.memory);
    block_release(&prepared->table.memory);
}
