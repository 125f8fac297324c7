/* The nodes that wait for a visit, nearest first: buckets where distances are whole steps, and otherwise a heap.
 * An entry is never removed or changed, so whoever takes one checks that it is still current. */
#ifndef BMPWAY_WAVE_FRONTIER_H
#define BMPWAY_WAVE_FRONTIER_H

#include "base/memory.h"
#include "grid/tiling.h"

enum { BUCKET_COUNT = 16 };

enum { NO_GATE = -1 };

typedef struct {
    node at;
    uint16_t low_steps; /* the low bits of the distance */
    int16_t gate; /* NO_GATE, or the one by which a corridor comes to a node that has not been given the distance yet */
} bucket_entry;

typedef struct {
    bucket_entry *items;
    size_t count, capacity;
} bucket;

typedef struct {
    double distance;
    node at;
} heap_entry;

/* Start it zeroed. */
typedef struct {
    /* A ring: each bucket spans 2^shift steps, and no entry is BUCKET_COUNT buckets ahead of the current one. */
    bucket buckets[BUCKET_COUNT];
    int shift;
    int32_t floor; /* the least distance of the current bucket */

    struct {
        heap_entry *items;
        size_t count, capacity;
    } heap;

    bool overflowed; /* an entry was lost for lack of memory */
} frontier;

/* Empties the frontier, and makes room for a wave front of `expected` nodes. */
bool frontier_reset(frontier *queue, bool in_buckets, int shift, size_t expected);
void frontier_release(frontier *queue);

static inline bucket *bucket_for(frontier *queue, int32_t steps) {
    return &queue->buckets[((uint32_t)steps >> queue->shift) % BUCKET_COUNT];
}

static inline void bucket_push(frontier *queue, node at, int32_t steps, int gate) {
    bucket *entries = bucket_for(queue, steps);
    if (!LIST_PUSH(entries, (bucket_entry){at, (uint16_t)steps, (int16_t)gate})) {
        queue->overflowed = true;
    }
}

/* The distance of an entry of the current bucket, less the floor. */
static inline int entry_level(const frontier *queue, bucket_entry entry) {
    return (uint16_t)(entry.low_steps - queue->floor);
}

/* Empties the current bucket and moves on to the next that has entries. NULL if there is none. */
static inline bucket *bucket_advance(frontier *queue) {
    bucket_for(queue, queue->floor)->count = 0;
    for (uint32_t ahead = 1; ahead < BUCKET_COUNT; ahead++) {
        int32_t floor = (int32_t)((uint32_t)queue->floor + (ahead << queue->shift));
        if (bucket_for(queue, floor)->count) {
            queue->floor = floor;
            return bucket_for(queue, floor);
        }
    }
    return NULL;
}

void heap_push(frontier *queue, node at, double distance);

/* The heap must not be empty. */
heap_entry heap_pop(frontier *queue);

#endif
