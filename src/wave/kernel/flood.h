/* The wave for steps of length 1.
 *
 * A visit floods a tile from the cells that wait in it, a whole level with a few operations on one word, until it
 * has nowhere to go within the tile. It then offers distances across the tile's sides. The cells that take one wait
 * in their own tile, and tiles are visited in order of their nearest such cell, a bucket of a few steps at a time.
 *
 * Invariant: every distance is the length of a real route, and each cell from which an edge could still shorten one
 * waits, with its tile queued at no more than its distance. So all distances below the current bucket are final. A
 * flood may run ahead and give a cell too great a distance; a later one then lowers it. */
#ifndef BMPWAY_WAVE_KERNEL_FLOOD_H
#define BMPWAY_WAVE_KERNEL_FLOOD_H

#include "wave/kernel/clearing.h"
#include "wave/kernel/corridor.h"
#include "wave/plain.h"

enum {
    LATEST_START = 16, /* a tile whose cells wait at this level or later is queued again, so that levels fit a byte */
    FEW_FRONTS = 32,   /* up to this many tiles in a bucket, the wave is taken to be in corridors */
    PREFETCH_AHEAD = 8,
    OUTBOX_SIZE = 64
};

/* Entries on their way to the queue. Which bucket one belongs in is the last thing that a visit finds out, and the
 * next visit would have to wait for that. */
typedef struct {
    bucket_entry items[OUTBOX_SIZE];
    size_t count;
} outbox;

INLINE void empty_outbox(bmpway_field *field, outbox *out) {
    for (size_t i = 0; i < out->count; i++) {
        field->touched[out->items[i].at / TILE_CELLS] = true;
        bucket_push(&field->queue, out->items[i].at, out->items[i].steps);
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

/* Takes the step out of the tile on `side` from each of `seen` that has one. `out` is for a wave of many fronts, where
 * working in vain costs less than a branch, and is otherwise NULL. */
INLINE void leave_tile(bmpway_field *field, size_t tile, bmpway_direction side, const tile_levels *levels,
                       uint64_t seen, int32_t floor, outbox *out) {
    uint64_t exits = seen & exits_toward(&field->graph, tile, side);
    if (!out && !exits) {
        return;
    }
    uint64_t rim = tile_rim(side);
    uint64_t far_rim = tile_rim(opposite(side));
    uint64_t entrances = exits >> __builtin_ctzll(rim) << __builtin_ctzll(far_rim);
    uint32_t next = tile_beside(&field->graph.tiles, (uint32_t)tile, side);
    ints *nearness = tile_nearness(field, next);
    tile_levels facing = levels_facing(levels, side);
    uint64_t entered = 0;
    UNROLLED for (int i = 0; i < INT_PARTS; i++) {
        if (far_rim >> i * INT_LANES & ((1 << INT_LANES) - 1)) {
            ints offer = part_nearness(&facing, i, floor + 1);
            uint64_t nearer = ints_above(offer, nearness[i]) & entrances >> i * INT_LANES;
            nearness[i] = ints_where(nearer, offer, nearness[i]);
            entered |= nearer << i * INT_LANES;
        }
    }
    if (!out && !entered) {
        return;
    }
    int32_t steps = floor + 1 + least_level(&facing, entered);
    if (out) {
        field->waiting[next] |= entered;
        out->items[out->count] = (bucket_entry){next * TILE_CELLS, steps};
        out->count += entered != 0;
    } else {
        queue_cells(field, next, entered, steps);
        prefetch_visit(field, next); /* its turn comes too soon for the bucket to look ahead */
    }
}

/* Lowers `levels` from the cells that wait, of which the nearest is at level `first`, for as long as some cell has
 * the next level. Returns the cells that it went on from. */
INLINE uint64_t flood_from(tile_edges edges, uint64_t waiting, int first, tile_levels *levels) {
    const tile_levels before = *levels;
    bytes level = bytes_of(first);
    uint64_t front = waiting & ~cells_above(&before, level);
    uint64_t unseen = UINT64_MAX;
    do {
        unseen ^= front;
        put_level(levels, front, level);
        level += 1;
        uint64_t farther = in_register(cells_above(&before, level));
        uint64_t joining = in_register(waiting & ~farther & unseen);
        front = (spread_within(edges, front) & in_register(farther & unseen)) | joining;
    } while (front);
    return ~unseen;
}

/* `first` is the level that the tile was queued at. It is seldom out of date, and checking it is quicker than
 * finding the least. */
INLINE void flood_tile(bmpway_field *field, size_t tile, int32_t floor, int first, outbox *out) {
    uint64_t waiting = field->waiting[tile];
    ints *nearness = tile_nearness(field, tile);
    tile_levels levels = load_levels(nearness, floor);
    if (waiting & ~cells_above(&levels, bytes_of(first - 1)) || !(waiting & ~cells_above(&levels, bytes_of(first)))) {
        first = least_level(&levels, waiting);
    }
    tile_edges edges = field->graph.edges[0][tile];
    uint64_t seen = 0;
    if (first < LATEST_START) {
        seen = is_clearing(edges) ? flood_clearing(waiting, &levels) : flood_from(edges, waiting, first, &levels);
    }
    store_levels(nearness, &levels, seen, floor);
    field->waiting[tile] = waiting &= ~seen;
    if (waiting) {
        queue_cells(field, (uint32_t)tile, waiting, floor + least_level(&levels, waiting));
    }
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        leave_tile(field, tile, side, &levels, seen, floor, out);
    }
    if (field->graph.porches) {
        step_from_each(field, (uint32_t)tile, seen & field->graph.porches[tile]);
    }
}

INLINE void visit_entry(bmpway_field *field, const door_table *doors, bucket_entry entry, int32_t floor, outbox *out) {
    size_t tile = entry.at / TILE_CELLS;
    if (is_pinch_node(&field->graph, entry.at)) {
        visit_pinch(field, entry.at);
    } else if (field->waiting[tile] && !(doors && follow_corridor(field, doors, tile, entry.steps))) {
        flood_tile(field, tile, floor, entry.steps - floor, out);
    }
}

/* In these two, a visit can add to the bucket that it came from. */
INLINE void flood_few_fronts(bmpway_field *field, const door_table *doors, const bucket *due, int32_t floor) {
    bool in_corridors = floor > 0 && !field->graph.porches;
    for (size_t i = 0; i < due->count; i++) {
        visit_entry(field, in_corridors ? doors : NULL, due->items[i], floor, NULL);
    }
}

INLINE void flood_many_fronts(bmpway_field *field, const bucket *due, int32_t floor) {
    outbox out;
    out.count = 0;
    for (size_t i = 0; i < due->count; i++) {
        if (i + PREFETCH_AHEAD < due->count) {
            prefetch_visit(field, MIN(due->items[i + PREFETCH_AHEAD].at / TILE_CELLS, field->graph.tiles.last));
        }
        visit_entry(field, NULL, due->items[i], floor, &out);
        if (out.count > OUTBOX_SIZE - 4 || i + 1 == due->count) {
            empty_outbox(field, &out);
        }
    }
}

static void flood(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    const door_table doors = make_doors(&field->graph.tiles);
    bucket *due = bucket_for(queue, 0);
    for (; due && watch_allows(progress, queue->floor, due->count); due = bucket_advance(queue)) {
        if (due->count <= FEW_FRONTS) {
            flood_few_fronts(field, &doors, due, queue->floor);
        } else {
            flood_many_fronts(field, due, queue->floor);
        }
    }
}

#endif
