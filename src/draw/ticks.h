/* Round numbers along a scale. */
#ifndef BMPWAY_DRAW_TICKS_H
#define BMPWAY_DRAW_TICKS_H

#include "draw/heat.h"

/* The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is `least` or more. */
double round_step(double least);

/* As bmpway_picture_ticks. */
size_t heat_ticks(const bmpway_answer *answer, const heat_scale *scale, bmpway_tick *ticks, size_t most);

#endif
