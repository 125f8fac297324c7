/* Finding the cell of a set that is nearest to a point, in a straight line. */
#ifndef BMPWAY_GRID_NEAREST_H
#define BMPWAY_GRID_NEAREST_H

#include "base/geometry.h"
#include "base/once.h"
#include "base/plane.h"

/* The cells of a plane whose bit is `value`. */
typedef struct {
    const plane *bits;
    bool value;
    box within; /* holds them all, and is not empty */

    /* Where an index is kept once a search has had to look far. Forget it when the set changes. With NULL, a search
     * takes time in the square of the distance that it finds. */
    const made_once *index;
} cell_set;

/* The best cell so far, over any number of points. */
typedef struct {
    /* Of equally near cells the one of least rank wins, and then the first in reading order. May be NULL. */
    double (*rank)(const void *user, bmpway_point cell);
    const void *user;

    uint64_t squared_distance; /* until a cell is found, the greatest that is wanted */
    bool found;
    bmpway_point nearest;
} nearest_search;

#define ANY_DISTANCE UINT64_MAX

/* Takes `cell` for the best if it is nearer to `point` than that was to its own, or wins the tie. */
void nearest_consider(nearest_search *search, bmpway_point point, bmpway_point cell);

/* Looks round `point`, which may be off the plane, for a better cell. */
void nearest_look_round(nearest_search *search, const cell_set *cells, bmpway_point point);

/* The same for each of many points. It is quickest when each lies near the one before. */
void nearest_look_along(nearest_search *search, const cell_set *cells, bmpway_region points);

/* The whole search, for one point and no rank. False if the set is empty. */
bool cell_set_nearest(const cell_set *cells, bmpway_point point, bmpway_point *nearest);

/* The same among a plane's set cells, with no index. */
bool plane_nearest(const plane *bits, bmpway_point point, bmpway_point *nearest);

/* From `point` to the nearest cell, or `most` if that is less. */
double cell_set_distance(const cell_set *cells, bmpway_point point, double most);

static inline bool reads_before(bmpway_point a, bmpway_point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

#endif
