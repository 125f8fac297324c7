/* What follows from a grid's costs: their sum and least, and the barriers where they are 0. The first two are kept in a
 * tree, so that they depend only on the costs as they are now, and one edit takes logarithmic time. */
#ifndef BMPWAY_GRID_TALLY_H
#define BMPWAY_GRID_TALLY_H

#include "grid/grid.h"

static inline size_t tally_leaves(const bmpway_grid *grid) {
    return grid->free.stride * (size_t)grid->free.height;
}

/* Takes account of new costs in `cells`, which lie in one row. */
void tally_row(bmpway_grid *grid, box cells);

#endif
