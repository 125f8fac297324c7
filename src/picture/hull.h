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

/* Whether `run` is in the hull, or no more than `slack` cells beyond it. */
bool hull_holds(const hull *shape, span run, int32_t slack);

#endif
