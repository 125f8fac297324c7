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

void field_set_kind(bmpway_field *field, const field_kind *kind) {
    if (field->state && field->kind != kind) {
        field->kind->release(field->state);
        field->state = NULL;
    }
    field->kind = kind;
}

static void forget_lookups(bmpway_field *field) {
    for (size_t i = 0; i < LOOKUP_COUNT; i++) {
        once_forget(&field->lookups[i]);
    }
}

void bmpway_field_destroy(bmpway_field *field) {
    if (!field) {
        return;
    }
    field_set_kind(field, NULL);
    forget_lookups(field);
    lattice_release(&field->graph);
    store_release(&field->store);
    frontier_release(&field->queue);
    free(field->bases.items);
    plane_release(&field->reached);
    plane_release(&field->excluded);
    plane_release(&field->always_excluded);
    block_release(&field->way_memory);
    free(field);
}

void field_clear(bmpway_field *field) {
    store_clear(&field->store);
    forget_lookups(field);
    if (field->reached_count) {
        size_t rows = (size_t)box_height(field->extent);
        memset(plane_row(&field->reached, field->extent.top), 0, rows * field->reached.stride * sizeof(uint64_t));
    }
    field->queue.overflowed = false;
    field->reached_count = 0;
    field->is_built = field->is_whole = false;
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
            if (is_waiting(&field->store, at)) {
                drop_node(&field->store, at);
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
