/* The plain wave: one node at a time, under every rule and the user's hooks. The kernels are tested against it. */
#ifndef BMPWAY_WAVE_PLAIN_H
#define BMPWAY_WAVE_PLAIN_H

#include "wave/queue.h"
#include "wave/watch.h"

/* Spreads from the nodes that are queued. False if a hook ended it. */
bool spread_plain(bmpway_field *field, watch *progress);

/* The kernels leave pinches to these two, which take every step from a node, with no hooks: from a pinch's node if it
 * is still waiting, and from some cells of a tile. */
void visit_pinch(bmpway_field *field, node at);
void step_from_each(bmpway_field *field, uint32_t tile, uint64_t cells);

#endif
