/* The wave for steps of length 1.
 *
 * A visit runs a breadth-first search (BFS) of a tile from the cells that wait in it, a whole level with a few
 * operations on one word, until it has nowhere to go within the tile. It then offers distances across the tile's sides.
 * The cells that take one wait in their own tile, and tiles are visited in order of their nearest such cell, a bucket
 * of a few steps at a time.
 *
 * Invariant: every distance is the length of a real route, and each cell from which an edge could still shorten one
 * waits, with its tile queued at no more than its distance, or else that edge is queued as a corridor. So all distances
 * below the current bucket are final. A BFS may run ahead and give a cell too great a distance; a later one then
 * lowers it. */
#ifndef BMPWAY_WAVE_KERNEL_BFS_H
#define BMPWAY_WAVE_KERNEL_BFS_H

#include "wave/kernel/links.h"
#include "wave/kernel/open_tile.h"
#include "wave/kernel/sides.h"
#include "wave/kernels.h"

enum {
    LATEST_START = 16, /* a tile whose cells wait at this level or later is queued again, so that levels fit a byte */
    FEW_FRONTS = 32,   /* up to this many tiles in a bucket, the wave is taken to be in corridors */
    PREFETCH_AHEAD = 8
};

_Static_assert(LATEST_START + TILE_CELLS < MOST_LEAD, "a visit's distances must fit an epoch");
_Static_assert(MOST_LEAD >> BFS_BUCKET_SHIFT < BUCKET_COUNT, "and the ring of buckets");

/* Lowers `levels` from the cells that wait, of which the nearest is at level `first`, for as long as some cell has
 * the next level. Returns the cells that it went on from. */
INLINE uint64_t bfs_from(tile_edges edges, uint64_t waiting, int first, tile_levels *levels) {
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
INLINE void bfs_tile(bmpway_field *field, size_t tile, int32_t floor, int first, outbox *out) {
    step_tile *own = &field->store.steps.tiles[tile];
    uint64_t waiting = own->waiting;
    tile_levels levels = load_levels(own, floor);
    if (waiting & ~cells_above(&levels, bytes_of(first - 1)) || !(waiting & ~cells_above(&levels, bytes_of(first)))) {
        first = least_level(&levels, waiting);
    }
    tile_edges edges = field->graph.edges[0][tile];
    uint64_t seen = 0;
    if (first < LATEST_START) {
        seen = is_open_tile(edges) ? bfs_open_tile(waiting, &levels) : bfs_from(edges, waiting, first, &levels);
    }
    store_levels(&field->store.steps, own, seen, &levels, 0, floor);
    own->waiting = waiting &= ~seen;
    if (waiting) {
        queue_tile(field, (uint32_t)tile, floor + least_level(&levels, waiting));
    }
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        leave_tile(field, tile, side, &levels, seen, floor, out);
    }
    if (seen & pinch_borders(&field->graph, tile)) {
        bfs_links(field, (uint32_t)tile, &levels, seen, floor);
    }
}

INLINE void visit_entry(bmpway_field *field, const gate_table *gates, bucket_entry entry, int32_t floor, outbox *out) {
    size_t tile = entry.at / TILE_CELLS;
    int level = entry_level(&field->queue, entry);
    if (entry.gate != NO_GATE && follow_corridor(field, gates, entry, level, floor)) {
        return;
    }
    if (field->store.steps.tiles[tile].waiting) {
        bfs_tile(field, tile, floor, level, out);
    }
}

/* In these two, a visit can add to the bucket that it came from. */
INLINE void bfs_few_fronts(bmpway_field *field, const gate_table *gates, const bucket *due, int32_t floor) {
    for (size_t i = 0; i < due->count; i++) {
        visit_entry(field, gates, due->items[i], floor, NULL);
    }
}

INLINE void bfs_many_fronts(bmpway_field *field, const gate_table *gates, const bucket *due, int32_t floor) {
    outbox out;
    out.count = 0;
    for (size_t i = 0; i < due->count; i++) {
        if (i + PREFETCH_AHEAD < due->count) {
            prefetch_visit(field, due->items[i + PREFETCH_AHEAD].at / TILE_CELLS);
        }
        visit_entry(field, gates, due->items[i], floor, &out);
        if (out.count > OUTBOX_SIZE - 4 || i + 1 == due->count) {
            empty_outbox(field, &out);
        }
    }
}

static void bfs(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    const gate_table gates = make_gates(&field->graph.tiles);
    bucket *due = bucket_for(queue, 0);
    for (; due && watch_allows(progress, queue->floor, due->count); due = bucket_advance(queue)) {
        if (due->count <= FEW_FRONTS) {
            bfs_few_fronts(field, &gates, due, queue->floor);
        } else {
            bfs_many_fronts(field, &gates, due, queue->floor);
        }
    }
    end_corridors(field, due);
}

#endif
