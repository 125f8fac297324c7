/* From a picture's stored pixels to a map's cells: turned upright, and gathered into blocks. */
#ifndef BMPWAY_PICTURE_RESHAPE_H
#define BMPWAY_PICTURE_RESHAPE_H

#include "map/map.h"
#include "picture/rows.h"

/* Each replaces the plane. If there is no memory it is false, and the plane is as it was. */

bool turn_upright(plane *bits, const picture_header *header);
bool turn_raster_upright(raster *image, const picture_header *header);

typedef enum { SET_IF_ANY, SET_IF_HALF } block_rule;

/* Makes each block of `side` by `side` pixels one cell. A partial block at the edge counts the pixels that it has. */
bool gather_blocks(plane *bits, int32_t side, block_rule rule);

/* Makes `half` what gather_blocks would with a side of 2 and SET_IF_ANY, a word at a time. */
bool halve_plane(const plane *bits, plane *half);

#endif
