/* Working out which edges between ordinary cells are open. */
#ifndef BMPWAY_GRID_OPEN_EDGES_H
#define BMPWAY_GRID_OPEN_EDGES_H

#include "base/plane.h"
#include "grid/tiling.h"

/* A tile's open edges between ordinary cells: east and south, or south-east and south-west. An edge in any other
 * direction is kept by the cell at its far end. */
typedef struct {
    uint64_t toward[2];
} tile_edges;

/* The planes are views, and those that do not apply are zeroed. */
typedef struct {
    plane fits, west_walls, north_walls;
    plane blocks;          /* of a wide walker's squares */
    plane excluded;        /* cells that have no edges */
    bool excludes_corners; /* no diagonal passes them either */
    bool cuts_corners;
} edge_source;

/* These fill in the edges of at least the tiles in `area`. The second tells whether any of them is open. */
void open_straight_edges(tile_edges *edges, const tiling *tiles, const edge_source *source, box area);
bool open_diagonal_edges(tile_edges *edges, const tiling *tiles, const edge_source *source, box area);

#endif
