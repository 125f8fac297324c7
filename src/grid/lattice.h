/* The graph that a wave spreads on: a grid under rules of movement, as nodes and open edges. Pixels, rooms, a round
 * body and a wide walker all come down to this. Every edge is open both ways or not at all. */
#ifndef BMPWAY_GRID_LATTICE_H
#define BMPWAY_GRID_LATTICE_H

#include "base/inline.h"
#include "base/once.h"
#include "grid/floor.h"
#include "grid/open_edges.h"
#include "grid/pinch.h"

/* The cells that a field keeps its wave off. Start it zeroed. */
typedef struct {
    plane cells; /* made for the first of them, as `edits` is */
    int64_t count;
    uint64_t revision;
    edit_log edits;
} exclusions;

typedef struct {
    const bmpway_grid *grid;    /* always the same one */
    const bmpway_rules *rules;  /* resolved */
    const exclusions *excluded; /* always the same ones, or NULL to leave their edges open */
    bmpway_region bases;        /* edges that none of them leads to may be left closed */
} lattice_request;

/* Start it zeroed. */
typedef struct {
    tiling tiles;
    const plane *fits;      /* the cells where the walker can be; NULL until it is prepared */
    bmpway_direction moves; /* the directions below this are used: 4 also where 8 moves leave no diagonal open */
    cost_map costs;         /* what steps cost under the rules; a view, which owns no memory */
    tile_edges *edges[2];   /* straight and diagonal */
    pinch_table pinches;

    /* What the last lattice_prepare changed: everything, or else only the edges and costs of the cells in `updated`. */
    bool is_fresh;
    edited_areas updated;

    struct {
        bmpway_rules rules;
        uint64_t revision, exclusion_revision;
    } prepared;
    bool is_borrowed;
    open_floor floor;
    cost_map clearance;
    squares room;
    block edge_memory[2];
} lattice;

/* Makes the lattice the one that is asked for, redoing only what has changed where it can. At any angle its edges are
 * those of 8 moves over costs, and without costs it has none. */
bmpway_status lattice_prepare(lattice *graph, const lattice_request *request, bmpway_error *error);

/* A copy to read, with the edges of 8 moves if the lattice has none; `slot` keeps those. False if there is no memory.
 */
bool lattice_view_with_edges(const lattice *graph, const made_once *slot, lattice *view);

/* Lets a zeroed lattice read the memory of one on the same grid, until it is asked for something else. The lender must
 * outlive it and not be prepared again. */
void lattice_borrow(lattice *graph, const lattice *lender);

void lattice_release(lattice *graph);

static inline bool has_pinches(const lattice *graph) {
    return graph->pinches.tier_count > 0;
}

/* Unused tiles follow any tiers, so that those too have neighbours in memory. */
static inline size_t lattice_tile_count(const lattice *graph) {
    return (size_t)graph->tiles.count + (has_pinches(graph) ? graph->pinches.tier_count + graph->tiles.first : 0);
}

static inline bool is_pinch_node(const lattice *graph, node at) {
    return at / TILE_CELLS >= graph->tiles.count;
}

/* The node in the map's own tiles of the same cell. */
static inline node own_node(const lattice *graph, node at) {
    return is_pinch_node(graph, at)
               ? graph->pinches.homes[at / TILE_CELLS - graph->tiles.count] * TILE_CELLS + at % TILE_CELLS
               : at;
}

static inline bmpway_point lattice_cell(const lattice *graph, node at) {
    return cell_at(&graph->tiles, own_node(graph, at));
}

/* Nodes that lie TILE_CELLS apart, from `begin` up to but not including `end`. */
typedef struct {
    node begin, end;
} node_range;

/* The nodes of a cell on the map. A pinch has one in each tier of its tile, though some may have no edges. */
static inline node_range lattice_nodes(const lattice *graph, bmpway_point cell) {
    node own = node_at(&graph->tiles, cell);
    if (!is_pinch(&graph->pinches, cell)) {
        return (node_range){own, own + TILE_CELLS};
    }
    const uint32_t *tiers = &graph->pinches.first_tier[own / TILE_CELLS];
    return (node_range){tiers[0] * TILE_CELLS + own % TILE_CELLS, tiers[1] * TILE_CELLS};
}

/* The cells of a tile that have links, or that are pinches if it is a tier. */
static inline uint64_t pinch_borders(const lattice *graph, size_t tile) {
    return has_pinches(graph) ? graph->pinches.borders[tile] : 0;
}

/* The word that holds the edge from a node in `direction`; `*keeper` becomes the node whose bit it is. */
static inline uint64_t *edge_word(const lattice *graph, node *keeper, bmpway_direction direction) {
    if (direction & 2) {
        *keeper = node_beside(&graph->tiles, *keeper, direction);
    }
    return &graph->edges[direction / 4][*keeper / TILE_CELLS].toward[direction & 1];
}

/* Where a step leads, or NO_NODE. `direction` is below `graph->moves`. */
INLINE node lattice_step(const lattice *graph, node from, bmpway_direction direction) {
    node keeper = from;
    uint64_t edges = *edge_word(graph, &keeper, direction);
    if (edges & node_bit(keeper)) {
        return node_beside(&graph->tiles, from, direction);
    }
    return pinch_borders(graph, from / TILE_CELLS) & node_bit(from) ? follow_link(&graph->pinches, from, direction)
                                                                    : NO_NODE;
}

#endif
