/* A field's life: making it, emptying it, and its exclusions. */
#include "wave/field.h"

#include "base/fail.h"

#include <stdlib.h>

bmpway_status bmpway_field_create(const bmpway_grid *grid, bmpway_field **field, bmpway_error *error) {
    bmpway_field *made = calloc(1, sizeof *made);
    *field = NULL;
    if (!made || !plane_make(&made->reached, grid->free.width, grid->free.height)) {
        free(made);
        return FAIL_NO_MEMORY(error);
    }
    made->grid = grid;
    made->level = best_vector_level();
    made->rules = bmpway_default_rules();
    *field = made;
    return BMPWAY_OK;
}

void bmpway_field_destroy(bmpway_field *field) {
    if (!field) {
        return;
    }
    lattice_release(&field->graph);
    frontier_release(&field->queue);
    free(field->bases.items);
    plane_release(&field->reached);
    plane_release(&field->excluded);
    plane_release(&field->always_excluded);
    free(field->steps.layers.items);
    block_release(&field->step_memory);
    block_release(&field->length_memory);
    block_release(&field->way_memory);
    block_release(&field->touched_memory);
    block_release(&field->waiting_memory);
    free(field);
}

/* The tiles are all of one kind. */
static void clear_tiles(bmpway_field *field, uint32_t first, size_t count) {
    memset(&field->touched[first], false, count * sizeof *field->touched);
    if (first < field->step_tile_count) {
        memset(&field->steps.tiles[first], 0, count * sizeof *field->steps.tiles);
    } else {
        memset(waiting_in(field, first), 0, count * sizeof *field->waiting);
        memset(stored_length(field, first * TILE_CELLS), 0, count * TILE_CELLS * sizeof *field->lengths);
    }
}

void field_clear(bmpway_field *field) {
    /* The last of the map's tiles is never touched, so no run goes on from them into the pinches'. */
    for (uint32_t tile = next_touched(field, 0); tile < field->tile_count; tile = next_touched(field, tile)) {
        uint32_t first = tile;
        while (tile < field->tile_count && field->touched[tile]) {
            tile++;
        }
        clear_tiles(field, first, tile - first);
    }
    field->steps.layers.count = 0;
    field->steps.overflowed = false;
    if (field->reached_count) {
        size_t rows = (size_t)box_height(field->extent);
        memset(plane_row(&field->reached, field->extent.top), 0, rows * field->reached.stride * sizeof(uint64_t));
    }
    field->tile_count = 0;
    field->reached_count = 0;
    field->is_whole = false;
}

static bool make_exclusions(plane *excluded, const bmpway_grid *grid) {
    return excluded->words || plane_make(excluded, grid->free.width, grid->free.height);
}

static bmpway_status set_excluded(bmpway_field *field, bmpway_point cell, bool is_excluded, bmpway_error *error) {
    TRY(grid_check_inside(field->grid, cell, error));
    if (!field->is_building) {
        if (!make_exclusions(&field->excluded, field->grid) || !make_exclusions(&field->always_excluded, field->grid)) {
            return FAIL_NO_MEMORY(error);
        }
        plane_put(&field->always_excluded, cell, is_excluded);
    }
    plane_put(&field->excluded, cell, is_excluded);
    return BMPWAY_OK;
}

bmpway_status bmpway_field_exclude(bmpway_field *field, bmpway_point cell, bmpway_error *error) {
    TRY(set_excluded(field, cell, true, error));
    if (field->is_building) {
        node_range nodes = lattice_nodes(&field->graph, cell);
        for (node at = nodes.begin; at < nodes.end; at++) {
            if (is_waiting(field, at)) {
                drop_node(field, at);
            }
        }
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_field_include(bmpway_field *field, bmpway_point cell, bmpway_error *error) {
    return set_excluded(field, cell, false, error);
}

bool bmpway_field_is_excluded(const bmpway_field *field, bmpway_point cell) {
    return plane_get(&field->excluded, cell);
}
