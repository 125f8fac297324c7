/* The cells beside a line, as a walk. */
#ifndef BMPWAY_BASE_LINE_CELLS_H
#define BMPWAY_BASE_LINE_CELLS_H

#include "base/geometry.h"
#include "base/plane.h"

/* Fills the empty list `cells` with a walk of 8 moves that cuts no corner, over cells of `open` that the line touches.
 * The line has `count` vertices, at least one. It starts and ends at centres, stays within the squares of `open`, and
 * never passes between two barriers that meet at a corner. False if there is no memory. */
bool walk_beside_line(const plane *open, const bmpway_vertex *line, size_t count, cell_list *cells);

#endif
