/* The kind of field whose routes are steps between neighbouring cells: 4 or 8 moves. */
#ifndef BMPWAY_WAVE_MOVES_H
#define BMPWAY_WAVE_MOVES_H

#include "wave/field.h"

extern const field_kind moves_kind;

#endif
