/* Summing up an any-angle wave. */
#ifndef BMPWAY_WAVE_ANGLE_SUMMARY_H
#define BMPWAY_WAVE_ANGLE_SUMMARY_H

#include "wave/field.h"

/* Forgets the cells beyond the horizon, and finds the extent of the rest and the farthest. */
void summarize_any_angle(bmpway_field *field, double horizon);

#endif
