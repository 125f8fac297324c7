/* A grid's costs. */
#include "base/fail.h"
#include "grid/grid.h"
#include "grid/tiling.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* The rows have a rim of one cell before and a whole tile after. It holds zeros, and no open edge leads there. */
static bool make_costs(bmpway_grid *grid) {
    cost_map *costs = &grid->costs;
    size_t stride = (size_t)grid->free.width + 1 + TILE_SIDE;
    size_t rows = (size_t)grid->free.height + 1 + TILE_SIDE;
    float *first = block_reserve(&costs->memory, stride * rows, sizeof *first);
    if (!first) {
        return false;
    }
    costs->stride = stride;
    costs->cells = first + stride + 1;
    costs->least = FLT_MAX;
    costs->sum = 0;
    return true;
}

bool grid_copy_costs(const bmpway_grid *grid, bmpway_grid *copy) {
    if (!grid_has_costs(grid)) {
        return true;
    }
    if (!make_costs(copy)) {
        return false;
    }
    memcpy(copy->costs.cells, grid->costs.cells, grid->costs.stride * (size_t)grid->free.height * sizeof(float));
    copy->costs.least = grid->costs.least;
    copy->costs.sum = grid->costs.sum;
    return true;
}

static bool is_cost(float cost) {
    return cost >= 0 && cost <= FLT_MAX;
}

static bmpway_status refuse_cost(bmpway_point cell, float cost, bmpway_error *error) {
    return FAIL(error, BMPWAY_INVALID, "the cost of %d,%d is %g; a cost is a finite number, or 0 for a barrier", cell.x,
                cell.y, (double)cost);
}

/* Stores `count` costs from `first` on, in one row. */
static void put_costs(bmpway_grid *grid, bmpway_point first, const float *costs, int32_t count) {
    float *stored = cost_at(&grid->costs, first);
    float least = grid->costs.least;
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        stored[i] = costs[i];
        if (costs[i] == 0) {
            plane_put(&grid->free, (bmpway_point){first.x + i, first.y}, false);
            grid->revision++;
            stored[i] = 1;
        }
        least = MIN(least, stored[i]);
        sum += stored[i];
    }
    grid->costs.least = least;
    grid->costs.sum += sum;
}

bmpway_status bmpway_grid_set_costs(bmpway_grid *grid, const float *costs, bmpway_error *error) {
    if (!costs) {
        block_release(&grid->costs.memory);
        grid->costs = (cost_map){0};
        return BMPWAY_OK;
    }
    size_t width = (size_t)grid->free.width;
    for (size_t i = 0; i < width * (size_t)grid->free.height; i++) {
        if (!is_cost(costs[i])) {
            return refuse_cost((bmpway_point){(int32_t)(i % width), (int32_t)(i / width)}, costs[i], error);
        }
    }
    if (!make_costs(grid)) {
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < grid->free.height; y++) {
        put_costs(grid, (bmpway_point){0, y}, costs + (size_t)y * width, grid->free.width);
    }
    return BMPWAY_OK;
}

static bool make_unit_costs(bmpway_grid *grid) {
    if (!make_costs(grid)) {
        return false;
    }
    for (size_t i = 0; i < grid->costs.stride * (size_t)grid->free.height; i++) {
        grid->costs.cells[i] = 1;
    }
    grid->costs.least = 1;
    grid->costs.sum = (double)grid->free.width * grid->free.height;
    return true;
}

bmpway_status bmpway_grid_set_cost(bmpway_grid *grid, bmpway_point cell, float cost, bmpway_error *error) {
    TRY(grid_check_inside(grid, cell, error));
    if (!is_cost(cost)) {
        return refuse_cost(cell, cost, error);
    }
    if (!grid_has_costs(grid) && !make_unit_costs(grid)) {
        return FAIL_NO_MEMORY(error);
    }
    grid->costs.sum -= *cost_at(&grid->costs, cell);
    put_costs(grid, cell, &cost, 1);
    return BMPWAY_OK;
}

double bmpway_grid_step_length(const bmpway_grid *grid, bmpway_point from, bmpway_point to) {
    if (!plane_contains(&grid->free, from) || !plane_contains(&grid->free, to)) {
        return INFINITY;
    }
    for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        bmpway_point next = bmpway_neighbour(from, direction);
        if (next.x == to.x && next.y == to.y) {
            return grid_step_length(grid, from, direction);
        }
    }
    return INFINITY;
}
