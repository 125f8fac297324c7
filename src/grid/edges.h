/* A tile's open edges in any direction, from the lattice's words for half of the directions. */
#ifndef BMPWAY_GRID_EDGES_H
#define BMPWAY_GRID_EDGES_H

#include "grid/lattice.h"

/* For each of a tile's cells, the bit that `word` of the tiles holds for its neighbour in `direction`. */
INLINE uint64_t bits_beside(const tile_edges *tile, ptrdiff_t across, int word, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    uint64_t bands[2];
    UNROLLED for (int band = 0; band < 2; band++) {
        const tile_edges *at = tile + across * band * step.y;
        uint64_t own = at->toward[word];
        uint64_t beside = at[step.x].toward[word];
        bands[band] = step.x > 0   ? (own & ~WEST_COLUMN) >> 1 | (beside & WEST_COLUMN) << 7
                      : step.x < 0 ? (own & ~EAST_COLUMN) << 1 | (beside & EAST_COLUMN) >> 7
                                   : own;
    }
    return step.y < 0 ? bands[0] << TILE_SIDE | bands[1] >> (TILE_CELLS - TILE_SIDE) : bands[0];
}

/* The cells of a tile that have an open edge in `direction`. */
INLINE uint64_t open_toward(const lattice *graph, size_t tile, bmpway_direction direction) {
    const tile_edges *edges = graph->edges[direction / 4] + tile;
    return direction & 2 ? bits_beside(edges, (ptrdiff_t)graph->tiles.across, (int)direction & 1, direction)
                         : edges->toward[direction & 1];
}

#endif
