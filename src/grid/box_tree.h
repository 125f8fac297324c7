/* A quadtree of the least boxes round some cells of a plane. */
#ifndef BMPWAY_GRID_BOX_TREE_H
#define BMPWAY_GRID_BOX_TREE_H

#include "base/plane.h"

enum { MOST_LEVELS = 16 };

/* Each box of a level is the union of up to 2x2 of the level below. Those with no cell are empty. */
typedef struct {
    int32_t columns, rows;
    box *boxes;
} tree_level;

typedef struct {
    int32_t root; /* the height of the level that has one box; the leaves are at 0 */
    tree_level levels[MOST_LEVELS];
    box boxes[];
} box_tree;

/* Over the cells of `within` whose bit is `value`. End it with free. NULL if there is no memory. */
box_tree *box_tree_make(const plane *bits, bool value, box within);

static inline box *box_at(const tree_level *level, int32_t column, int32_t row) {
    return &level->boxes[(size_t)row * (size_t)level->columns + (size_t)column];
}

#endif
