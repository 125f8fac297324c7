/* Thin lines: pixels that are darker than what lies on both their sides. */
#ifndef BMPWAY_PICTURE_LINES_H
#define BMPWAY_PICTURE_LINES_H

#include "base/plane.h"
#include "base/raster.h"

/* Sets `verdicts[x]` to whether that pixel of row y is darker by more than `depths[x]` than both sides, in some
 * direction. `reach` is the pixels from the middle of a line to the paper beside it. */
void find_line_pixels(const raster *grey, int32_t y, int32_t reach, const uint8_t *depths, uint8_t *verdicts);

/* Adds `lines` to `ink`, less the specks that grain leaves. False if there is no memory. */
bool add_line_pixels(plane *ink, const plane *lines);

/* Where a line meets another it is no valley. This adds the pixels of `dim` that lie between ink and ink, and changes
 * `dim`.
 */
void seal_cracks(plane *ink, plane *dim);

#endif
