/* A tile's open edges in any direction, from the lattice's words for half of the directions. */
#ifndef BMPWAY_GRID_EDGES_H
#define BMPWAY_GRID_EDGES_H

#include "grid/lattice.h"

/* The cells of a tile that have an open edge in `direction`. */
INLINE uint64_t open_toward(const lattice *graph, size_t tile, bmpway_direction direction) {
    const uint64_t *word = &graph->edges[direction / 4][tile].toward[direction & 1];
    return direction & 2 ? bits_beside(&graph->tiles, word, sizeof(tile_edges), direction) : *word;
}

#endif
