/* Pinches: the cells whose covering squares fall into groups that cannot slide into one another.
 *
 * A wide walker on such a cell can go on only where its own group leads, so each group is a node of its own. Every
 * other cell is one node, whatever square the walker carries. */
#ifndef BMPWAY_GRID_PINCH_H
#define BMPWAY_GRID_PINCH_H

#include "grid/squares.h"
#include "grid/tiling.h"

typedef struct {
    bmpway_point cell;
    int32_t begin, end;        /* the left columns of the group's squares */
    node next[BMPWAY_NOWHERE]; /* where a step leads, or NO_NODE */
} pinch_node;

/* The nodes from `begin` up to but not including `end`. */
typedef struct {
    node begin, end;
} node_range;

/* Start it zeroed. */
typedef struct {
    pinch_node *items; /* in reading order of their cells */
    size_t count, capacity;
    node first; /* the number of items[0] */

    plane cells;     /* the pinches; stale if `count` is 0 */
    uint32_t *ranks; /* for each word of `cells`, how many pinches come before it */
    block rank_memory;
    struct {
        node *items; /* each pinch's first node, and then the end of the last one's */
        size_t count, capacity;
    } starts;
} pinch_table;

/* Whether the pinches would have more than so many nodes beyond one each. */
bool pinches_exceed(const squares *room, int64_t extra_nodes);

/* Finds the pinches, and numbers their nodes from `pinches->first`. */
bmpway_status pinches_find(pinch_table *pinches, const squares *room, const tiling *tiles, bool has_diagonals,
                           bmpway_error *error);
void pinches_release(pinch_table *pinches);

static inline bool is_pinch(const pinch_table *pinches, bmpway_point cell) {
    return pinches->count && plane_get(&pinches->cells, cell);
}

/* The nodes of a cell that is a pinch. */
node_range pinch_nodes(const pinch_table *pinches, bmpway_point cell);

static inline pinch_node *pinch_node_at(const pinch_table *pinches, node at) {
    return &pinches->items[at - pinches->first];
}

#endif
