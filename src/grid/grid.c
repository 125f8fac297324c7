/* A grid's cells and doors. */
#include "grid/grid.h"

#include "base/fail.h"
#include "grid/nearest.h"

#include <stdlib.h>

bmpway_status bmpway_grid_create(int32_t width, int32_t height, bmpway_grid **grid, bmpway_error *error) {
    *grid = NULL;
    TRY(check_map_size(width, height, error));
    bmpway_grid *made = calloc(1, sizeof *made);
    if (!made || !plane_make(&made->free, width, height) || !edits_make(&made->edits, plane_box(&made->free))) {
        bmpway_grid_destroy(made);
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < height; y++) {
        row_fill(plane_row(&made->free, y), 0, width, true);
    }
    *grid = made;
    return BMPWAY_OK;
}

bmpway_status bmpway_grid_from_bytes(int32_t width, int32_t height, const uint8_t *cells, size_t stride,
                                     bmpway_grid **grid, bmpway_error *error) {
    *grid = NULL;
    TRY(check_map_size(width, height, error));
    if (!cells || stride < (size_t)width) {
        return FAIL(error, BMPWAY_INVALID, "a grid needs bytes, in rows that start at least its width apart");
    }
    TRY(bmpway_grid_create(width, height, grid, error));
    for (int32_t y = 0; y < height; y++) {
        row_pack(plane_row(&(*grid)->free, y), cells + (size_t)y * stride, width, 1);
    }
    return BMPWAY_OK;
}

static bool copy_walls(const bmpway_grid *grid, bmpway_grid *copy) {
    copy->wall_count = grid->wall_count;
    return !grid_has_walls(grid) ||
           (plane_copy(&copy->west_walls, &grid->west_walls) && plane_copy(&copy->north_walls, &grid->north_walls));
}

bmpway_status bmpway_grid_copy(const bmpway_grid *grid, bmpway_grid **copy, bmpway_error *error) {
    bmpway_grid *made = calloc(1, sizeof *made);
    if (!made || !plane_copy(&made->free, &grid->free) || !edits_make(&made->edits, plane_box(&made->free)) ||
        !copy_walls(grid, made) || !grid_copy_costs(grid, made)) {
        bmpway_grid_destroy(made);
        *copy = NULL;
        return FAIL_NO_MEMORY(error);
    }
    *copy = made;
    return BMPWAY_OK;
}

void bmpway_grid_destroy(bmpway_grid *grid) {
    if (grid) {
        plane_release(&grid->free);
        plane_release(&grid->west_walls);
        plane_release(&grid->north_walls);
        grid_release_costs(grid);
        edits_release(&grid->edits);
        free(grid);
    }
}

int32_t bmpway_grid_width(const bmpway_grid *grid) {
    return grid->free.width;
}

int32_t bmpway_grid_height(const bmpway_grid *grid) {
    return grid->free.height;
}

bool bmpway_grid_contains(const bmpway_grid *grid, bmpway_point cell) {
    return plane_contains(&grid->free, cell);
}

bool bmpway_grid_is_free(const bmpway_grid *grid, bmpway_point cell) {
    return plane_get(&grid->free, cell);
}

bool bmpway_grid_nearest_free(const bmpway_grid *grid, bmpway_point cell, bmpway_point *nearest) {
    return plane_nearest(&grid->free, cell, nearest);
}

bmpway_status grid_check_inside(const bmpway_grid *grid, bmpway_point cell, bmpway_error *error) {
    const plane *cells = &grid->free;
    if (!plane_contains(cells, cell)) {
        return FAIL(error, BMPWAY_OUTSIDE, "%d,%d is outside the %dx%d map, whose cells run from 0,0 to %d,%d", cell.x,
                    cell.y, cells->width, cells->height, cells->width - 1, cells->height - 1);
    }
    return BMPWAY_OK;
}

bmpway_status grid_check_free(const bmpway_grid *grid, bmpway_point cell, bmpway_error *error) {
    TRY(grid_check_inside(grid, cell, error));
    if (plane_get(&grid->free, cell)) {
        return BMPWAY_OK;
    }
    bmpway_point nearest;
    if (error && plane_nearest(&grid->free, cell, &nearest)) {
        return FAIL(error, BMPWAY_BLOCKED, "%d,%d is a barrier; the nearest free cell is %d,%d", cell.x, cell.y,
                    nearest.x, nearest.y);
    }
    return FAIL(error, BMPWAY_BLOCKED, "%d,%d is a barrier, and so is every other cell", cell.x, cell.y);
}

