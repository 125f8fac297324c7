/* Building a field: getting it ready, choosing the wave, and summing up what the wave did. */
#include "base/fail.h"
#include "wave/pager.h"
#include "wave/plain.h"

/* Visits of tiles between two looks at the targets. The plain wave looks after each, so that no hook runs in vain. */
enum { KERNEL_PERIOD = 16 };

bmpway_search bmpway_default_search(void) {
    return (bmpway_search){.rules = bmpway_default_rules()};
}

static bmpway_status check_search(const bmpway_grid *grid, const bmpway_search *search, bmpway_error *error) {
    TRY(CHECK_RESERVED(search, error));
    TRY(check_rules(grid, &search->rules, error));
    if (!search->base_count) {
        return FAIL(error, BMPWAY_INVALID, "a search needs at least one base");
    }
    for (size_t i = 0; i < search->base_count; i++) {
        TRY(grid_check_free(grid, search->bases[i], error));
    }
    return BMPWAY_OK;
}

static bool prepare_steering(bmpway_field *field, const bmpway_hooks *hooks) {
    const plane *always = &field->always_excluded;
    field->is_steered = hooks->before_visit || hooks->before_queue || plane_count(always) > 0;
    if (!field->is_steered) {
        plane_release(&field->excluded);
        plane_release(&field->always_excluded);
        return true;
    }
    field->ways_back = block_reserve(&field->way_memory, lattice_node_count(&field->graph), 1);
    return field->ways_back &&
           (always->words ? plane_copy(&field->excluded, always)
                          : plane_make(&field->excluded, field->reached.width, field->reached.height));
}

/* The blocks are all zeros between builds. */
static bool prepare_storage(bmpway_field *field) {
    const plane *cells = &field->grid->free;
    bool steps_fit = !grid_has_walls(field->grid) || (int64_t)cells->width * cells->height <= INT32_MAX - UINT8_MAX;
    field->counts_steps = field->graph.moves == BMPWAY_SOUTH_EAST && !grid_has_costs(field->grid) && steps_fit;

    size_t tiles = (lattice_node_count(&field->graph) + TILE_CELLS - 1) / TILE_CELLS;
    field->step_tile_count = field->counts_steps ? field->graph.tiles.count : 0;
    size_t others = tiles - field->step_tile_count;
    field->steps.tiles = block_reserve(&field->step_memory, field->step_tile_count, sizeof *field->steps.tiles);
    field->lengths = block_reserve(&field->length_memory, others * TILE_CELLS, sizeof *field->lengths);
    field->waiting = block_reserve(&field->waiting_memory, others, sizeof *field->waiting);
    field->touched = block_reserve(&field->touched_memory, tiles, sizeof *field->touched);

    size_t front = (size_t)MIN(cells->width, cells->height) * (field->is_steered ? 4 : 1);
    if (!field->steps.tiles || !field->lengths || !field->waiting || !field->touched ||
        !LIST_RESERVE(&field->steps.layers, field->step_tile_count) ||
        !frontier_reset(&field->queue, field->counts_steps, field->is_steered ? 0 : FLOOD_BUCKET_SHIFT, front)) {
        return false;
    }
    field->tile_count = tiles;
    return true;
}

static bool place_bases(bmpway_field *field, const bmpway_search *search) {
    if (!LIST_RESERVE(&field->bases, search->base_count)) {
        return false;
    }
    field->bases.count = search->base_count;
    for (size_t i = 0; i < search->base_count; i++) {
        bmpway_point base = field->bases.items[i] = search->bases[i];
        if (!plane_get(field->graph.fits, base) || bmpway_field_is_excluded(field, base)) {
            continue;
        }
        node_range nodes = lattice_nodes(&field->graph, base);
        for (node at = nodes.begin; at < nodes.end; at++) {
            reach_node(field, at, 0);
            if (field->is_steered) {
                field->ways_back[at] = 0;
            }
        }
    }
    return true;
}

/* After a hook has ended the search, the nodes that wait have no final distance. */
static void drop_waiting_nodes(bmpway_field *field) {
    for (uint32_t tile = next_touched(field, 0); tile < field->tile_count; tile = next_touched(field, tile + 1)) {
        while (*waiting_in(field, tile)) {
            drop_node(field, first_node(tile, *waiting_in(field, tile)));
        }
    }
}

static void forget_far_pinches(bmpway_field *field, double horizon) {
    for (node at = field->graph.pinches.first; at < lattice_node_count(&field->graph); at++) {
        if (node_distance(field, at) > horizon) {
            forget_node(field, at);
        }
    }
}

static bmpway_status spread(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    const kernel_set *kernels = kernels_at(field->level);
    watch progress = watch_start(field, search, field->is_steered ? 1 : KERNEL_PERIOD);
    field->is_whole = true;
    if (!field->is_steered) {
        (field->counts_steps ? kernels->flood : kernels->relax)(field, &progress);
    } else {
        field->is_building = true;
        field->is_whole = spread_plain(field, &progress);
        field->is_building = false;
    }
    if (progress.is_cancelled) {
        return FAIL(error, BMPWAY_CANCELLED, "the search was cancelled");
    }
    if (is_short_of_memory(field)) {
        return FAIL_NO_MEMORY(error);
    }
    if (!field->is_whole) {
        drop_waiting_nodes(field);
    }
    field->visits = progress.visits;
    watch_finish(&progress);
    forget_far_pinches(field, progress.horizon);
    kernels->sum_up(field, progress.horizon);
    return BMPWAY_OK;
}

bmpway_status bmpway_field_build(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    if (field->is_building) {
        return FAIL(error, BMPWAY_INVALID, "a hook cannot build the field that it is steering");
    }
    field_clear(field);
    TRY(check_search(field->grid, search, error));
    TRY(lattice_prepare(&field->graph, field->grid, &search->rules, error));
    field->rules = search->rules;
    size_t size_before = field->step_memory.size + field->length_memory.size;
    bool is_ready = prepare_steering(field, &search->hooks) && prepare_storage(field) && place_bases(field, search);
    pager pages = {0};
    if (is_ready && field->step_memory.size + field->length_memory.size > size_before && !search->target_count &&
        search->threads != 1) {
        pager_start(&pages, field->counts_steps ? &field->step_memory : &field->length_memory);
    }
    bmpway_status status = is_ready ? spread(field, search, error) : FAIL_NO_MEMORY(error);
    pager_stop(&pages);
    if (status != BMPWAY_OK) {
        field_clear(field);
    }
    return status;
}
