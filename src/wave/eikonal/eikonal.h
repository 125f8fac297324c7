/* The field at any angle over costs: an approximate solution of the eikonal equation. */
#ifndef BMPWAY_WAVE_EIKONAL_EIKONAL_H
#define BMPWAY_WAVE_EIKONAL_EIKONAL_H

#include "wave/field.h"

extern const field_kind eikonal_kind;

#endif