/* Sets `cells` of word `i` of row `y` as they are in `free_cells`, and gives the box round those that changed. */
static box put_cells(bmpway_grid *grid, int32_t y, size_t i, uint64_t cells, uint64_t free_cells) {
    if (grid_has_costs(grid)) {
        grid_override_costs(grid, y, i, cells, free_cells);
    }
    uint64_t *word = plane_row(&grid->free, y) + i;
    uint64_t changed = (*word ^ free_cells) & cells;
    *word ^= changed;
    int32_t x = (int32_t)i * 64;
    return changed ? (box){x + __builtin_ctzll(changed), y, x + 64 - __builtin_clzll(changed), y + 1} : NO_BOX;
}

static void note_any_edit(bmpway_grid *grid, box changed) {
    if (!box_is_empty(changed)) {
        grid_note_edit(grid, changed);
    }
}

bmpway_status bmpway_grid_set_free(bmpway_grid *grid, bmpway_point cell, bool is_free, bmpway_error *error) {
    TRY(grid_check_inside(grid, cell, error));
    uint64_t bit = UINT64_C(1) << cell.x % 64;
    note_any_edit(grid, put_cells(grid, cell.y, (size_t)cell.x / 64, bit, is_free ? bit : 0));
    return BMPWAY_OK;
}

const uint64_t *bmpway_grid_row(const bmpway_grid *grid, int32_t y) {
    return plane_contains(&grid->free, (bmpway_point){0, y}) ? plane_row(&grid->free, y) : NULL;
}

bmpway_status bmpway_grid_set_row(bmpway_grid *grid, int32_t y, const uint64_t *bits, bmpway_error *error) {
    TRY(grid_check_inside(grid, (bmpway_point){0, y}, error));
    box changed = NO_BOX;
    for (size_t i = 0, words = grid->free.stride; i < words; i++) {
        uint64_t cells = i + 1 < words ? UINT64_MAX : row_last_mask(grid->free.width);
        changed = box_union(changed, put_cells(grid, y, i, cells, bits[i] & cells));
    }
    note_any_edit(grid, changed);
    return BMPWAY_OK;
}

static bool is_side(bmpway_direction direction) {
    return (unsigned)direction <= BMPWAY_NORTH;
}

static bool is_upright_wall(bmpway_direction side) {
    return side == BMPWAY_EAST || side == BMPWAY_WEST;
}

/* The cell whose west or north side this is. */
static bmpway_point wall_owner(bmpway_point cell, bmpway_direction side) {
    return side == BMPWAY_EAST || side == BMPWAY_SOUTH ? bmpway_neighbour(cell, side) : cell;
}

bool bmpway_grid_door_is_open(const bmpway_grid *grid, bmpway_point cell, bmpway_direction side) {
    return plane_contains(&grid->free, cell) && is_side(side) &&
           !plane_get(is_upright_wall(side) ? &grid->west_walls : &grid->north_walls, wall_owner(cell, side));
}

static bool make_walls(plane *walls, const bmpway_grid *grid) {
    return walls->words || plane_make(walls, grid->free.width + 1, grid->free.height + 1);
}

bmpway_status bmpway_grid_set_door(bmpway_grid *grid, bmpway_point cell, bmpway_direction side, bool is_open,
                                   bmpway_error *error) {
    TRY(grid_check_inside(grid, cell, error));
    if (!is_side(side)) {
        return FAIL(error, BMPWAY_INVALID, "a door is on the east, south, west or north side of its cell");
    }
    if (bmpway_grid_door_is_open(grid, cell, side) == is_open) {
        return BMPWAY_OK;
    }
    if (!make_walls(&grid->west_walls, grid) || !make_walls(&grid->north_walls, grid)) {
        return FAIL_NO_MEMORY(error);
    }
    plane_put(is_upright_wall(side) ? &grid->west_walls : &grid->north_walls, wall_owner(cell, side), !is_open);
    grid->wall_count += is_open ? -1 : 1;
    grid_note_edit(grid, cell_box(cell));
    return BMPWAY_OK;
}
