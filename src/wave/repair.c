#include "wave/repair.h"

#include "wave/kernels.h"
#include "wave/spread.h"

#include <stdlib.h>

/* A repair gives way to a whole build after this many visits, plus a third of those that the last whole build took. */
enum { SPARE_VISITS = 64 };

void release_repairs(void *state) {
    damage *tiles = state;
    free(tiles->suspects.items);
    free(tiles->changed.items);
    block_release(&tiles->mark_memory);
    free(tiles);
}

/* Whether the wave still starts from the same cells, and its storage still serves. Repairs leave dead epochs in their
 * list, which only a whole build empties. */
static bool can_repair(const bmpway_field *field) {
    const node_store *store = &field->store;
    for (size_t i = 0; i < field->bases.count; i++) {
        if (starts_at(field, field->bases.items[i]) != (field_distance(field, field->bases.items[i]) == 0)) {
            return false;
        }
    }
    return !counts_steps(store) || (suits_bfs(field) && store->steps.repair_epochs <= store->tile_count);
}

/* The field's state, with the edited tiles marked. NULL if there is no memory. */
static damage *find_damage(bmpway_field *field) {
    damage *tiles = field->state = field->state ? field->state : calloc(1, sizeof *tiles);
    const lattice *graph = &field->graph;
    if (!tiles || !(tiles->marks = block_reserve(&tiles->mark_memory, graph->tiles.count, 1))) {
        return NULL;
    }
    for (size_t i = 0; i < graph->updated.count; i++) {
        box area = graph->updated.items[i];
        for (int32_t y = area.top - area.top % TILE_SIDE; y < area.bottom; y += TILE_SIDE) {
            for (int32_t x = area.left - area.left % TILE_SIDE; x < area.right; x += TILE_SIDE) {
                uint32_t tile = node_at(&graph->tiles, (bmpway_point){x, y}) / TILE_CELLS;
                mark_tile(tiles, tile, SUSPECT);
                mark_tile(tiles, tile, CHANGED);
            }
        }
    }
    return tiles;
}

static void unmark(uint8_t *marks, tile_list *list) {
    for (; list->count; list->count--) {
        marks[list->items[list->count - 1]] = 0;
    }
}

bmpway_status repair_moves(bmpway_field *field, const bmpway_search *search, bool *is_repaired, bmpway_error *error) {
    watch progress = watch_start(field, search, 1);
    progress.most_visits = SPARE_VISITS + field->visits / 3;
    *is_repaired = watch_look(&progress, 0) && !field->graph.updated.count;
    damage *tiles = field->graph.updated.count && can_repair(field) ? find_damage(field) : NULL;
    if (tiles) {
        field_forget_lookups(field);
        field->queue.heap.count = 0;
        *is_repaired = !progress.is_cancelled && kernels_at(field->level)->repair(field, tiles, &progress);
        unmark(tiles->marks, &tiles->suspects);
        unmark(tiles->marks, &tiles->changed);
        tiles->overflowed = false;
    }
    return watch_status(&progress, error);
}
