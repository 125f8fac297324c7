#include "wave/store.h"

#include <stdlib.h>

static bool prepare_steps(step_store *steps, size_t tiles) {
    steps->tiles = block_reserve(&steps->memory, tiles, sizeof *steps->tiles);
    return steps->tiles && LIST_RESERVE(&steps->epochs, tiles);
}

static bool prepare_lengths(length_store *lengths, size_t tiles) {
    lengths->bits = block_reserve(&lengths->bit_memory, tiles, TILE_CELLS * sizeof *lengths->bits);
    lengths->waiting = block_reserve(&lengths->waiting_memory, tiles, sizeof *lengths->waiting);
    lengths->queued_at = block_reserve(&lengths->queued_memory, tiles, sizeof *lengths->queued_at);
    return lengths->bits && lengths->waiting && lengths->queued_at;
}

/* The blocks of an empty store are all zeros. */
bool store_prepare(node_store *store, size_t node_count, size_t step_tile_count, bool with_ways) {
    size_t tiles = (node_count + TILE_CELLS - 1) / TILE_CELLS;
    store->touched = block_reserve(&store->touched_memory, tiles, sizeof *store->touched);
    store->ways_back = with_ways ? block_reserve(&store->way_memory, tiles, TILE_CELLS) : NULL;
    if (!store->touched || (with_ways && !store->ways_back) || !prepare_steps(&store->steps, step_tile_count) ||
        !prepare_lengths(&store->lengths, tiles - step_tile_count)) {
        return false;
    }
    store->tile_count = tiles;
    store->step_tile_count = step_tile_count;
    return true;
}

/* The tiles are all of one storage. */
static void clear_tiles(node_store *store, size_t first, size_t count) {
    memset(&store->touched[first], false, count * sizeof *store->touched);
    if (store->ways_back) {
        memset(&store->ways_back[first * TILE_CELLS], 0, count * TILE_CELLS);
    }
    if (first < store->step_tile_count) {
        memset(&store->steps.tiles[first], 0, count * sizeof *store->steps.tiles);
        return;
    }
    length_store *lengths = &store->lengths;
    first -= store->step_tile_count;
    memset(&lengths->bits[first * TILE_CELLS], 0, count * TILE_CELLS * sizeof *lengths->bits);
    memset(&lengths->waiting[first], 0, count * sizeof *lengths->waiting);
    memset(&lengths->queued_at[first], 0, count * sizeof *lengths->queued_at);
}

void store_clear(node_store *store) {
    /* The last of the map's tiles is never touched, so no run goes on from them into the pinches'. */
    for (uint32_t tile = next_touched(store, 0); tile < store->tile_count; tile = next_touched(store, tile)) {
        uint32_t first = tile;
        while (tile < store->tile_count && store->touched[tile]) {
            tile++;
        }
        clear_tiles(store, first, tile - first);
    }
    store->steps.epochs.count = store->steps.repair_epochs = 0;
    store->steps.overflowed = store->steps.is_repaired = false;
    store->tile_count = store->step_tile_count = 0;
}

void store_release(node_store *store) {
    free(store->steps.epochs.items);
    block_release(&store->steps.memory);
    block_release(&store->lengths.bit_memory);
    block_release(&store->lengths.waiting_memory);
    block_release(&store->lengths.queued_memory);
    block_release(&store->way_memory);
    block_release(&store->touched_memory);
}

double store_share_touched(const node_store *store) {
    size_t stride = (store->tile_count / 1024) | 1;
    size_t sampled = 0;
    size_t touched = 0;
    for (size_t tile = 0; tile < store->tile_count; tile += stride, sampled++) {
        touched += store->touched[tile];
    }
    return (double)touched / (double)sampled;
}
