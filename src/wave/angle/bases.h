/* The start of an any-angle wave. */
#ifndef BMPWAY_WAVE_ANGLE_BASES_H
#define BMPWAY_WAVE_ANGLE_BASES_H

#include "wave/field.h"

/* Makes each base a root of the empty tree, which must have room, gives it the cells along its own row, and adds its
 * wedges in that row. False if there is no memory. */
bool start_bases(bmpway_field *field);

#endif
