/* The wave's order of cells: in tiles of 8x8, so that a tile's cells are the bits of one word, and its distances lie
 * together in memory. Cell x, y of a tile is bit 8 * y + x. */
#ifndef BMPWAY_GRID_TILING_H
#define BMPWAY_GRID_TILING_H

#include "base/inline.h"

#include <bmpway/bmpway.h>

enum { TILE_SIDE = 8, TILE_CELLS = 64, RUN_TILES = 8 };

#define WEST_COLUMN UINT64_C(0x0101010101010101)
#define EAST_COLUMN UINT64_C(0x8080808080808080)
#define NORTH_ROW UINT64_C(0x00000000000000FF)
#define SOUTH_ROW UINT64_C(0xFF00000000000000)

/* Where a walker can be: TILE_CELLS * tile + bit for a cell, with the tiers of pinches after the last tile. */
typedef uint32_t node;

#define NO_NODE UINT32_MAX

/* Unused tiles come before and after the map's, so that a run of RUN_TILES from any of them has neighbours all round
 * in memory. A neighbour across the east or west edge is some other tile, to which no edge is open. */
typedef struct {
    uint32_t across; /* tiles from one band to the next */
    uint32_t first;  /* the tile of cell 0,0 */
    uint32_t last;   /* the last tile that has neighbours */
    uint32_t count;  /* of all tiles, the unused ones too */
} tiling;

static inline uint32_t tiles_along(int32_t cells) {
    return ((uint32_t)cells + TILE_SIDE - 1) / TILE_SIDE;
}

static inline tiling tiling_for(int32_t width, int32_t height) {
    uint32_t across = tiles_along(width) | 1; /* odd, or the tiles of a column would compete for the same cache sets */
    uint32_t last = across * (tiles_along(height) + 1);
    return (tiling){across, across + 1, last, last + across + RUN_TILES + 1};
}

static inline node node_at(const tiling *tiles, bmpway_point cell) {
    uint32_t x = (uint32_t)cell.x;
    uint32_t y = (uint32_t)cell.y;
    uint32_t tile = tiles->first + y / TILE_SIDE * tiles->across + x / TILE_SIDE;
    return tile * TILE_CELLS + y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE;
}

static inline bmpway_point cell_at(const tiling *tiles, node at) {
    uint32_t tile = at / TILE_CELLS - tiles->first;
    return (bmpway_point){(int32_t)(tile % tiles->across * TILE_SIDE + at % TILE_SIDE),
                          (int32_t)(tile / tiles->across * TILE_SIDE + at % TILE_CELLS / TILE_SIDE)};
}

static inline uint32_t tile_beside(const tiling *tiles, uint32_t tile, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    return tile + (uint32_t)step.x + (uint32_t)step.y * tiles->across;
}

/* The first node of a tile's row; rows -1 and 8 are in the tiles above and below. */
static inline size_t row_node(const tiling *tiles, uint32_t tile, int row) {
    return (size_t)(tile + (uint32_t)(row >> 3) * tiles->across) * TILE_CELLS + (size_t)(row & 7) * TILE_SIDE;
}

static inline node node_beside(const tiling *tiles, node at, bmpway_direction direction) {
    bmpway_point inside = {(int32_t)(at % TILE_SIDE), (int32_t)(at % TILE_CELLS / TILE_SIDE)};
    bmpway_point next = bmpway_neighbour(inside, direction);
    uint32_t tile = at / TILE_CELLS + (uint32_t)(next.x >> 3) + (uint32_t)(next.y >> 3) * tiles->across;
    return tile * TILE_CELLS + (uint32_t)(next.y & 7) * TILE_SIDE + (uint32_t)(next.x & 7);
}

/* For each of a tile's cells, the bit of its neighbour in `direction`. `word` has the tile's own bits, and lies `size`
 * bytes before the next tile's. */
