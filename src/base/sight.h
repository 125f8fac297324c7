/* Line of sight: following the segment between two cells' centres through every cell that it touches. */
#ifndef BMPWAY_BASE_SIGHT_H
#define BMPWAY_BASE_SIGHT_H

#include "base/geometry.h"
#include "base/inline.h"
#include "base/plane.h"

#include <stdlib.h>

/* The steps of 8 moves between two cells. */
static inline int32_t line_steps(bmpway_point from, bmpway_point to) {
    return MAX(abs(to.x - from.x), abs(to.y - from.y));
}

/* The cell after this many of those steps, along the segment. The segment passes through it. */
bmpway_point line_cell(bmpway_point from, bmpway_point to, int32_t step);

/* Whether the segment may pass from `cell` through this side of it. `share`, from 0 to 1, is how much of the segment
 * lies before that side. */
typedef bool crossing_test(void *user, bmpway_point cell, bmpway_direction side, double share);

/* Whether each side of a cell that the segment crosses passes the test, which is asked in order. Through a corner, it
 * is asked about both ways round. */
INLINE bool segment_passes(bmpway_point from, bmpway_point to, crossing_test *test, void *user) {
    bmpway_direction across = to.x > from.x ? BMPWAY_EAST : BMPWAY_WEST;
    bmpway_direction down = to.y > from.y ? BMPWAY_SOUTH : BMPWAY_NORTH;
    int64_t columns = abs(to.x - from.x);
    int64_t rows = abs(to.y - from.y);
    int64_t lead = columns - rows; /* positive if the segment leaves the cell sideways, and 0 if by its corner */
    for (bmpway_point cell = from; !is_same_cell(cell, to);) {
        bmpway_direction side = lead >= 0 ? across : down;
        double share =
            lead >= 0 ? (abs(cell.x - from.x) + 0.5) / (double)columns : (abs(cell.y - from.y) + 0.5) / (double)rows;
        if (lead == 0 && !(test(user, cell, down, share) && test(user, bmpway_neighbour(cell, down), across, share))) {
            return false;
        }
        if (!test(user, cell, side, share)) {
            return false;
        }
        cell = bmpway_neighbour(cell, side);
        lead += lead >= 0 ? -2 * rows : 2 * columns;
    }
    return true;
}

/* Whether the segment touches no barrier after `from`, not even at a corner. A barrier is a cell whose bit is
 * `barrier`; off the plane, bits are 0. */
bool plane_in_sight(const plane *bits, bool barrier, bmpway_point from, bmpway_point to);

#endif
