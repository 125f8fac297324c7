/* Where the square that a wide walker carries can be. A square is free if all its cells are, and is named by its top
 * left cell. The walker may step between two cells if one free square covers both. */
#ifndef BMPWAY_GRID_SQUARES_H
#define BMPWAY_GRID_SQUARES_H

#include "base/plane.h"

/* Start it zeroed. */
typedef struct {
    int32_t side;
    plane covered; /* x, y: a free square covers that cell */

    /* These are of the free squares that are kept. */
    plane corners; /* x, y: the square from there */
    plane columns; /* x, y: a square whose left column is x covers rows y and y + 1 */
    plane slides;  /* x, y: a square whose left column is x covers row y, and can slide west */
    plane blocks;  /* x, y: a square covers the 2x2 cells from there */

    bool is_partial;
    plane left_out; /* if partial: x, y: a free square that is not kept covers that cell */
} squares;

/* Finds the free squares and keeps them all. `side` is 2 or more. */
bool squares_find(squares *room, const plane *free_cells, int32_t side);

/* Then keeps only those that a square over one of `bases` can slide to. */
bool squares_keep_near(squares *room, bmpway_region bases);

/* Whether all those squares are kept. */
bool squares_serve(const squares *room, bmpway_region bases);

void squares_release(squares *room);

#endif
