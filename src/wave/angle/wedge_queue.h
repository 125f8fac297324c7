/* The wedges that wait to be cast, nearest first: a ring of buckets, each a list in one pool. */
#ifndef BMPWAY_WAVE_ANGLE_WEDGE_QUEUE_H
#define BMPWAY_WAVE_ANGLE_WEDGE_QUEUE_H

#include "wave/angle/view.h"

enum { RING_BUCKETS = 64, BUCKET_WIDTH = 2 /* cells */ };

typedef struct {
    wedge rays;
    uint32_t root;
    uint32_t parent; /* the root's when this was queued; once it has another, the entry is out of date */
    uint32_t bucket; /* counted from distance 0; it wraps round */
    uint32_t next;   /* in its list; 0 ends one */
    int32_t quadrant;
} queued_wedge;

/* Start it zeroed. */
typedef struct {
    struct {
        queued_wedge *items;
        size_t count, capacity;
    } pool;
    uint32_t unused; /* a list of the pool's free entries */
    uint32_t heads[RING_BUCKETS];
    uint64_t filled; /* bit i is set if the bucket i after the current one has entries */
    int64_t current;
    bool overflowed; /* an entry was lost for want of memory */
} wedge_queue;

static inline void wedge_queue_reset(wedge_queue *queue) {
    *queue = (wedge_queue){.pool = {queue->pool.items, 1, queue->pool.capacity}};
}

/* No wedge in the queue leads to anything nearer than this. */
static inline double wedge_queue_front(const wedge_queue *queue) {
    return (double)(queue->current * BUCKET_WIDTH);
}

/* An entry that is due beyond the ring waits in its last bucket. */
INLINE void link_wedge(wedge_queue *queue, uint32_t index) {
    queued_wedge *entry = &queue->pool.items[index];
    int32_t ahead = (int32_t)(entry->bucket - (uint32_t)queue->current);
    ahead = MIN(MAX(ahead, 0), RING_BUCKETS - 1);
    uint32_t *head = &queue->heads[(uint64_t)(queue->current + ahead) % RING_BUCKETS];
    entry->next = *head;
    *head = index;
    queue->filled |= UINT64_C(1) << ahead;
}

/* `distance` is the least that the wedge can give. */
INLINE void wedge_queue_push(wedge_queue *queue, queued_wedge entry, double distance) {
    uint32_t index = queue->unused;
    if (index) {
        queue->unused = queue->pool.items[index].next;
    } else if (LIST_RESERVE(&queue->pool, queue->pool.count + 1)) {
        index = (uint32_t)queue->pool.count++;
    } else {
        queue->overflowed = true;
        return;
    }
    entry.bucket = (uint32_t)(int64_t)(distance * (1.0 / BUCKET_WIDTH));
    queue->pool.items[index] = entry;
    link_wedge(queue, index);
}

/* False if the queue is empty. */
INLINE bool wedge_queue_pop(wedge_queue *queue, queued_wedge *popped) {
    while (queue->filled) {
        int ahead = __builtin_ctzll(queue->filled);
        queue->current += ahead;
        uint32_t *head = &queue->heads[(uint64_t)queue->current % RING_BUCKETS];
        uint32_t index = *head;
        queued_wedge *entry = &queue->pool.items[index];
        *head = entry->next;
        queue->filled = queue->filled >> ahead ^ !entry->next;
        if ((int32_t)(entry->bucket - (uint32_t)queue->current) <= 0) {
            *popped = *entry;
            entry->next = queue->unused;
            queue->unused = index;
            return true;
        }
        link_wedge(queue, index);
    }
    return false;
}

#endif
