/* The sources of fans: first the bases, and then the corners, in order of distance. */
#ifndef BMPWAY_WAVE_EIKONAL_SOURCES_H
#define BMPWAY_WAVE_EIKONAL_SOURCES_H

#include "wave/field.h"

/* Starts a wave whose bases have been placed. */
void cast_from_bases(bmpway_field *field);

/* Queues the corners of some of a tile's cells, each at the distance of the cell that the wave comes to it from. */
void queue_corners(bmpway_field *field, uint32_t tile, uint64_t cells);

/* Visits the corners that are due before any tile. Each gets its distance, and casts its fan. */
void visit_corners(bmpway_field *field);

#endif
