/* Edges are worked out for 64 cells of a row at a time, and eight such rows are then turned into eight tiles. */
#include "grid/open_edges.h"

#include "base/inline.h"

INLINE uint64_t east_edges(const edge_source *from, size_t i, int32_t y) {
    if (from->blocks.words) {
        return plane_word(&from->blocks, i, y) | plane_word(&from->blocks, i, y - 1);
    }
    uint64_t walls = plane_word_east(&from->west_walls, i, y);
    return plane_word(&from->fits, i, y) & plane_word_east(&from->fits, i, y) & ~walls;
}

INLINE uint64_t south_edges(const edge_source *from, size_t i, int32_t y) {
    if (from->blocks.words) {
        return plane_word(&from->blocks, i, y) | plane_word_west(&from->blocks, i, y);
    }
    uint64_t walls = plane_word(&from->north_walls, i, y + 1);
    return plane_word(&from->fits, i, y) & plane_word(&from->fits, i, y + 1) & ~walls;
}

/* A diagonal crosses 2x2 cells, and is open only if the walker has all of them: so it cuts no corner. */
INLINE uint64_t south_east_edges(const edge_source *from, size_t i, int32_t y) {
    if (from->blocks.words) {
        return plane_word(&from->blocks, i, y);
    }
    uint64_t south = south_edges(from, i, y);
    uint64_t south_beside = south >> 1 | south_edges(from, i + 1, y) << 63;
    return east_edges(from, i, y) & east_edges(from, i, y + 1) & south & south_beside;
}

/* The other diagonal of the same 2x2 cells starts one cell to the east. */
INLINE uint64_t south_west_edges(const edge_source *from, size_t i, int32_t y) {
    return south_east_edges(from, i, y) << 1 | south_east_edges(from, i - 1, y) >> 63;
}

/* Where corners are cut, a diagonal needs only its own two cells. */
INLINE uint64_t cutting_south_east_edges(const edge_source *from, size_t i, int32_t y) {
    return plane_word(&from->fits, i, y) & plane_word_east(&from->fits, i, y + 1);
}

INLINE uint64_t cutting_south_west_edges(const edge_source *from, size_t i, int32_t y) {
    return plane_word(&from->fits, i, y) & plane_word_west(&from->fits, i, y + 1);
}

/* The cells that are excluded, or whose neighbour in `direction` is. */
INLINE uint64_t excluded_ends(const plane *excluded, size_t i, int32_t y, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    uint64_t far_ends = step.x > 0   ? plane_word_east(excluded, i, y + step.y)
                        : step.x < 0 ? plane_word_west(excluded, i, y + step.y)
                                     : plane_word(excluded, i, y + step.y);
    return plane_word(excluded, i, y) | far_ends;
}

INLINE uint64_t excluded_edges(const edge_source *from, size_t i, int32_t y, bmpway_direction direction) {
    uint64_t edges = excluded_ends(&from->excluded, i, y, direction);
    if (direction >= BMPWAY_SOUTH_EAST && from->excludes_corners) {
        edges |= excluded_ends(&from->excluded, i, y, direction == BMPWAY_SOUTH_EAST ? BMPWAY_EAST : BMPWAY_WEST) |
                 excluded_ends(&from->excluded, i, y, BMPWAY_SOUTH);
    }
    return edges;
}

/* Fills in the edges in one direction, and tells whether any is open. `from` is a copy, which the compiler can keep in
 * registers while edges are stored. */
INLINE bool open_toward_one(tile_edges *edges, const tiling *tiles, edge_source from, box area,
                            bmpway_direction direction, uint64_t (*edges_of)(const edge_source *, size_t, int32_t)) {
    uint32_t tile_columns = tiles_along(from.fits.width);
    uint64_t any = 0;
    for (int32_t top = area.top - area.top % TILE_SIDE; top < area.bottom; top += TILE_SIDE) {
        tile_edges *band = edges + node_at(tiles, (bmpway_point){0, top}) / TILE_CELLS;
        for (size_t i = (size_t)area.left / 64; i < BMPWAY_ROW_WORDS(area.right); i++) {
            uint64_t words[TILE_SIDE];
            UNROLLED for (int32_t row = 0; row < TILE_SIDE; row++) {
                words[row] = edges_of(&from, i, top + row);
            }
            for (int32_t row = 0; from.excluded.words && row < TILE_SIDE; row++) {
                words[row] &= ~excluded_edges(&from, i, top + row, direction);
            }
            transpose_run(words);
            for (size_t tile = TILE_SIDE * i; tile < MIN(TILE_SIDE * (i + 1), tile_columns); tile++) {
                any |= band[tile].toward[direction & 1] = words[tile % TILE_SIDE];
            }
        }
    }
    return any;
}

void open_straight_edges(tile_edges *edges, const tiling *tiles, const edge_source *source, box area) {
    open_toward_one(edges, tiles, *source, area, BMPWAY_EAST, east_edges);
    open_toward_one(edges, tiles, *source, area, BMPWAY_SOUTH, south_edges);
}

bool open_diagonal_edges(tile_edges *edges, const tiling *tiles, const edge_source *source, box area) {
    if (source->cuts_corners) {
        bool has_any = open_toward_one(edges, tiles, *source, area, BMPWAY_SOUTH_EAST, cutting_south_east_edges);
        return open_toward_one(edges, tiles, *source, area, BMPWAY_SOUTH_WEST, cutting_south_west_edges) || has_any;
    }
    bool has_any = open_toward_one(edges, tiles, *source, area, BMPWAY_SOUTH_EAST, south_east_edges);
    return open_toward_one(edges, tiles, *source, area, BMPWAY_SOUTH_WEST, south_west_edges) || has_any;
}
