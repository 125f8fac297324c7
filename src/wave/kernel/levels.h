/* What a BFS does to one tile. A cell's level is its distance less some floor. It fits a byte, so one vector or a
 * few hold the levels of the whole tile, and a set of its cells is one word.
 *
 * The level of a cell that was reached long before wraps round, and means nothing. No BFS heeds one: that cell has
 * passed its distance on, so its neighbours lie below the floor too, and no visit goes on from those. */
#ifndef BMPWAY_WAVE_KERNEL_LEVELS_H
#define BMPWAY_WAVE_KERNEL_LEVELS_H

#include "grid/edges.h"
#include "wave/field.h"
#include "wave/kernel/lanes.h"

enum { BYTE_PARTS = TILE_CELLS / BYTE_LANES };

typedef union {
    bytes parts[BYTE_PARTS];
    uint64_t rows[TILE_SIDE];
    int8_t cells[TILE_CELLS];
} tile_levels;

/* With any value where not reached. */
INLINE tile_levels raw_levels(const step_tile *tile, int32_t floor) {
    tile_levels levels;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        levels.parts[i] = bytes_less(bytes_at(&tile->low[(size_t)i * BYTE_LANES]), bytes_of(floor));
    }
    return levels;
}

/* Gives `cells` their levels, none of which is negative, plus `more`. */
INLINE void store_levels(step_store *store, step_tile *tile, uint64_t cells, const tile_levels *levels, int more,
                         int32_t floor) {
    if (is_outlived(tile, floor) & (cells != 0)) {
        begin_epoch(store, tile, floor);
    }
    tile->reached |= cells;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        uint8_t *low = &tile->low[(size_t)i * BYTE_LANES];
        bytes lows = bytes_less(levels->parts[i], bytes_of(-floor - more));
        bytes_put(low, bytes_where(cells >> i * BYTE_LANES, lows, bytes_at(low)));
    }
}

INLINE uint64_t cells_above(const tile_levels *levels, bytes level) {
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        cells |= bytes_above(levels->parts[i], level) << i * BYTE_LANES;
    }
    return cells;
}

INLINE uint64_t cells_farther(const tile_levels *levels, const tile_levels *than) {
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        cells |= bytes_above(levels->parts[i], than->parts[i]) << i * BYTE_LANES;
    }
    return cells;
}

/* The reached cells of a tile that are at least `steps` away. */
INLINE uint64_t cells_at_least(const step_store *store, const step_tile *tile, int32_t steps) {
    uint64_t found = 0;
    uint64_t cells = tile->reached;
    for (const epoch *its = &tile->newest;; its = &store->epochs.items[its->older]) {
        tile_levels levels = raw_levels(tile, its->origin - INT8_MIN);
        int32_t least = MIN(steps - its->origin, UINT8_MAX);
        uint64_t far = least > 0 ? cells_above(&levels, bytes_of(least - 1 + INT8_MIN)) : UINT64_MAX;
        found |= cells & far & ~its->older_cells;
        cells &= its->older_cells;
        /* A wave reached the older cells before its floor came to this origin. */
        if (!cells || (least > MOST_LEAD && !store->is_repaired)) {
            return found;
        }
    }
}

INLINE void put_level(tile_levels *levels, uint64_t cells, bytes level) {
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        levels->parts[i] = bytes_where(cells >> i * BYTE_LANES, level, levels->parts[i]);
    }
}

/* With the greatest level where not reached. */
INLINE tile_levels load_levels(const step_tile *tile, int32_t floor) {
    tile_levels levels = raw_levels(tile, floor);
    put_level(&levels, ~tile->reached, bytes_of(INT8_MAX));
    return levels;
}

/* Of `cells`, none of whose levels is negative. */
INLINE int least_level(const tile_levels *levels, uint64_t cells) {
    tile_levels chosen = *levels;
    put_level(&chosen, ~cells, bytes_of(INT8_MAX));
    uint8_t least = INT8_MAX;
    for (int i = 0; i < TILE_CELLS; i++) {
        least = MIN(least, (uint8_t)chosen.cells[i]);
    }
    return least;
}

/* The cells of the tile that are one open edge away from `cells`. */
INLINE uint64_t spread_within(tile_edges edges, uint64_t cells) {
    uint64_t east = edges.toward[BMPWAY_EAST] & ~EAST_COLUMN;
    uint64_t south = edges.toward[BMPWAY_SOUTH];
    return ((cells & east) << 1 | (cells >> 1 & east)) | ((cells & south) << TILE_SIDE | (cells >> TILE_SIDE & south));
}

/* The cells of a tile that have an open edge into the tile on `side`. */
INLINE uint64_t exits_toward(const lattice *graph, size_t tile, bmpway_direction side) {
    return open_toward(graph, tile, side) & tile_rim(side);
}

/* Asks for the words that hold a tile's straight edges. */
INLINE void prefetch_edges(const lattice *graph, size_t tile) {
    __builtin_prefetch(graph->edges[0] + tile - graph->tiles.across);
    __builtin_prefetch(graph->edges[0] + tile - 1);
    __builtin_prefetch(graph->edges[0] + tile);
}

/* Asks for all that a visit of the tile can touch. */
INLINE void prefetch_visit(const bmpway_field *field, size_t tile) {
    size_t across = field->graph.tiles.across;
    prefetch_steps(&field->store.steps, tile - 1, 3);
    prefetch_steps(&field->store.steps, tile - across, 1);
    prefetch_steps(&field->store.steps, tile + across, 1);
    prefetch_edges(&field->graph, tile);
}

#endif
