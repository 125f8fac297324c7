/* The two halves of a separable Euclidean distance transform, which base/distance.c and base/gaps.c share.
 *
 * Of the barriers in one column, only the nearest above a row and the nearest below it matter to that row. Along the
 * row, the squared distance to such a barrier is a parabola, and the least of them all is their lower envelope. */
#ifndef BMPWAY_BASE_PARABOLAS_H
#define BMPWAY_BASE_PARABOLAS_H

#include "base/plane.h"

/* Farther than any cell is from any other, in half cells too. */
enum { BEYOND_MAP = 8 * BMPWAY_MAX_SIDE };

/* The nearest barriers in each column, as one goes down a plane of free cells. Start it zeroed, and end it with
 * block_release(&memory). */
typedef struct {
    const plane *free_cells;
    int32_t y;
    int32_t *above; /* for each column, the last barrier's row up to and including `y` */
    int32_t *below; /* and the first from `y` on. Both also have a column on either side of the plane. */
    int32_t floor;  /* the value of `below` where there is no barrier */
    block memory;
} column_barriers;

/* Starts at row -1. Off the plane there are either barriers all round, or none nearer than BEYOND_MAP. */
bool columns_start(column_barriers *columns, const plane *free_cells, bool edge_is_barrier);

/* Goes down a row, at most to the one below the plane. */
void columns_advance(column_barriers *columns);

/* The function (spacing * (t - x))^2 + height^2 of t. */
typedef struct {
    int32_t x, height;
    int64_t at_zero; /* its value at t = 0 */
} parabola;

/* Lists, from left to right, the parabolas that are strictly lowest somewhere, and gives their number. There is one
 * for each x from `first` to `last` whose height is below `limit`. `spacing` is 1 or 2. */
size_t lower_envelope(const int32_t *heights, int32_t first, int32_t last, int32_t spacing, int32_t limit,
                      parabola *envelope);

static inline int64_t squared_length(int64_t across, int64_t down) {
    return across * across + down * down;
}

#endif
