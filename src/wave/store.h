/* A distance for each node of a lattice, kept as steps or as lengths. */
#ifndef BMPWAY_WAVE_STORE_H
#define BMPWAY_WAVE_STORE_H

#include "wave/lengths.h"
#include "wave/steps.h"

#include <math.h>

/* The nodes lie in tiles, where each 64 nodes of pinches count as a tile too. The first `step_tile_count` tiles are in
 * `steps`: all of the map's own if every step has length 1, and otherwise none. The rest are in `lengths`, counted
 * from the first of them. Start it zeroed. */
typedef struct {
    size_t tile_count, step_tile_count;
    step_store steps;
    length_store lengths;
    uint8_t *ways_back; /* under hooks, for each node, a bit for each shortest step back that they allowed; or NULL */
    bool *touched;      /* for each tile, whether any of it is not zero; only such tiles are summarized and cleared */
    block way_memory, touched_memory;
} node_store;

/* Gives an empty store room for `node_count` nodes, none of them reached. False if there is no memory. */
bool store_prepare(node_store *store, size_t node_count, size_t step_tile_count, bool with_ways);

/* Makes the store empty, in time proportional to the tiles that were touched. */
void store_clear(node_store *store);
void store_release(node_store *store);

/* The share of the tiles that are touched, from a sample of about a thousand. */
double store_share_touched(const node_store *store);

static inline bool counts_steps(const node_store *store) {
    return store->step_tile_count > 0;
}

/* The block that holds the distances of the map's tiles. */
static inline const block *store_memory(const node_store *store) {
    return counts_steps(store) ? &store->steps.memory : &store->lengths.bit_memory;
}

static inline bool is_in_steps(const node_store *store, node at) {
    return at / TILE_CELLS < store->step_tile_count;
}

static inline node among_lengths(const node_store *store, node at) {
    return at - (node)store->step_tile_count * TILE_CELLS;
}

static inline double node_distance(const node_store *store, node at) {
    if (is_in_steps(store, at)) {
        return has_steps(&store->steps, at) ? (double)steps_of(&store->steps, at) : INFINITY;
    }
    return length_of(&store->lengths, among_lengths(store, at));
}

/* Shortens a distance. `floor` is the wave's, as in steps.h. */
static inline void set_node_distance(node_store *store, node at, double distance, int32_t floor) {
    store->touched[at / TILE_CELLS] = true;
    if (is_in_steps(store, at)) {
        set_steps(&store->steps, &store->steps.tiles[at / TILE_CELLS], at, (int32_t)distance, floor);
    } else {
        set_length(&store->lengths, among_lengths(store, at), distance);
    }
}

static inline void unset_node_distance(node_store *store, node at) {
    if (is_in_steps(store, at)) {
        unset_steps(&store->steps, at);
    } else {
        set_length(&store->lengths, among_lengths(store, at), INFINITY);
    }
}

/* A tile's nodes that have come nearer since their last visit. */
static inline uint64_t *waiting_in(const node_store *store, uint32_t tile) {
    return tile < store->step_tile_count ? &store->steps.tiles[tile].waiting
                                         : &store->lengths.waiting[tile - store->step_tile_count];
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
