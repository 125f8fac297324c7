/* Where the square that a wide walker carries can be. A square is free if all its cells are, and is named by its top
 * left cell. The walker may step between two cells if one free square covers both. */
#ifndef BMPWAY_GRID_SQUARES_H
#define BMPWAY_GRID_SQUARES_H

#include "base/plane.h"

#include <stdlib.h>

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
    bool is_joined; /* the wedged squares over `joined_at` count as sliding into each other */
    bmpway_point joined_at;
} squares;

/* Finds the free squares and keeps them all. `side` is 2 or more. */
bool squares_find(squares *room, const plane *free_cells, int32_t side);

/* Then keeps only those that a square over one of `bases` can slide to.
 *
 * A square is wedged if it cannot slide off a base, and there can be `side` of them over one. With `may_join` they are
 * joined into one group. That changes no shortest route if there is just one base and no costs, hooks or exclusions,
 * since every route from the base is then direct, and lies in any square that covers its ends. */
bool squares_keep_near(squares *room, bmpway_region bases, bool may_join);

/* Whether the squares that are kept will do for these arguments too. */
bool squares_serve(const squares *room, bmpway_region bases, bool may_join);

/* Whether a route to the cell may lie in joined squares, where only direct routes are sure to be allowed. */
static inline bool may_be_wedged(const squares *room, bmpway_point cell) {
    return room->is_joined && MAX(abs(cell.x - room->joined_at.x), abs(cell.y - room->joined_at.y)) < room->side;
}

void squares_release(squares *room);

#endif