INLINE uint64_t bits_beside(const tiling *tiles, const uint64_t *word, ptrdiff_t size, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    uint64_t bands[2];
    UNROLLED for (int band = 0; band < 2; band++) {
        const char *at = (const char *)word + size * (ptrdiff_t)tiles->across * band * step.y;
        uint64_t own = *(const uint64_t *)at;
        uint64_t beside = *(const uint64_t *)(at + size * step.x);
        bands[band] = step.x > 0   ? (own & ~WEST_COLUMN) >> 1 | (beside & WEST_COLUMN) << 7
                      : step.x < 0 ? (own & ~EAST_COLUMN) << 1 | (beside & EAST_COLUMN) >> 7
                                   : own;
    }
    return step.y < 0   ? bands[0] << TILE_SIDE | bands[1] >> (TILE_CELLS - TILE_SIDE)
           : step.y > 0 ? bands[0] >> TILE_SIDE | bands[1] << (TILE_CELLS - TILE_SIDE)
                        : bands[0];
}

/* The bits of the cells one step on from `cells`, in whichever tile they lie. */
INLINE uint64_t bits_moved(uint64_t cells, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    cells = step.x > 0   ? (cells & ~EAST_COLUMN) << 1 | (cells & EAST_COLUMN) >> 7
            : step.x < 0 ? (cells & ~WEST_COLUMN) >> 1 | (cells & WEST_COLUMN) << 7
                         : cells;
    unsigned rows = (unsigned)step.y * TILE_SIDE % TILE_CELLS;
    return cells << rows | cells >> -rows % TILE_CELLS;
}

static inline void swap_masked(uint64_t *low, uint64_t *high, int shift, uint64_t mask) {
    uint64_t difference = (*low >> shift ^ *high) & mask;
    *low ^= difference << shift;
    *high ^= difference;
}

/* Eight rows of 64 cells become a run of eight tiles, or the reverse: a transposition of 8x8 bytes. */
static inline void transpose_run(uint64_t words[RUN_TILES]) {
    for (int i = 0; i < 4; i++) {
        swap_masked(&words[i], &words[i + 4], 32, UINT64_C(0x00000000FFFFFFFF));
    }
    for (int i = 0; i < 4; i++) {
        swap_masked(&words[i + (i & 2)], &words[i + (i & 2) + 2], 16, UINT64_C(0x0000FFFF0000FFFF));
    }
    for (int i = 0; i < TILE_SIDE; i += 2) {
        swap_masked(&words[i], &words[i + 1], 8, UINT64_C(0x00FF00FF00FF00FF));
    }
}

/* The cells along one of a tile's four sides. */
static inline uint64_t tile_rim(bmpway_direction side) {
    static const uint64_t rims[] = {EAST_COLUMN, SOUTH_ROW, WEST_COLUMN, NORTH_ROW};
    return rims[side];
}

/* The cells from which a step in `direction` leads into the tile that lies `toward`. */
static inline uint64_t rim_toward(bmpway_direction direction, bmpway_point toward) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    uint64_t column = step.x > 0 ? EAST_COLUMN : step.x < 0 ? WEST_COLUMN : 0;
    uint64_t row = step.y > 0 ? SOUTH_ROW : step.y < 0 ? NORTH_ROW : 0;
    bool can_get_there = (!toward.x || toward.x == step.x) && (!toward.y || toward.y == step.y);
    return can_get_there ? (toward.x ? column : ~column) & (toward.y ? row : ~row) : 0;
}

/* The cells of a tile's row from `first` up to but not including column `end`. */
static inline uint64_t cells_from(bmpway_point first, int32_t end) {
    return ((UINT64_C(1) << (end - first.x)) - 1) << (first.y % TILE_SIDE * TILE_SIDE + first.x % TILE_SIDE);
}

/* The first column of the next tile. */
static inline int32_t tile_end(int32_t x) {
    return (x | (TILE_SIDE - 1)) + 1;
}

static inline uint64_t node_bit(node at) {
    return UINT64_C(1) << at % TILE_CELLS;
}

/* The node of the lowest bit in `cells`, which must not be empty. */
static inline node first_node(uint32_t tile, uint64_t cells) {
    return tile * TILE_CELLS + (uint32_t)__builtin_ctzll(cells);
}

#endif
