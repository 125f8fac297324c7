/* The envelope of some walls: all that a square, brought in from far away, cannot sweep over. */
#ifndef BMPWAY_PICTURE_ENVELOPE_H
#define BMPWAY_PICTURE_ENVELOPE_H

#include "picture/walls.h"

/* The longest stretch of the walls' bounding rectangle that is not wall, or INT32_MAX if a corner is missing. */
int32_t widest_rim_gap(const wall_set *walls);

/* Makes `envelope` for a square of `side` cells. False if there is no memory. */
bool find_envelope(const wall_set *walls, int32_t side, plane *envelope);

#endif
