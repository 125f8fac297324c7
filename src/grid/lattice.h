/* The graph that a wave spreads on: a grid under rules of movement, as nodes and open edges. Pixels, rooms, a round
 * body and a wide walker all come down to this. Every edge is open both ways or not at all. */
#ifndef BMPWAY_GRID_LATTICE_H
#define BMPWAY_GRID_LATTICE_H

#include "base/inline.h"
#include "grid/floor.h"
#include "grid/pinch.h"

/* A tile's open edges between ordinary cells: east and south, or south-east and south-west. An edge in any other
 * direction is kept by the cell at its far end. */
typedef struct {
    uint64_t toward[2];
} tile_edges;

/* Start it zeroed. */
typedef struct {
    tiling tiles;
    const plane *fits;       /* the cells where the walker can be; NULL until it is prepared */
    bmpway_direction moves;  /* the directions below this are used: 4 also where 8 moves leave no diagonal open */
    cost_map costs;          /* what steps cost under the rules; a view, which owns no memory */
    tile_edges *edges[2];    /* straight and diagonal */
    pinch_table pinches;     /* their cells' own nodes have no edges */
    uint64_t *pinch_borders; /* for each tile, the ordinary cells with an edge to a pinch; NULL if there are none */

    bmpway_rules prepared_rules;
    uint64_t prepared_revision;
    open_floor floor;
    cost_map clearance;
    squares room;
    block edge_memory[2], border_memory;
} lattice;

/* Makes the lattice that of `grid`, always the same one, under resolved `rules`. Does nothing if it already is. At
 * any angle its edges are those of 8 moves. */
bmpway_status lattice_prepare(lattice *graph, const bmpway_grid *grid, const bmpway_rules *rules, bmpway_error *error);
void lattice_release(lattice *graph);

static inline size_t lattice_node_count(const lattice *graph) {
    return graph->pinches.first + graph->pinches.count;
}

static inline bool is_pinch_node(const lattice *graph, node at) {
    return at >= graph->pinches.first;
}

static inline bmpway_point lattice_cell(const lattice *graph, node at) {
    return is_pinch_node(graph, at) ? pinch_node_at(&graph->pinches, at)->cell : cell_at(&graph->tiles, at);
}

/* The nodes of a cell on the map. */
static inline node_range lattice_nodes(const lattice *graph, bmpway_point cell) {
    if (is_pinch(&graph->pinches, cell)) {
        return pinch_nodes(&graph->pinches, cell);
    }
    node at = node_at(&graph->tiles, cell);
    return (node_range){at, at + 1};
}

/* The word that holds the edge from an ordinary node in `direction`; `*keeper` becomes the node whose bit it is. */
static inline uint64_t *edge_word(const lattice *graph, node *keeper, bmpway_direction direction) {
    if (direction & 2) {
        *keeper = node_beside(&graph->tiles, *keeper, direction);
    }
    return &graph->edges[direction / 4][*keeper / TILE_CELLS].toward[direction & 1];
}

node lattice_step_into_pinch(const lattice *graph, node from, bmpway_direction direction);

/* Where a step leads, or NO_NODE. `direction` is below `graph->moves`. */
INLINE node lattice_step(const lattice *graph, node from, bmpway_direction direction) {
    if (is_pinch_node(graph, from)) {
        return pinch_node_at(&graph->pinches, from)->next[direction];
    }
    node keeper = from;
    uint64_t edges = *edge_word(graph, &keeper, direction);
    if (edges & node_bit(keeper)) {
        return node_beside(&graph->tiles, from, direction);
    }
    bool is_border = graph->pinch_borders && graph->pinch_borders[from / TILE_CELLS] & node_bit(from);
    return is_border ? lattice_step_into_pinch(graph, from, direction) : NO_NODE;
}

#endif
