/* Distances in whole steps, at a byte and a half a cell, so that a large field has little memory to fetch.
 *
 * A cell keeps only the low byte of its distance. The rest comes from its tile: the cells that a wave reaches at about
 * the same time make an epoch, and lie within a byte's range of its origin. Most tiles have one epoch. Where the wave
 * comes back much later, as in a maze, the tile begins a new one, and the old one moves to a list.
 *
 * A cell stays in the epoch in which it was first reached. Its distance can only fall, and not below the wave's floor,
 * so it stays within that epoch's range. Only a repair moves cells, to the newest epoch. */
#ifndef BMPWAY_WAVE_STEPS_H
#define BMPWAY_WAVE_STEPS_H

#include "base/inline.h"
#include "base/memory.h"
#include "grid/tiling.h"

/* A wave's floor is the distance below which all are final. It gives no cell a distance more than MOST_LEAD beyond
 * that, so an epoch can take cells until the floor is EPOCH_LIFE past its origin. */
enum { MOST_LEAD = 82, EPOCH_LIFE = UINT8_MAX - 1 - MOST_LEAD };

typedef struct {
    uint64_t older_cells; /* those of all the epochs before this one */
    int32_t origin;
    uint32_t older; /* where in the list the one before it is */
} epoch;

typedef struct {
    uint8_t low[TILE_CELLS];
    uint64_t reached;
    uint64_t waiting; /* the cells that have come nearer since their last visit */
    epoch newest;
} step_tile;

/* Zeros stand for "not reached". */
typedef struct {
    step_tile *tiles;
    struct {
        epoch *items;
        size_t count, capacity;
    } epochs;
    bool is_repaired;     /* so an older epoch may hold greater distances than a newer one */
    size_t repair_epochs; /* how many of the list repairs have added */
    bool overflowed;      /* cells were lost for lack of memory */
    block memory;
} step_store;

/* Asks for a run of tiles. `count` is odd and a constant, so that the loop covers them and is laid out. */
INLINE void prefetch_steps(const step_store *store, size_t tile, size_t count) {
    UNROLLED for (size_t byte = 0; byte < count * sizeof(step_tile); byte += CACHE_LINE) {
        __builtin_prefetch((const char *)&store->tiles[tile] + byte);
    }
}

/* Asks for the epoch before a tile's newest. */
INLINE void prefetch_older(const step_store *store, size_t tile) {
    if (store->epochs.count) {
        __builtin_prefetch(&store->epochs.items[store->tiles[tile].newest.older]);
    }
}

/* The distance of a cell with this low byte, in an epoch with this origin. */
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
    const epoch *its = &tile->newest;
    while (its->older_cells & node_bit(at)) {
        its = &store->epochs.items[its->older];
    }
    return steps_from(its->origin, tile->low[at % TILE_CELLS]);
}

static inline bool is_outlived(const step_tile *tile, int32_t floor) {
    return floor - tile->newest.origin > EPOCH_LIFE;
}

/* The next cells to be reached in the tile make a new epoch. */
INLINE void begin_epoch(step_store *store, step_tile *tile, int32_t floor) {
    if (!LIST_RESERVE(&store->epochs, store->epochs.count + 1)) {
        store->overflowed = true;
        *tile = (step_tile){.newest.origin = floor};
        return;
    }
    store->epochs.items[store->epochs.count] = tile->newest;
    tile->newest = (epoch){tile->reached, floor, (uint32_t)store->epochs.count};
    store->epochs.count += tile->reached != 0;
}

/* Gives a node of `tile` a distance that is not below the floor, in place of any greater one. */
static inline void set_steps(step_store *store, step_tile *tile, node at, int32_t steps, int32_t floor) {
    if (is_outlived(tile, floor)) {
        begin_epoch(store, tile, floor);
    }
    tile->low[at % TILE_CELLS] = (uint8_t)steps;
    tile->reached |= node_bit(at);
}

/* Takes the epochs that have no cell left out of a tile's chain, but for the newest. */
static inline void unlink_empty_epochs(step_store *store, step_tile *tile) {
    epoch *newer = &tile->newest;
    for (uint64_t cells = tile->reached & newer->older_cells; cells;) {
        epoch *its = &store->epochs.items[newer->older];
        if (cells & ~its->older_cells) {
            cells &= its->older_cells;
            newer = its;
        } else {
            newer->older = its->older;
        }
    }
}

/* For a repair, whose floor can be anywhere: makes `cells` unreached, and the newest epoch one that can take them. */
static inline void make_way(step_store *store, step_tile *tile, uint64_t cells, int32_t floor) {
    tile->reached &= ~cells;
    tile->newest.older_cells &= ~cells;
    if (floor >= tile->newest.origin && !is_outlived(tile, floor)) {
        return;
    }
    int32_t origin = MAX(floor - EPOCH_LIFE / 2, 0);
    if (tile->reached & ~tile->newest.older_cells) {
        unlink_empty_epochs(store, tile);
        begin_epoch(store, tile, origin);
        store->repair_epochs++;
    }
    tile->newest.origin = origin;
}

static inline void unset_steps(step_store *store, node at) {
    step_tile *tile = &store->tiles[at / TILE_CELLS];
    tile->reached &= ~node_bit(at);
    tile->newest.older_cells &= ~node_bit(at);
}

#endif
