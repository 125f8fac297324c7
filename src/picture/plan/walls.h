/* Telling walls from the rest of the ink. False means no memory. */
#ifndef BMPWAY_PICTURE_PLAN_WALLS_H
#define BMPWAY_PICTURE_PLAN_WALLS_H

#include "picture/plan/drawing.h"
#include "picture/plan/style.h"

/* Makes `thick` the pixels of `dark` that lie in a stroke at least `width` wide, with their corners. */
bool keep_thick(const plane *dark, int32_t width, plane *thick);

/* Clears the pieces that are no walls: letters and arrows. */
bool drop_symbols(const drawing *plan, plane *walls);

/* Makes `ink`, `dark` and `walls` from the tones. */
bool find_filled_walls(drawing *plan, const wall_style *style);

/* Makes `glazing` from those. */
bool find_glazing(drawing *plan);

#endif
