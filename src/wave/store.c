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
bool store_prepare(node_store *store, size_t tile_count, bool in_steps, bool with_ways) {
    store->touched = block_reserve(&store->touched_memory, tile_count, sizeof *store->touched);
    store->ways_back = with_ways ? block_reserve(&store->way_memory, tile_count, TILE_CELLS) : NULL;
    if (!store->touched || (with_ways && !store->ways_back) ||
        !(in_steps ? prepare_steps(&store->steps, tile_count) : prepare_lengths(&store->lengths, tile_count))) {
        return false;
    }
    store->tile_count = tile_count;
    store->is_in_steps = in_steps;
    return true;
}

static void clear_tiles(node_store *store, size_t first, size_t count) {
    memset(&store->touched[first], false, count * sizeof *store->touched);
    if (store->ways_back) {
        memset(&store->ways_back[first * TILE_CELLS], 0, count * TILE_CELLS);
    }
    if (counts_steps(store)) {
        memset(&store->steps.tiles[first], 0, count * sizeof *store->steps.tiles);
        return;
    }
    length_store *lengths = &store->lengths;
    memset(&lengths->bits[first * TILE_CELLS], 0, count * TILE_CELLS * sizeof *lengths->bits);
    memset(&lengths->waiting[first], 0, count * sizeof *lengths->waiting);
    memset(&lengths->queued_at[first], 0, count * sizeof *lengths->queued_at);
}

void store_clear(node_store *store) {
    for (uint32_t tile = next_touched(store, 0); tile < store->tile_count; tile = next_touched(store, tile)) {
        uint32_t first = tile;
        while (tile < store->tile_count && store->touched[tile]) {
            tile++;
        }
        clear_tiles(store, first, tile - first);
    }
    store->steps.epochs.count = store->steps.repair_epochs = 0;
    store->steps.overflowed = store->steps.is_repaired = store->is_in_steps = false;
    store->tile_count = 0;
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
