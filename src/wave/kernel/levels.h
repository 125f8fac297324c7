/* What a flood does to one tile. A cell's level is its distance less some floor. It fits a byte, so one vector or a
 * few hold the levels of the whole tile, and a set of its cells is one word. */
#ifndef BMPWAY_WAVE_KERNEL_LEVELS_H
#define BMPWAY_WAVE_KERNEL_LEVELS_H

#include "wave/field.h"
#include "wave/kernel/edges.h"

enum { BYTE_PARTS = TILE_CELLS / BYTE_LANES, INT_PARTS = TILE_CELLS / INT_LANES };

typedef union {
    bytes parts[BYTE_PARTS];
    uint64_t rows[TILE_SIDE];
    int8_t cells[TILE_CELLS];
} tile_levels;

INLINE ints *tile_nearness(const bmpway_field *field, size_t tile) {
    return (ints *)(field->nearness + tile * TILE_CELLS);
}

/* Levels past the range of a byte, and cells that are not reached, come out as its nearer end. */
INLINE tile_levels load_levels(const ints *nearness, int32_t floor) {
    ints floor_nearness = ints_of(INT32_MAX - floor);
    tile_levels levels;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++, nearness += 4) {
        levels.parts[i] = ints_narrow(floor_nearness - nearness[0], floor_nearness - nearness[1],
                                      floor_nearness - nearness[2], floor_nearness - nearness[3]);
    }
    return levels;
}

INLINE ints part_nearness(const tile_levels *levels, int part, int32_t floor) {
    return INT32_MAX - floor - bytes_widen(&levels->cells[(size_t)part * INT_LANES]);
}

INLINE void store_levels(ints *nearness, const tile_levels *levels, uint64_t cells, int32_t floor) {
    UNROLLED for (int i = 0; i < INT_PARTS; i++) {
        nearness[i] = ints_where(cells >> i * INT_LANES, part_nearness(levels, i, floor), nearness[i]);
    }
}

/* The cells whose nearness is above `least`. */
INLINE uint64_t cells_nearer(const ints *nearness, int32_t least) {
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < INT_PARTS; i++) {
        cells |= ints_above(nearness[i], ints_of(least)) << i * INT_LANES;
    }
    return cells;
}

INLINE uint64_t cells_above(const tile_levels *levels, bytes level) {
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        cells |= bytes_above(levels->parts[i], level) << i * BYTE_LANES;
    }
    return cells;
}

INLINE void put_level(tile_levels *levels, uint64_t cells, bytes level) {
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        levels->parts[i] = bytes_where(cells >> i * BYTE_LANES, level, levels->parts[i]);
    }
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

/* Asks for all that a visit of the tile can touch. */
INLINE void prefetch_visit(const bmpway_field *field, size_t tile) {
    size_t north = tile - field->graph.tiles.across;
    size_t south = tile + field->graph.tiles.across;
    prefetch_distances(field, tile, sizeof *field->nearness);
    prefetch_distances(field, tile - 1, sizeof *field->nearness);
    prefetch_distances(field, tile + 1, sizeof *field->nearness);
    __builtin_prefetch(field->nearness + north * TILE_CELLS + TILE_CELLS - 1);
    __builtin_prefetch(field->nearness + south * TILE_CELLS);
    __builtin_prefetch(field->waiting + north);
    __builtin_prefetch(field->waiting + south);
    __builtin_prefetch(field->graph.edges[0] + north);
    __builtin_prefetch(field->graph.edges[0] + south);
}

#endif
