/* Fans of straight lines, from the points where routes start or bend sharply: bases and corners.
 *
 * The update takes the wave for flat, and knows only cells' centres. Close to such a point it is wrong by some percent,
 * and the error is carried on. So each of them offers the cells and corners within reach its own distance plus the cost
 * of the straight line. That is the cost of a real route, and where costs are smooth it is all but the least. */
#ifndef BMPWAY_WAVE_EIKONAL_FANS_H
#define BMPWAY_WAVE_EIKONAL_FANS_H

#include "wave/eikonal/state.h"

typedef struct {
    bmpway_field *field;
    bmpway_vertex source;
    double distance;
    bmpway_point root; /* as a corner's */
    int32_t reach;     /* in cells along either axis */
    double front;      /* distances below this are final */
    bmpway_vertex lit; /* a unit vector across the edge of a barrier's shadow, toward the light; or 0,0 */
} fan;

/* Gives a cell a shorter distance, and has its tile visited. */
void bring_nearer(bmpway_field *field, bmpway_point cell, double distance);

/* From `first`, which touches the source, `outward` along both axes. */
void cast_quadrant(const fan *cast, bmpway_point first, bmpway_point outward);

void cast_all_round(const fan *cast);

#endif
