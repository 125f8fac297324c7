#include "wave/frontier.h"

#include <stdlib.h>

bool frontier_reset(frontier *queue, bool in_buckets, int shift, size_t expected) {
    queue->shift = shift;
    queue->floor = 0;
    queue->overflowed = false;
    queue->heap.count = 0;
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        queue->buckets[i].count = 0;
        if (in_buckets && !LIST_RESERVE(&queue->buckets[i], expected)) {
            return false;
        }
    }
    return in_buckets || LIST_RESERVE(&queue->heap, 4 * expected);
}

void frontier_release(frontier *queue) {
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        free(queue->buckets[i].items);
    }
    free(queue->heap.items);
}

static void sift_up(heap_entry *heap, size_t hole, heap_entry entry) {
    for (; hole > 0 && heap[(hole - 1) / 2].distance > entry.distance; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
}

void heap_push(frontier *queue, node at, double distance) {
    if (LIST_RESERVE(&queue->heap, queue->heap.count + 1)) {
        sift_up(queue->heap.items, queue->heap.count++, (heap_entry){distance, at});
    } else {
        queue->overflowed = true;
    }
}

/* The hole sinks all the way, which needs no branch that could be mispredicted; the last entry seldom rises far. */
heap_entry heap_pop(frontier *queue) {
    heap_entry *heap = queue->heap.items;
    heap_entry top = heap[0];
    size_t count = --queue->heap.count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1].distance < heap[child].distance;
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
    return top;
}
