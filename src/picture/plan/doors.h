/* Doors that are drawn nearly as heavily as walls. False means no memory. */
#ifndef BMPWAY_PICTURE_PLAN_DOORS_H
#define BMPWAY_PICTURE_PLAN_DOORS_H

#include "picture/plan/drawing.h"

/* Takes their swings out of the walls. */
bool erase_heavy_swings(drawing *plan);

/* Takes out a shut door, where it is the way into a room. The outside and the windows must be known. */
bool open_sealed_rooms(drawing *plan);

#endif
