/* The plain wave: one node at a time, under every rule and the user's hooks. The kernels are tested against it. */
#ifndef BMPWAY_WAVE_PLAIN_H
#define BMPWAY_WAVE_PLAIN_H

#include "wave/queue.h"
#include "wave/watch.h"

/* Spreads from the nodes that are queued. False if a hook ended it. */
bool spread_plain(bmpway_field *field, watch *progress);

#endif
