/* Distances in whole steps, at a byte and a half a cell, so that a large field has little memory to fetch.
 *
 * A cell keeps only the low byte of its distance. The rest comes from its tile: the cells that a wave reaches at about
 * the same time make a layer, and lie within a byte's range of its origin. Most tiles have one layer. Where the wave
 * comes back much later, as in a maze, the tile begins a new one, and the old one moves to a list.
 *
 * A cell stays in the layer in which it was first reached. Its distance can only fall, and not below the wave's floor,
 * so it stays within that layer's range. */
#ifndef BMPWAY_WAVE_STEPS_H
#define BMPWAY_WAVE_STEPS_H

#include "base/inline.h"
#include "base/memory.h"
#include "grid/tiling.h"

/* A wave's floor is the distance below which all are final. It gives no cell a distance more than MOST_LEAD beyond
 * that, so a layer can take cells until the floor is LAYER_LIFE past its origin. */
enum { MOST_LEAD = 82, LAYER_LIFE = UINT8_MAX - 1 - MOST_LEAD };

typedef struct {
    uint64_t older_cells; /* those of all the layers before this one */
    int32_t origin;
    uint32_t older; /* where in the list the one before it is */
} layer;

typedef struct {
    uint8_t low[TILE_CELLS];
    uint64_t reached;
    uint64_t waiting; /* the cells that have come nearer since their last visit */
    layer newest;
} step_tile;

/* Zeros stand for "not reached". */
typedef struct {
    step_tile *tiles;
    struct {
        layer *items;
        size_t count, capacity;
    } layers;
    bool overflowed; /* cells were lost for lack of memory */
    block memory;
} step_store;

/* Asks for a run of tiles. `count` is odd and a constant, so that the loop covers them and is laid out. */
INLINE void prefetch_steps(const step_store *store, size_t tile, size_t count) {
    UNROLLED for (size_t byte = 0; byte < count * sizeof(step_tile); byte += CACHE_LINE) {
        __builtin_prefetch((const char *)&store->tiles[tile] + byte);
    }
}

/* Asks for the layer before a tile's newest. */
INLINE void prefetch_older(const step_store *store, size_t tile) {
    if (store->layers.count) {
        __builtin_prefetch(&store->layers.items[store->tiles[tile].newest.older]);
    }
}

/* The distance of a cell with this low byte, in a layer with this origin. */
static inline int32_t steps_from(int32_t origin, int32_t low) {
    return origin + ((low - origin) & UINT8_MAX);
}

static inline bool has_steps(const step_store *store, node at) {
    return store->tiles[at / TILE_CELLS].reached & node_bit(at);
}

/* How much nearer `to` is than `from`, modulo 256. That is enough for two nodes that a few open edges join. */
static inline uint8_t steps_nearer(const step_store *store, node from, node to) {
    const step_tile *tiles = store->tiles;
    return (uint8_t)(tiles[from / TILE_CELLS].low[from % TILE_CELLS] - tiles[to / TILE_CELLS].low[to % TILE_CELLS]);
}

/* Of a node that is reached. */
static inline int32_t steps_of(const step_store *store, node at) {
    const step_tile *tile = &store->tiles[at / TILE_CELLS];
    const layer *its = &tile->newest;
    while (its->older_cells & node_bit(at)) {
        its = &store->layers.items[its->older];
    }
    return steps_from(its->origin, tile->low[at % TILE_CELLS]);
}

static inline bool is_outlived(const step_tile *tile, int32_t floor) {
    return floor - tile->newest.origin > LAYER_LIFE;
}

/* The next cells to be reached in the tile make a new layer. */
INLINE void begin_layer(step_store *store, step_tile *tile, int32_t floor) {
    if (!LIST_RESERVE(&store->layers, store->layers.count + 1)) {
        store->overflowed = true;
        *tile = (step_tile){.newest.origin = floor};
        return;
    }
    store->layers.items[store->layers.count] = tile->newest;
    tile->newest = (layer){tile->reached, floor, (uint32_t)store->layers.count};
    store->layers.count += tile->reached != 0;
}

/* Gives a node a distance that is not below the floor, in place of any greater one. */
static inline void set_steps(step_store *store, node at, int32_t steps, int32_t floor) {
    step_tile *tile = &store->tiles[at / TILE_CELLS];
    if (is_outlived(tile, floor)) {
        begin_layer(store, tile, floor);
    }
    tile->low[at % TILE_CELLS] = (uint8_t)steps;
    tile->reached |= node_bit(at);
}

static inline void unset_steps(step_store *store, node at) {
    step_tile *tile = &store->tiles[at / TILE_CELLS];
    tile->reached &= ~node_bit(at);
    tile->newest.older_cells &= ~node_bit(at);
}

#endif
