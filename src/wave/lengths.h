/* Distances of any size, as a double for each node. */
#ifndef BMPWAY_WAVE_LENGTHS_H
#define BMPWAY_WAVE_LENGTHS_H

#include "base/memory.h"
#include "grid/tiling.h"

#include <string.h>

#define INFINITY_BITS UINT64_C(0x7FF0000000000000)

/* Zeros stand for "not reached", so fresh memory needs no filling. */
typedef struct {
    uint64_t *bits;      /* for each node, its distance's bits exclusive-or INFINITY_BITS */
    uint64_t *waiting;   /* for each tile, the nodes that are queued one by one */
    uint64_t *queued_at; /* for each tile that is queued as a whole, the queue_code of its place in the queue */
    block bit_memory, waiting_memory, queued_memory;
} length_store;

static inline double length_of(const length_store *store, node at) {
    uint64_t bits = store->bits[at] ^ INFINITY_BITS;
    double length = 0;
    memcpy(&length, &bits, sizeof length);
    return length;
}

static inline void set_length(length_store *store, node at, double length) {
    uint64_t bits = 0;
    memcpy(&bits, &length, sizeof bits);
    store->bits[at] = bits ^ INFINITY_BITS;
}

/* Greater for a shorter distance, and never 0. */
static inline uint64_t queue_code(double distance) {
    uint64_t bits = 0;
    memcpy(&bits, &distance, sizeof bits);
    return ~bits;
}

#endif
