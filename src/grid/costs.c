/* A grid's costs. */
#include "base/fail.h"
#include "base/runs.h"
#include "grid/tally.h"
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

void grid_release_costs(bmpway_grid *grid) {
    block_release(&grid->costs.memory);
    block_release(&grid->tally_memory);
    plane_release(&grid->costless);
    grid->costs = (cost_map){0};
}

/* The costs are all 0 and not tallied. */
static bool make_costs(bmpway_grid *grid) {
    grid->tallies = block_reserve(&grid->tally_memory, 2 * tally_leaves(grid), sizeof *grid->tallies);
    bool is_made = grid->tallies && plane_make(&grid->costless, grid->free.width, grid->free.height) &&
                   cost_map_make(&grid->costs, &grid->free);
    if (!is_made) {
        grid_release_costs(grid);
    }
    return is_made;
}

bool grid_copy_costs(const bmpway_grid *grid, bmpway_grid *copy) {
    if (!grid_has_costs(grid)) {
        return true;
    }
    if (!make_costs(copy) || !plane_copy(&copy->costless, &grid->costless)) {
        return false;
    }
    memcpy(copy->costs.cells, grid->costs.cells, grid->costs.stride * (size_t)grid->free.height * sizeof(float));
    memcpy(copy->tallies, grid->tallies, 2 * tally_leaves(grid) * sizeof *grid->tallies);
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

/* Stores checked costs from `first` on, in one row of a grid with costs. */
static void put_costs(bmpway_grid *grid, bmpway_point first, const float *costs, int32_t count) {
    float *stored = cost_at(&grid->costs, first);
    int32_t begin = 0;
    while (begin < count && stored[begin] == costs[begin]) {
        begin++;
    }
    if (begin == count) {
        return;
    }
    while (stored[count - 1] == costs[count - 1]) {
        count--;
    }
    memcpy(stored + begin, costs + begin, (size_t)(count - begin) * sizeof *costs);
    box changed = {first.x + begin, first.y, first.x + count, first.y + 1};
    tally_row(grid, changed);
    grid_note_edit(grid, changed);
    grid->cost_revision = grid->revision;
}

void grid_override_costs(bmpway_grid *grid, int32_t y, size_t i, uint64_t cells, uint64_t free_cells) {
    plane_row(&grid->costless, y)[i] &= ~cells;
    for (uint64_t freed = free_cells & ~plane_row(&grid->free, y)[i]; freed; freed &= freed - 1) {
        bmpway_point cell = {(int32_t)i * 64 + __builtin_ctzll(freed), y};
        if (*cost_at(&grid->costs, cell) == 0) {
            put_costs(grid, cell, &(float){1}, 1);
        }
    }
}

static void note_edit_everywhere(bmpway_grid *grid) {
    grid->edits.everywhere = grid->cost_revision = ++grid->revision;
}

/* Gives a grid without costs these checked ones, or 1 for each cell if they are NULL. */
static bool add_costs(bmpway_grid *grid, const float *costs) {
    if (!make_costs(grid)) {
        return false;
    }
    for (int32_t y = 0, width = grid->free.width; y < grid->free.height; y++) {
        float *row = cost_at(&grid->costs, (bmpway_point){0, y});
        for (int32_t x = 0; x < width; x++) {
            row[x] = costs ? costs[(ptrdiff_t)y * width + x] : 1;
        }
        tally_row(grid, (box){0, y, width, y + 1});
    }
    note_edit_everywhere(grid);
    return true;
}

static void remove_costs(bmpway_grid *grid) {
    if (grid_has_costs(grid)) {
        plane_add(&grid->free, &grid->costless);
        grid_release_costs(grid);
        note_edit_everywhere(grid);
    }
}

bmpway_status bmpway_grid_set_costs(bmpway_grid *grid, const float *costs, bmpway_error *error) {
    if (!costs) {
        remove_costs(grid);
        return BMPWAY_OK;
    }
    int32_t width = grid->free.width;
    for (int32_t y = 0; y < grid->free.height; y++) {
        TRY(check_costs((bmpway_point){0, y}, costs + (ptrdiff_t)y * width, width, error));
    }
    if (!grid_has_costs(grid)) {
        return add_costs(grid, costs) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < grid->free.height; y++) {
        put_costs(grid, (bmpway_point){0, y}, costs + (ptrdiff_t)y * width, width);
    }
    return BMPWAY_OK;
}

static bmpway_status replace_costs(bmpway_grid *grid, bmpway_point first, const float *costs, int32_t count,
                                   bmpway_error *error) {
    TRY(grid_check_inside(grid, first, error));
    TRY(check_costs(first, costs, count, error));
    if (!grid_has_costs(grid) && !add_costs(grid, NULL)) {
        return FAIL_NO_MEMORY(error);
    }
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
