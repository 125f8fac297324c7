/* Ink from paper under uneven light. Whatever returns bool is false if there is no memory. */
#ifndef BMPWAY_PICTURE_STROKES_H
#define BMPWAY_PICTURE_STROKES_H

#include "base/plane.h"
#include "picture/light.h"

/* Measures the light of `grey`, after smoothing it if it is grainy. */
bool prepare_strokes(raster *grey, lighting *light);

/* Makes `ink` what is darker than the paper near it by this percentage of the ink's contrast and, if `takes_lines`,
 * any thin line that is darker than both its sides. */
bool find_strokes(const raster *grey, const lighting *light, int percent, bool takes_lines, plane *ink);

/* The least and the greatest of the thresholds that find_strokes uses. */
void stroke_thresholds(const lighting *light, int percent, int *least, int *most);

#endif
