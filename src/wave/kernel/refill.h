/* The second half of a repair, where steps are counted: the search of bfs.h, from the cells round those that were
 * dropped or opened.
 *
 * It starts at many distances at once, so its queue is a heap. It also meets old distances of any size, so its levels
 * are clamped where those of a whole wave may wrap round. The invariant is the same. */
#ifndef BMPWAY_WAVE_KERNEL_REFILL_H
#define BMPWAY_WAVE_KERNEL_REFILL_H

#include "wave/kernel/bfs.h"
#include "wave/kernel/summary.h"

/* With -1 below the floor, and the greatest level far above it and where not reached. */
INLINE tile_levels clamped_levels(const step_store *store, const step_tile *tile, int32_t floor) {
    tile_levels levels = raw_levels(tile, floor);
    put_level(&levels, ~cells_at_least(store, tile, floor), bytes_of(-1));
    put_level(&levels, ~tile->reached | cells_at_least(store, tile, floor + INT8_MAX), bytes_of(INT8_MAX));
    return levels;
}

/* Makes reached cells wait, of which the nearest is at `steps`. */
INLINE void queue_cells(bmpway_field *field, damage *tiles, uint32_t tile, uint64_t cells, int32_t steps) {
    field->store.touched[tile] = true;
    field->store.steps.tiles[tile].waiting |= cells;
    mark_tile(tiles, tile, CHANGED);
    heap_push(&field->queue, tile * TILE_CELLS, steps);
}

static void queue_reached(bmpway_field *field, damage *tiles, uint32_t tile, uint64_t cells) {
    const step_store *store = &field->store.steps;
    cells &= store->tiles[tile].reached;
    int32_t least = INT32_MAX;
    for (uint64_t left = cells; left; left &= left - 1) {
        least = MIN(least, steps_of(store, first_node(tile, left)));
    }
    if (cells) {
        queue_cells(field, tiles, tile, cells, least);
    }
}

/* Queues the reached cells that have an edge to an unreached one of this tile. */
static void queue_round_holes(bmpway_field *field, damage *tiles, uint32_t tile) {
    uint64_t holes = ~field->store.steps.tiles[tile].reached;
    queue_reached(field, tiles, tile, spread_within(field->graph.edges[0][tile], holes));
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        uint64_t beyond = cells_facing(holes & exits_toward(&field->graph, tile, side), side);
        queue_reached(field, tiles, tile_beside(&field->graph.tiles, tile, side), beyond);
    }
}

INLINE void refill_beyond(bmpway_field *field, damage *tiles, uint32_t tile, bmpway_direction side,
                          const tile_levels *levels, uint64_t seen, int32_t floor) {
    uint64_t entered = cells_facing(seen & exits_toward(&field->graph, tile, side), side);
    if (!entered) {
        return;
    }
    step_store *store = &field->store.steps;
    uint32_t next = tile_beside(&field->graph.tiles, tile, side);
    step_tile *beyond = &store->tiles[next];
    tile_levels facing = levels_facing(levels, side);
    tile_levels held = clamped_levels(store, beyond, floor + 1);
    entered &= cells_farther(&held, &facing);
    if (entered) {
        make_way(store, beyond, entered, floor);
        store_levels(store, beyond, entered, &facing, 1, floor);
        queue_cells(field, tiles, next, entered, floor + 1 + least_level(&facing, entered));
    }
}

/* No cell of the tile that waits is nearer than `floor`. */
static void refill_tile(bmpway_field *field, damage *tiles, uint32_t tile, int32_t floor) {
    step_store *store = &field->store.steps;
    step_tile *own = &store->tiles[tile];
    tile_levels levels = clamped_levels(store, own, floor);
    int first = least_level(&levels, own->waiting);
    uint64_t seen = 0;
    if (first < LATEST_START) {
        const tile_levels before = levels;
        tile_edges edges = field->graph.edges[0][tile];
        seen =
            is_open_tile(edges) ? bfs_open_tile(own->waiting, &levels) : bfs_from(edges, own->waiting, first, &levels);
        uint64_t nearer = seen & cells_farther(&before, &levels);
        if (nearer) {
            make_way(store, own, nearer, floor);
            store_levels(store, own, nearer, &levels, 0, floor);
        }
    }
    own->waiting &= ~seen;
    if (own->waiting) {
        heap_push(&field->queue, tile * TILE_CELLS, floor + least_level(&levels, own->waiting));
    }
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        refill_beyond(field, tiles, tile, side, &levels, seen, floor);
    }
}

#endif
