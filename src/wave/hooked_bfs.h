/* The wave under hooks where every step has length 1, and there is no pinch. */
#ifndef BMPWAY_WAVE_HOOKED_BFS_H
#define BMPWAY_WAVE_HOOKED_BFS_H

#include "wave/watch.h"

/* Spreads from the nodes in the buckets, which are one step each. False if a hook ended it. */
bool spread_hooked_bfs(bmpway_field *field, watch *progress);

#endif
