#include "grid/clearance.h"

#include "base/distance.h"
#include "base/fail.h"

#include <math.h>

/* What a cell at the radius costs, over one that has all the clearance. */
enum { EXTRA_COST = 9 };

/* Fills in a row, and gives its sum. `own` is NULL on a grid without costs. */
static double weigh_row(float *row, const float *own, const distance_sweep *sweep, const bmpway_rules *rules) {
    double reach = rules->radius + rules->clearance;
    double sum = 0;
    for (int32_t x = 0; x < sweep->columns.free_cells->width; x++) {
        double cost = own ? own[x] : 1;
        double square = (double)sweep->squares[x];
        if (square < reach * reach && sweep->squares[x] != NO_BARRIER) {
            double nearness = 1 - MAX(sqrt(square) - rules->radius, 0) / rules->clearance;
            cost *= 1 + EXTRA_COST * nearness * nearness;
        }
        row[x] = (float)cost;
        sum += row[x];
    }
    return sum;
}

bmpway_status clearance_costs(cost_map *costs, const bmpway_grid *grid, const bmpway_rules *rules,
                              bmpway_error *error) {
    distance_sweep sweep = {0};
    bool has_memory = cost_map_make(costs, &grid->free) &&
                      distance_sweep_start(&sweep, &grid->free, false, rules->radius + rules->clearance);
    for (bmpway_point first = {0, 0}; has_memory && first.y < grid->free.height; first.y++) {
        distance_sweep_next(&sweep);
        const float *own = grid_has_costs(grid) ? cost_at(&grid->costs, first) : NULL;
        costs->sum += weigh_row(cost_at(costs, first), own, &sweep, rules);
    }
    distance_sweep_release(&sweep);
    if (!has_memory) {
        return FAIL_NO_MEMORY(error);
    }
    costs->least = grid_has_costs(grid) ? grid->costs.least : 1;
    if (!costs_add_up(costs)) {
        return FAIL_ABOUT(error, BMPWAY_LIMIT, BMPWAY_SETTING_CLEARANCE,
                          "a clearance takes these costs past the limit of a float, or of 2^51 times the least in all; "
                          "make the greatest of them smaller");
    }
    return BMPWAY_OK;
}
