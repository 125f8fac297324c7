/* A grid's costs. */
#include "base/fail.h"
#include "grid/grid.h"
#include "grid/tiling.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* The rows have a rim of one cell before and a whole tile after. It holds zeros, and no open edge leads there. */
bool cost_map_make(cost_map *costs, const plane *cells) {
    size_t stride = (size_t)cells->width + 1 + TILE_SIDE;
    size_t rows = (size_t)cells->height + 1 + TILE_SIDE;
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
    if (!cost_map_make(&copy->costs, &copy->free)) {
        return false;
    }
    memcpy(copy->costs.cells, grid->costs.cells, grid->costs.stride * (size_t)grid->free.height * sizeof(float));
    copy->costs.least = grid->costs.least;
    copy->costs.sum = grid->costs.sum;
    return true;
}

/* Without branches, so that a loop over it becomes vectors. */
static bool is_cost(float cost) {
    return (cost >= 0) & (cost <= FLT_MAX);
}

/* Checks `count` costs from `first` on, in one row. */
static bmpway_status check_costs(bmpway_point first, const float *costs, int32_t count, bmpway_error *error) {
    int32_t sound = 0;
    for (int32_t i = 0; i < count; i++) {
        sound += is_cost(costs[i]);
    }
    for (int32_t i = 0; sound < count; i++) {
        if (!is_cost(costs[i])) {
            return FAIL(error, BMPWAY_INVALID, "the cost of %d,%d is %g; a cost is a finite number, or 0 for a barrier",
                        first.x + i, first.y, (double)costs[i]);
        }
    }
    return BMPWAY_OK;
}

typedef struct {
    double sum;
    float least;
} tally;

/* In several columns at once, since a single running sum could not become vectors. */
static tally tally_costs(const float *costs, int32_t count) {
    enum { COLUMNS = 16 };
    double sums[COLUMNS] = {0};
    float least[COLUMNS];
    tally total = {0, FLT_MAX};
    for (int i = 0; i < COLUMNS; i++) {
        least[i] = FLT_MAX;
    }
    for (int32_t first = 0; first < count; first += COLUMNS) {
        for (int32_t i = 0; i < MIN(COLUMNS, count - first); i++) {
            sums[i] += costs[first + i];
            least[i] = MIN(least[i], costs[first + i]);
        }
    }
    for (int i = 0; i < COLUMNS; i++) {
        total = (tally){total.sum + sums[i], MIN(total.least, least[i])};
    }
    return total;
}

/* Stores checked costs over cells whose own have been taken out of the sum. */
static void put_costs(bmpway_grid *grid, bmpway_point first, const float *costs, int32_t count) {
    float *stored = memcpy(cost_at(&grid->costs, first), costs, (size_t)count * sizeof *costs);
    tally total = tally_costs(stored, count);
    if (total.least == 0) {
        for (int32_t i = 0; i < count; i++) {
            if (stored[i] == 0) {
                plane_put(&grid->free, (bmpway_point){first.x + i, first.y}, false);
                stored[i] = 1;
            }
        }
        grid->revision++;
        total = tally_costs(stored, count);
    }
    grid->costs.least = MIN(grid->costs.least, total.least);
    grid->costs.sum += total.sum;
}

bmpway_status bmpway_grid_set_costs(bmpway_grid *grid, const float *costs, bmpway_error *error) {
    if (!costs) {
        block_release(&grid->costs.memory);
        grid->costs = (cost_map){0};
        return BMPWAY_OK;
    }
    int32_t width = grid->free.width;
    for (int32_t y = 0; y < grid->free.height; y++) {
        TRY(check_costs((bmpway_point){0, y}, costs + (ptrdiff_t)y * width, width, error));
    }
    if (!cost_map_make(&grid->costs, &grid->free)) {
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < grid->free.height; y++) {
        put_costs(grid, (bmpway_point){0, y}, costs + (ptrdiff_t)y * width, width);
    }
    return BMPWAY_OK;
}

static bool make_unit_costs(bmpway_grid *grid) {
    if (!cost_map_make(&grid->costs, &grid->free)) {
        return false;
    }
    for (size_t i = 0; i < grid->costs.stride * (size_t)grid->free.height; i++) {
        grid->costs.cells[i] = 1;
    }
    grid->costs.least = 1;
    grid->costs.sum = (double)grid->free.width * grid->free.height;
    return true;
}

static bmpway_status replace_costs(bmpway_grid *grid, bmpway_point first, const float *costs, int32_t count,
                                   bmpway_error *error) {
    TRY(grid_check_inside(grid, first, error));
    TRY(check_costs(first, costs, count, error));
    if (!grid_has_costs(grid) && !make_unit_costs(grid)) {
        return FAIL_NO_MEMORY(error);
    }
    grid->costs.sum -= tally_costs(cost_at(&grid->costs, first), count).sum;
    put_costs(grid, first, costs, count);
    return BMPWAY_OK;
}

bmpway_status bmpway_grid_set_cost_row(bmpway_grid *grid, int32_t y, const float *costs, bmpway_error *error) {
    return replace_costs(grid, (bmpway_point){0, y}, costs, grid->free.width, error);
}

bmpway_status bmpway_grid_set_cost(bmpway_grid *grid, bmpway_point cell, float cost, bmpway_error *error) {
    return replace_costs(grid, cell, &cost, 1, error);
}

bool bmpway_grid_has_costs(const bmpway_grid *grid) {
    return grid_has_costs(grid);
}

float bmpway_grid_cost(const bmpway_grid *grid, bmpway_point cell) {
    if (!plane_contains(&grid->free, cell)) {
        return 0;
    }
    return grid_has_costs(grid) ? *cost_at(&grid->costs, cell) : 1;
}

void bmpway_grid_cost_row(const bmpway_grid *grid, int32_t y, float *costs) {
    for (int32_t x = 0; x < grid->free.width; x++) {
        costs[x] = bmpway_grid_cost(grid, (bmpway_point){x, y});
    }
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
