/* The convex hull of some pieces, row by row. */
#ifndef BMPWAY_PICTURE_HULL_H
#define BMPWAY_PICTURE_HULL_H

#include "base/pieces.h"

/* Start it zeroed. */
typedef struct {
    box bounds;
    span *rows; /* one for each row of the bounds; the caller frees them */
} hull;

/* Of the chosen pieces, of which there is at least one. False if there is no memory. */
bool hull_find(const piece_list *pieces, hull *shape);

/* How many cells of `run` are in the hull. */
int32_t hull_overlap(const hull *shape, span run);

#endif
