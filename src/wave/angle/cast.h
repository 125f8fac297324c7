/* The wave of an any-angle field. */
#ifndef BMPWAY_WAVE_ANGLE_CAST_H
#define BMPWAY_WAVE_ANGLE_CAST_H

#include "wave/watch.h"

/* Casts the rays of one base along its own row, and queues the rest. Every base must already own its cell. */
void cast_from_base(bmpway_field *field, uint32_t base);

/* Casts the queued wedges and all that they lead to, until `progress` ends it. */
void cast_wedges(bmpway_field *field, watch *progress);

#endif
