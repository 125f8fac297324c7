/* Finding the set cell of a plane that is nearest to a point, in a straight line. */
#ifndef BMPWAY_GRID_NEAREST_H
#define BMPWAY_GRID_NEAREST_H

#include "base/plane.h"

/* The best cell so far, over any number of points. */
typedef struct {
    const plane *bits;
    box within; /* holds every set cell */

    /* Of equally near cells the one of least rank wins, and then the first in reading order. May be NULL. */
    double (*rank)(const void *user, bmpway_point cell);
    const void *user;

    bool found;
    bmpway_point nearest;
    uint64_t squared_distance;
} nearest_search;

/* Looks round `point`, which may be off the plane, for a better cell. */
void nearest_look_round(nearest_search *search, bmpway_point point);

/* The whole search, for one point and no rank. False if no cell is set. */
bool plane_nearest(const plane *bits, bmpway_point point, bmpway_point *nearest);

static inline bool reads_before(bmpway_point a, bmpway_point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

#endif
