/* The BFS's short cut for a tile with no barrier in it. There the way from any cell to another runs along a row and
 * then a column, so each cell's level follows from strides of 1, 2 and 4 along the one and then the other. */
#ifndef BMPWAY_WAVE_KERNEL_OPEN_TILE_H
#define BMPWAY_WAVE_KERNEL_OPEN_TILE_H

#include "wave/kernel/levels.h"

/* Above any level that a BFS gives, and low enough for a stride to be added. */
enum { FAR_LEVEL = 100 };

INLINE bool is_open_tile(tile_edges edges) {
    return ((edges.toward[BMPWAY_EAST] | EAST_COLUMN) & (edges.toward[BMPWAY_SOUTH] | SOUTH_ROW)) == UINT64_MAX;
}

INLINE void stride_along_rows(tile_levels *levels, int stride) {
    const uint64_t far = FAR_LEVEL * (UINT64_MAX / UINT8_MAX);
    const int shift = 8 * stride;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        words rows = (words)levels->parts[i];
        bytes beside =
            bytes_min((bytes)(rows << shift | far >> (64 - shift)), (bytes)(rows >> shift | far << (64 - shift)));
        levels->parts[i] = bytes_min(levels->parts[i], beside + (int8_t)stride);
    }
}

INLINE bytes part_or_far(const tile_levels *levels, int part) {
    return part >= 0 && part < BYTE_PARTS ? levels->parts[part] : bytes_of(FAR_LEVEL);
}

/* The rows of a part's size from `row` on, which may be beyond the tile. */
INLINE bytes rows_from(const tile_levels *levels, int row) {
    int part = (row + TILE_SIDE) / REAL_LANES - BYTE_PARTS;
    return (bytes)lanes_from((reals)part_or_far(levels, part), (reals)part_or_far(levels, part + 1),
                             (row + TILE_SIDE) % REAL_LANES);
}

INLINE void stride_along_columns(tile_levels *levels, int stride) {
    const tile_levels before = *levels;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        int row = i * REAL_LANES;
        bytes beside = bytes_min(rows_from(&before, row - stride), rows_from(&before, row + stride));
        levels->parts[i] = bytes_min(before.parts[i], beside + (int8_t)stride);
    }
}

/* As bfs_from. The levels of the cells that it does not return mean nothing afterwards. */
INLINE uint64_t bfs_open_tile(uint64_t waiting, tile_levels *levels) {
    const tile_levels before = *levels;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        bytes far = bytes_of(FAR_LEVEL);
        levels->parts[i] = bytes_where(waiting >> i * BYTE_LANES, bytes_min(before.parts[i], far), far);
    }
    UNROLLED for (int power = 0; power < 3; power++) {
        stride_along_rows(levels, 1 << power);
    }
    UNROLLED for (int power = 0; power < 3; power++) {
        stride_along_columns(levels, 1 << power);
    }
    return waiting | cells_farther(&before, levels);
}

#endif
