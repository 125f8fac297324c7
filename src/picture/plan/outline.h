/* Where the building ends. */
#ifndef BMPWAY_PICTURE_PLAN_OUTLINE_H
#define BMPWAY_PICTURE_PLAN_OUTLINE_H

#include "picture/plan/drawing.h"

/* Finds `outside`, `walled_share` and `inner_walls` from the walls, glazing and ink. False if there is no memory. */
bool find_outside(drawing *plan);

#endif
