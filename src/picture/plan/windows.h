/* Telling windows from doors. A window is added to the walls. Whatever returns bool is false if there is no memory. */
#ifndef BMPWAY_PICTURE_PLAN_WINDOWS_H
#define BMPWAY_PICTURE_PLAN_WINDOWS_H

#include "picture/plan/drawing.h"

/* Shuts each gap in a level or upright wall that three or more lines span, unless a door swings from it. Adds those
 * with two or more to the glazing. */
bool shut_drawn_windows(drawing *plan);

/* Shuts each gap in the outline that is glazed and has no door, and makes `entrances` of the others. */
bool shut_outer_windows(drawing *plan);

#endif
