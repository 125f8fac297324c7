#include "wave/one_cost.h"

#include "base/runs.h"

/* It counts to the end, so that the loop becomes vectors. */
static bool all_equal(const float *costs, int32_t count, float cost) {
    int32_t equal = 0;
    for (int32_t i = 0; i < count; i++) {
        equal += costs[i] == cost;
    }
    return equal == count;
}

double shared_cost(const lattice *graph) {
    float cost = 0;
    for (int32_t y = 0; graph->costs.cells && y < graph->fits->height; y++) {
        for (span run = {.y = y}; next_span(graph->fits, &run, graph->fits->width);) {
            const float *costs = cost_at(&graph->costs, (bmpway_point){run.begin, y});
            cost = cost > 0 ? cost : costs[0];
            if (!all_equal(costs, run.end - run.begin, cost)) {
                return 0;
            }
        }
    }
    return cost > 0 ? cost : 1;
}

/* The greatest length whose product with the cost, once rounded, is at most `distance`. */
static double length_within(double distance, double cost) {
    double length = nextafter(distance / cost, INFINITY);
    while (length * cost > distance) {
        length = nextafter(length, 0);
    }
    return length;
}

bmpway_status build_at_cost(bmpway_field *field, const bmpway_search *search, double cost, bmpway_error *error) {
    const double max_distance = field->rules.max_distance;
    bmpway_search in_lengths = *search;
    field->rules.max_distance = in_lengths.rules.max_distance = length_within(max_distance, cost);
    field->unit_cost = 1;
    bmpway_status status = field->kind->build(field, &in_lengths, error);
    field->rules.max_distance = max_distance;
    field->unit_cost = cost;
    return status;
}
