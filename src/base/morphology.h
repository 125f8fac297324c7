/* Shrinking and growing the set cells of a plane, in place. */
#ifndef BMPWAY_BASE_MORPHOLOGY_H
#define BMPWAY_BASE_MORPHOLOGY_H

#include "base/plane.h"

/* Keeps the cells that start `length` set cells eastward, or southward. */
void plane_erode_rows(plane *bits, int32_t length);
void plane_erode_columns(plane *bits, int32_t length);

/* Makes each set cell the start of `length` set cells eastward, or southward. They must fit on the plane. */
void plane_dilate_rows(plane *bits, int32_t length);
void plane_dilate_columns(plane *bits, int32_t length);

/* `bits` is a copy of `source`. Keeps the cells that have no clear cell within the radius; none lies off the plane. The
 * time grows with the radius. */
void plane_erode_disc(plane *bits, const plane *source, int32_t squared_radius);

#endif
