/* Fans of straight lines, from the points where routes start or bend sharply: bases, and barriers' corners.
 *
 * The update takes the wave for flat, and knows only cells' centres. Close to such a point it is wrong by some percent,
 * and the error is carried on. So each of them offers the cells and corners within reach its own distance plus the cost
 * of the straight line. That is the cost of a real route, and where costs are smooth it is all but the least. */
#ifndef BMPWAY_WAVE_EIKONAL_FANS_H
#define BMPWAY_WAVE_EIKONAL_FANS_H

#include "wave/field.h"

/* Starts a wave whose bases have been placed. */
void cast_from_bases(bmpway_field *field);

/* Queues the corners of some of a tile's cells, each at the distance of the nearer cell beside its barrier. */
void queue_corners(bmpway_field *field, uint32_t tile, uint64_t cells);

/* Visits the corners that are due before any tile. Each gets its distance, and casts its fan if routes bend there. */
void visit_corners(bmpway_field *field);

#endif
