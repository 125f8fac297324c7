#include "route/segment.h"

#include "base/sight.h"

typedef struct {
    const cost_map *costs;
    double share; /* of the segment, that `sum` is for */
    double sum;
} cost_integral;

static bool add_cell(void *user, bmpway_point cell, bmpway_direction side, double share) {
    (void)side;
    cost_integral *integral = user;
    integral->sum += *cost_at(integral->costs, cell) * (share - integral->share);
    integral->share = share;
    return true;
}

double segment_cost(const cost_map *costs, bmpway_point from, bmpway_point to) {
    double length = vertex_distance(centre_of(from), centre_of(to));
    if (!costs->cells) {
        return length;
    }
    cost_integral integral = {costs, 0, 0};
    segment_passes(from, to, add_cell, &integral);
    add_cell(&integral, to, BMPWAY_NOWHERE, 1);
    return length * integral.sum;
}

double polyline_cost(const cost_map *costs, bmpway_region bends) {
    double sum = 0;
    for (size_t i = 1; i < bends.count; i++) {
        sum += segment_cost(costs, bends.cells[i - 1], bends.cells[i]);
    }
    return sum;
}
