/* Where the square that a wide walker carries can be. A square is free if all its cells are, and is named by its top
 * left cell. The walker may step between two cells if one free square covers both. */
#ifndef BMPWAY_GRID_SQUARES_H
#define BMPWAY_GRID_SQUARES_H

#include "base/plane.h"

/* Start it zeroed. */
typedef struct {
    int32_t side;
    plane spans;   /* x, y: a free square whose left column is x covers rows y and y + 1 */
    plane slides;  /* x, y: a free square whose left column is x covers row y, and can slide west */
    plane blocks;  /* x, y: a free square covers the 2x2 cells from there */
    plane covered; /* x, y: a free square covers that cell */
} squares;

/* `side` is 2 or more. */
bool squares_find(squares *result, const plane *free_cells, int32_t side);
void squares_release(squares *result);

#endif
