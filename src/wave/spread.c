#include "wave/spread.h"

#include "base/fail.h"
#include "wave/hooked_bfs.h"
#include "wave/kernels.h"
#include "wave/pager.h"
#include "wave/plain.h"

/* Visits of tiles between two looks at the targets. The plain wave looks after each, so that no hook runs in vain. */
enum { KERNEL_PERIOD = 16 };

bool suits_bfs(const bmpway_field *field) {
    bool steps_fit = !grid_has_walls(field->grid) || box_area(plane_box(&field->reached)) <= INT32_MAX - UINT8_MAX;
    return field->graph.moves == BMPWAY_SOUTH_EAST && !field->graph.costs.cells && steps_fit;
}

static bool prepare_storage(bmpway_field *field) {
    const lattice *graph = &field->graph;
    const plane *cells = &field->grid->free;
    bool is_bfs = suits_bfs(field);
    size_t front = (size_t)MIN(cells->width, cells->height) * (field->is_hooked ? 4 : 1);
    return store_prepare(&field->store, lattice_tile_count(graph), is_bfs, field->is_hooked) &&
           frontier_reset(&field->queue, is_bfs, field->is_hooked ? 0 : BFS_BUCKET_SHIFT, front);
}

static void place_bases(bmpway_field *field) {
    for (size_t i = 0; i < field->bases.count; i++) {
        bmpway_point base = field->bases.items[i];
        if (!starts_at(field, base)) {
            continue;
        }
        node_range nodes = lattice_nodes(&field->graph, base);
        for (node at = nodes.begin; at < nodes.end; at += TILE_CELLS) {
            reach_node(field, at, 0);
        }
    }
}

/* After a hook has ended the search, the nodes that wait have no final distance. */
static void drop_waiting_nodes(bmpway_field *field) {
    for (uint32_t tile = next_touched(&field->store, 0); tile < field->store.tile_count;
         tile = next_touched(&field->store, tile + 1)) {
        while (*waiting_in(&field->store, tile)) {
            drop_node(&field->store, first_node(tile, *waiting_in(&field->store, tile)));
        }
    }
}

static bmpway_status spread(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    const kernel_set *kernels = kernels_at(field->level);
    watch progress = watch_start(field, search, field->is_hooked ? 1 : KERNEL_PERIOD);
    field->is_whole = true;
    if (field->rules.moves == BMPWAY_MOVES_ANY) {
        kernels->eikonal(field, &progress);
    } else if (!field->is_hooked) {
        (counts_steps(&field->store) ? kernels->bfs : kernels->relax)(field, &progress);
    } else {
        field->is_building = true;
        field->is_whole = (counts_steps(&field->store) && !has_pinches(&field->graph) ? spread_hooked_bfs
                                                                                      : spread_plain)(field, &progress);
        field->is_building = false;
    }
    TRY(watch_status(&progress, error));
    if (!field->is_whole) {
        drop_waiting_nodes(field);
    }
    field->visits = progress.visits;
    watch_finish(&progress);
    kernels->summarize(field, progress.horizon);
    return BMPWAY_OK;
}

bmpway_status spread_moves(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    const node_store *store = &field->store;
    size_t size_before = store->steps.memory.size + store->lengths.bit_memory.size;
    if (!prepare_storage(field)) {
        return FAIL_NO_MEMORY(error);
    }
    bool is_fresh = store->steps.memory.size + store->lengths.bit_memory.size > size_before;
    pager pages = {0};
    if (is_fresh && !search->target_count && search->threads != 1) {
        pager_start(&pages, store_memory(store));
    }
    place_bases(field);
    bmpway_status status = spread(field, search, error);
    pager_stop(&pages);
    return status;
}
