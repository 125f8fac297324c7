/* From the working copy's pixels to the map's cells. False means no memory. */
#ifndef BMPWAY_PICTURE_PLAN_TO_MAP_H
#define BMPWAY_PICTURE_PLAN_TO_MAP_H

#include "map/map.h"
#include "picture/plan/drawing.h"

bool plan_barrier(const drawing *plan, const original *picture, plane *barrier);

/* Gives the map its outside, and an opening for each entrance. */
bool keep_plan_outside(const drawing *plan, const plane *barrier, bmpway_map *map);

#endif
