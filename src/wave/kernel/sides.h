/* The end of a BFS's visit: it offers distances across the tile's sides, and queues the tiles that take one. */
#ifndef BMPWAY_WAVE_KERNEL_SIDES_H
#define BMPWAY_WAVE_KERNEL_SIDES_H

#include "wave/kernel/corridor.h"

enum { OUTBOX_SIZE = 64 };

/* Entries on their way to the queue. Which bucket one belongs in is the last thing that a visit finds out, and the
 * next visit would have to wait for that. */
typedef struct {
    struct {
        uint32_t tile;
        int32_t steps;
    } items[OUTBOX_SIZE];
    size_t count;
} outbox;

/* `steps` is the distance of the nearest cell that has just begun to wait. */
INLINE void queue_tile(bmpway_field *field, uint32_t tile, int32_t steps) {
    field->store.touched[tile] = true;
    bucket_push(&field->queue, tile * TILE_CELLS, steps, NO_GATE);
}

INLINE void empty_outbox(bmpway_field *field, outbox *out) {
    for (size_t i = 0; i < out->count; i++) {
        queue_tile(field, out->items[i].tile, out->items[i].steps);
    }
    out->count = 0;
}

/* The levels of the tile's rim on `side`, moved to where the cells beyond them lie in their own tile. */
INLINE tile_levels levels_facing(const tile_levels *levels, bmpway_direction side) {
    enum { SHIFT = TILE_CELLS - TILE_SIDE };
    tile_levels facing;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        words rows = (words)levels->parts[i];
        if (side == BMPWAY_EAST || side == BMPWAY_WEST) {
            facing.parts[i] = (bytes)(side == BMPWAY_EAST ? rows >> SHIFT : rows << SHIFT);
        } else {
            facing.parts[i] = (bytes)((words){0} + levels->rows[side == BMPWAY_SOUTH ? TILE_SIDE - 1 : 0]);
        }
    }
    return facing;
}

/* The cells of a tile that are not reached, or that are farther than one step beyond `facing`. */
INLINE uint64_t cells_to_gain(const step_tile *tile, const tile_levels *facing, int32_t floor) {
    tile_levels held = raw_levels(tile, floor + 1);
    return in_register(cells_farther(&held, facing)) | ~tile->reached;
}

/* The cells of the tile beyond `side` that face `exits`, which are on that rim. */
INLINE uint64_t cells_facing(uint64_t exits, bmpway_direction side) {
    return exits >> __builtin_ctzll(tile_rim(side)) << __builtin_ctzll(tile_rim(opposite(side)));
}

/* Takes the step out of the tile on `side` from each of `seen` that has one. `out` is for a wave of many fronts, where
 * working in vain costs less than a branch, and is otherwise NULL. */
INLINE void leave_tile(bmpway_field *field, size_t tile, bmpway_direction side, const tile_levels *levels,
                       uint64_t seen, int32_t floor, outbox *out) {
    uint64_t exits = seen & exits_toward(&field->graph, tile, side);
    if (!out && !exits) {
        return;
    }
    uint32_t next = tile_beside(&field->graph.tiles, (uint32_t)tile, side);
    step_tile *beyond = &field->store.steps.tiles[next];
    tile_levels facing = levels_facing(levels, side);
    uint64_t entered = cells_facing(exits, side) & cells_to_gain(beyond, &facing, floor);
    if (!out && !entered) {
        return;
    }
    int32_t steps = floor + 1 + least_level(&facing, entered);
    if (!out && !(entered & (entered - 1)) && !has_pinches(&field->graph)) {
        queue_corridor(field, first_node(next, entered), steps, gate_at(opposite(side), entered));
        return;
    }
    store_levels(&field->store.steps, beyond, entered, &facing, 1, floor);
    beyond->waiting |= entered;
    if (out) {
        out->items[out->count].tile = next;
        out->items[out->count].steps = steps;
        out->count += entered != 0;
    } else {
        queue_tile(field, next, steps);
        prefetch_visit(field, next); /* its turn comes too soon for the bucket to look ahead */
    }
}

#endif
