/* The first-order update of the eikonal equation, as a saving on steps.
 *
 * Each neighbour offers a cell its own distance plus the step. A route may also come from any point between the
 * straight neighbour with the best offer and the better diagonal one beside it. That point offers a blend of their two
 * offers, less what one straight line saves over the same blend of the two steps. A cell takes the least of all these,
 * so it is never farther than with 8 moves. */
#ifndef BMPWAY_WAVE_EIKONAL_UPDATE_H
#define BMPWAY_WAVE_EIKONAL_UPDATE_H

#include "grid/grid.h"

#include <math.h>

/* A result exceeds each distance that it comes from by at least this share of the step. */
#define LEAST_SHARE (DIAGONAL_LENGTH / 2)

/* One of the two diagonal directions, 0 or 1, beside a straight one. */
static inline bmpway_direction flank(bmpway_direction side, unsigned which) {
    return (bmpway_direction)(BMPWAY_SOUTH_EAST + ((unsigned)side - which) % 4);
}

/* The cost of each unit of length that is saved: the lowest of the three steps', so that none is saved at a price that
 * was not paid. */
static inline double saving_rate(const double steps[BMPWAY_NOWHERE], bmpway_direction side) {
    return MIN(steps[side], MIN(steps[flank(side, 0)], steps[flank(side, 1)]) * (1 / DIAGONAL_LENGTH));
}

/* The best point between two offers. If the straight one is infinite, the result is that or not a number. */
typedef struct {
    double offer;
    double ahead, aside; /* the way to it, along the straight step and across, as a vector as long as the rate */
} blend;

static inline blend straighten(double straight, double diagonal, double rate) {
    double aside = MIN(MAX(straight + rate * (DIAGONAL_LENGTH - 1) - diagonal, 0), rate * LEAST_SHARE);
    double ahead = sqrt(rate * rate - aside * aside);
    return (blend){straight - (rate - ahead), ahead, aside};
}

#endif
