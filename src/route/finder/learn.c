#include "route/finder/learn.h"

/* The effort that preparation gets for each unit that searches take. */
#define LEAST_RATE 0.75
#define GREATEST_RATE 32.0
#define CELLS_PER_UNIT 8.0
#define CHAIN_RATE 8.0
#define QUERIES_PER_UNIT 6.0

/* The cells that a survey of the corners reads for each unit of effort. */
enum { SURVEY_CELLS = 4 };

/* A first guess at the effort of linking a corner. */
enum { LINK_EFFORT = 70 };

/* About the effort, for each corner of the core, of measuring it from the landmarks. */
enum { LANDMARK_EFFORT = 400 };

/* The fewer the corners, the more a search of the graph saves over one of the cells, and the more can be spared. And
 * the nearer the graph is to a chain, with two links a corner, the more its contraction gains. Neither holds on a plain
 * with scattered barriers, where A* runs almost straight. A high rate is a bet that more queries will come, so it also
 * needs many to have come. */
static uint64_t earned_by(const corner_graph *graph, workload work) {
    double by_cells = (double)box_area(plane_box(graph->map.open)) / (graph->map.count + 1.0) / CELLS_PER_UNIT - 1;
    double sparsity = 2 * (double)graph->linked_count / ((double)graph->leg_count + 1);
    double rate = MAX(by_cells, CHAIN_RATE * sparsity * sparsity * sparsity);
    rate = MIN(rate, (double)work.queries / QUERIES_PER_UNIT);
    return (uint64_t)((double)work.effort * MIN(MAX(rate, LEAST_RATE), GREATEST_RATE));
}

/* Links are of little use until every corner has them. So linking goes on only while half of it has been earned, by an
 * estimate from the corners that it has done. */
static bool link_if_earned(corner_graph *graph, uint64_t limit) {
    while (!graph->is_complete && !graph->is_too_large && graph->effort < limit) {
        uint64_t per_corner = (graph->effort + LINK_EFFORT) / (graph->linked_count + 1);
        if (limit < per_corner * graph->map.count / 2) {
            break;
        }
        if (!graph_survey(graph) || !graph_link_until(graph, MIN(limit, 2 * graph->effort + LINK_EFFORT))) {
            return false;
        }
    }
    return true;
}

bool learn(prepared_graph *prepared, workload work) {
    corner_graph *graph = &prepared->graph;
    bool is_early = work.effort < (uint64_t)box_area(plane_box(graph->map.open)) / SURVEY_CELLS;
    if (is_early || prepared->table.distances) {
        return true;
    }
    if (!corners_find(&graph->map)) {
        return false;
    }
    uint64_t earned = earned_by(graph, work);
    uint64_t before = graph->effort;
    uint64_t limit = before + (earned - MIN(earned, prepared->invested));
    bool is_sound =
        link_if_earned(graph, limit) && (!graph->is_complete || contract_until(graph, &prepared->contraction, limit));
    prepared->invested += graph->effort - before;
    if (!is_sound || !graph->is_complete) {
        return is_sound;
    }
    if (prepared->contraction.is_finished && graph->core_size <= CORE_TABLE_LIMIT) {
        return core_table_fill(&prepared->table, graph);
    }
    if (!prepared->landmarks.distances && work.effort > LANDMARK_EFFORT * (uint64_t)graph->core_size) {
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
