/* A field's life: making it, emptying it, and its exclusions. */
#include "wave/field.h"

#include "base/fail.h"
#include "base/runs.h"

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

void field_forget_lookups(bmpway_field *field) {
    for (size_t i = 0; i < LOOKUP_COUNT; i++) {
        once_forget(&field->lookups[i]);
    }
    ruler_forget(&field->to_barriers);
    ruler_forget(&field->to_walls);
}

void bmpway_field_destroy(bmpway_field *field) {
    if (!field) {
        return;
    }
    field_set_kind(field, NULL);
    field_forget_lookups(field);
    lattice_release(&field->graph);
    store_release(&field->store);
    frontier_release(&field->queue);
    free(field->bases.items);
    plane_release(&field->reached);
    plane_release(&field->excluded);
    plane_release(&field->always_excluded.cells);
    edits_release(&field->always_excluded.edits);
    free(field);
}

void field_clear(bmpway_field *field) {
    store_clear(&field->store);
    field_forget_lookups(field);
    if (field->reached_count) {
        size_t rows = (size_t)box_height(field->extent);
        memset(plane_row(&field->reached, field->extent.top), 0, rows * field->reached.stride * sizeof(uint64_t));
    }
    field->queue.overflowed = false;
    field->reached_count = 0;
    field->is_built = field->is_whole = false;
}

bmpway_status field_check_current(const bmpway_field *field, bmpway_error *error) {
    if (field_is_stale(field)) {
        return FAIL(error, BMPWAY_INVALID, "the grid has changed since the field was built; build the field again");
    }
    return BMPWAY_OK;
}

bool field_reset_exclusions(bmpway_field *field, bool is_hooked) {
    const exclusions *always = &field->always_excluded;
    bool is_ready =
        !is_hooked || (always->count ? plane_copy(&field->excluded, &always->cells)
                                     : plane_make(&field->excluded, field->reached.width, field->reached.height));
    field->is_hooked = is_hooked && is_ready;
    field->has_exclusions = always->count > 0;
    return is_ready;
}

const plane *field_open_cells(const bmpway_field *field, plane *spare) {
    if (!field->has_exclusions) {
        return field->graph.fits;
    }
    if (!plane_copy(spare, field->graph.fits)) {
        return NULL;
    }
    plane_remove(spare, &field->always_excluded.cells);
    return spare;
}

static bool set_always_excluded(exclusions *always, box map, bmpway_point cell, bool is_excluded) {
    if (plane_get(&always->cells, cell) == is_excluded) {
        return true;
    }
    if (!always->cells.words &&
        !(edits_make(&always->edits, map) && plane_make(&always->cells, map.right, map.bottom))) {
        return false;
    }
    plane_put(&always->cells, cell, is_excluded);
    always->count += is_excluded ? 1 : -1;
    edits_note(&always->edits, cell_box(cell), ++always->revision);
    return true;
}

static bmpway_status set_excluded(bmpway_field *field, bmpway_point cell, bool is_excluded, bmpway_error *error) {
    TRY(grid_check_inside(field->grid, cell, error));
    if (!field->is_building &&
        !set_always_excluded(&field->always_excluded, plane_box(&field->reached), cell, is_excluded)) {
        return FAIL_NO_MEMORY(error);
    }
    if (field->is_hooked) {
        plane_put(&field->excluded, cell, is_excluded);
        field->has_exclusions |= is_excluded;
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_field_exclude(bmpway_field *field, bmpway_point cell, bmpway_error *error) {
    TRY(set_excluded(field, cell, true, error));
    if (field->is_building) {
        node_range nodes = lattice_nodes(&field->graph, cell);
        for (node at = nodes.begin; at < nodes.end; at += TILE_CELLS) {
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
    return plane_get(field->is_hooked ? &field->excluded : &field->always_excluded.cells, cell);
}
