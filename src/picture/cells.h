/* From pixels to cells of several pixels a side. */
#ifndef BMPWAY_PICTURE_CELLS_H
#define BMPWAY_PICTURE_CELLS_H

#include "base/plane.h"

/* Replaces both planes. A cell is barrier if half or more of its pixels are, and also where a thinner wall separates it
 * from a free neighbour. `outside` need not be made. False if there is no memory. */
bool gather_cells(plane *barrier, plane *outside, int32_t side);

#endif
