/* The kind of field for any angle without costs, whose distances are exact. */
#ifndef BMPWAY_WAVE_ANGLE_ANGLE_H
#define BMPWAY_WAVE_ANGLE_ANGLE_H

#include "wave/field.h"

extern const field_kind any_angle_kind;

#endif
