/* Pinches: the cells whose covering squares fall into groups that cannot slide into one another.
 *
 * A wide walker on such a cell can go on only where its own group leads, so each group is a node of its own. Every
 * other cell is one node, whatever square the walker carries.
 *
 * The nodes of a tile's pinches lie in tiers: more tiles, after the map's, with each cell's first group in the first
 * tier, its second in the second, and so on. A tier has edges like any tile, but none across its sides, so the
 * kernels spread over it as they do over the map. Links hold the steps that enter or leave a tier. */
#ifndef BMPWAY_GRID_PINCH_H
#define BMPWAY_GRID_PINCH_H

#include "grid/squares.h"
#include "grid/tiling.h"

/* From some cells of a tile, a step in one direction leads into the tile `to`. */
typedef struct {
    uint64_t cells;
    uint32_t to;
    uint32_t next; /* the tile's next link in that direction, or 0 */
} tile_link;

/* Start it zeroed. */
typedef struct {
    uint32_t tier_count; /* if this is 0, the rest is stale */
    tiling tiles;
    bmpway_direction moves;

    uint64_t *cells;      /* for each of the map's tiles, its pinches, whose own nodes have no edges */
    uint32_t *first_tier; /* for each of those, and then the end of the last one's */
    uint32_t *homes;      /* for each tier, the map's tile that it lies over */

    /* For every tile, tiers included. */
    uint64_t *borders;     /* the cells that have a link; of a tier, all pinches */
    uint32_t *first_links; /* for each direction; 0 if there is none */
    struct {
        tile_link *items;
        size_t count, capacity;
    } links;

    block cell_memory, tier_memory, home_memory, border_memory, link_memory;
} pinch_table;

/* Whether the pinches would have more than so many nodes beyond one each. */
bool pinches_exceed(const squares *room, int64_t extra_nodes);

/* Finds the pinches, and gives them tiers, which pinches_link must then fill. */
bmpway_status pinches_find(pinch_table *pinches, const squares *room, bmpway_error *error);
void pinches_release(pinch_table *pinches);

/* Where a link leads from a node in `direction`, or NO_NODE. */
node follow_link(const pinch_table *pinches, node from, bmpway_direction direction);

/* The cell must be on the map. */
static inline bool is_pinch(const pinch_table *pinches, bmpway_point cell) {
    node own = node_at(&pinches->tiles, cell);
    return pinches->tier_count && pinches->cells[own / TILE_CELLS] & node_bit(own);
}

/* A tile's links in one direction: these give NULL after the last. */
static inline tile_link *first_link(const pinch_table *pinches, size_t tile, bmpway_direction direction) {
    uint32_t first = pinches->first_links[tile * pinches->moves + direction];
    return first ? &pinches->links.items[first] : NULL;
}

static inline tile_link *next_link(const pinch_table *pinches, const tile_link *link) {
    return link->next ? &pinches->links.items[link->next] : NULL;
}

/* Where a link's step leads from one of its cells. */
static inline node linked_node(const tile_link *link, node from, bmpway_direction direction) {
    return first_node(link->to, bits_moved(node_bit(from), direction));
}

#endif
