/* Morphology on whole planes, a word at a time. Whatever returns bool is false if there is no memory. */
#ifndef BMPWAY_PICTURE_MASKS_H
#define BMPWAY_PICTURE_MASKS_H

#include "base/pieces.h"

/* Clears the cells that are not set in `other`, which has the same size. */
void mask_keep(plane *bits, const plane *other);

/* Grows the set cells by an octagon of this radius, which is a square for a radius of 1. */
bool mask_grow(plane *bits, int32_t radius);

/* Shrinks them likewise. Cells off the plane count as set. */
bool mask_shrink(plane *bits, int32_t radius);

/* Grows them by so many steps up, down, left and right, over the cells of `room` alone. */
bool mask_spread(plane *bits, const plane *room, int32_t steps);

/* Makes `clean` the set cells that have two or more set neighbours. */
bool mask_despeckle(const plane *bits, plane *clean);

/* Peels up to `layers` off the set cells, but for those of `core` and those whose loss would join two clear areas. */
bool mask_thin(plane *bits, const plane *core, int32_t layers);

/* The share of the outermost cells of `area` that are set. */
double edge_share(const plane *bits, box area);

/* Sets or clears the cells of the chosen pieces. */
void mask_paint(plane *bits, const piece_list *pieces, bool value);

/* Chooses the pieces that have a set cell of `bits`, and no others. */
void choose_touched(piece_list *pieces, const plane *bits);

/* Clears the pieces that have no set cell of `seeds`. */
bool mask_keep_touching(plane *bits, const plane *seeds);

#endif
