/* Working out the steps into, within and out of pinches. */
#ifndef BMPWAY_GRID_PINCH_LINKS_H
#define BMPWAY_GRID_PINCH_LINKS_H

#include "grid/open_edges.h"
#include "grid/pinch.h"

/* Moves each open edge of a pinch from the map's tiles to the tiers or their links. `edges` are a lattice's, for the
 * directions below `moves`, with room for the tiers. False if there is no memory. */
bool pinches_link(pinch_table *pinches, const squares *room, tile_edges *const edges[2], bmpway_direction moves);

#endif
