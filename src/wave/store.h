/* A distance for each node of a lattice, kept as steps or as lengths. */
#ifndef BMPWAY_WAVE_STORE_H
#define BMPWAY_WAVE_STORE_H

#include "wave/lengths.h"
#include "wave/steps.h"

#include <math.h>

/* The nodes lie in `steps` if every step has length 1, and otherwise in `lengths`. Start it zeroed. */
typedef struct {
    size_t tile_count;
    bool is_in_steps;
    step_store steps;
    length_store lengths;
    uint8_t *ways_back; /* under hooks, for each node, a bit for each shortest step back that they allowed; or NULL */
    bool *touched;      /* for each tile, whether any of it is not zero; only such tiles are summarized and cleared */
    block way_memory, touched_memory;
} node_store;

/* Gives an empty store room for `tile_count` tiles, none of them reached. False if there is no memory. */
bool store_prepare(node_store *store, size_t tile_count, bool in_steps, bool with_ways);

/* Makes the store empty, in time proportional to the tiles that were touched. */
void store_clear(node_store *store);
void store_release(node_store *store);

/* The share of the tiles that are touched, from a sample of about a thousand. */
double store_share_touched(const node_store *store);

static inline bool counts_steps(const node_store *store) {
    return store->is_in_steps;
}

/* The block that holds the distances. */
static inline const block *store_memory(const node_store *store) {
    return counts_steps(store) ? &store->steps.memory : &store->lengths.bit_memory;
}

static inline double node_distance(const node_store *store, node at) {
    if (counts_steps(store)) {
        return has_steps(&store->steps, at) ? (double)steps_of(&store->steps, at) : INFINITY;
    }
    return length_of(&store->lengths, at);
}

/* Shortens a distance. `floor` is the wave's, as in steps.h. */
static inline void set_node_distance(node_store *store, node at, double distance, int32_t floor) {
    store->touched[at / TILE_CELLS] = true;
    if (counts_steps(store)) {
        set_steps(&store->steps, &store->steps.tiles[at / TILE_CELLS], at, (int32_t)distance, floor);
    } else {
        set_length(&store->lengths, at, distance);
    }
}

static inline void unset_node_distance(node_store *store, node at) {
    if (counts_steps(store)) {
        unset_steps(&store->steps, at);
    } else {
        set_length(&store->lengths, at, INFINITY);
    }
}

/* A tile's nodes that have come nearer since their last visit. */
static inline uint64_t *waiting_in(const node_store *store, uint32_t tile) {
    return counts_steps(store) ? &store->steps.tiles[tile].waiting : &store->lengths.waiting[tile];
}

static inline bool is_waiting(const node_store *store, node at) {
    return *waiting_in(store, at / TILE_CELLS) & node_bit(at);
}

static inline void start_waiting(node_store *store, node at) {
    *waiting_in(store, at / TILE_CELLS) |= node_bit(at);
}

static inline void stop_waiting(node_store *store, node at) {
    *waiting_in(store, at / TILE_CELLS) &= ~node_bit(at);
}

/* Under hooks, makes a node that waits unreached again. */
static inline void drop_node(node_store *store, node at) {
    unset_node_distance(store, at);
    stop_waiting(store, at);
    store->ways_back[at] = 0;
}

/* The first touched tile from `tile` on, or `store->tile_count`. */
static inline uint32_t next_touched(const node_store *store, uint32_t tile) {
    if (tile < store->tile_count && !store->touched[tile]) {
        const bool *found = memchr(store->touched + tile, true, store->tile_count - tile);
        return (uint32_t)(found ? (size_t)(found - store->touched) : store->tile_count);
    }
    return tile;
}

#endif
