/* Directions with 4 or 8 moves. A cell's is its first way back, unless that leads a wide walker through a pinch. */
#ifndef BMPWAY_WAVE_DIRECTIONS_H
#define BMPWAY_WAVE_DIRECTIONS_H

#include "wave/field.h"

/* For each cell of a row on the map, the way_back of its nearest node. */
void first_way_row(const bmpway_field *field, int32_t y, uint8_t *ways);

/* As in field_kind. */
bmpway_direction moves_direction(const bmpway_field *field, bmpway_point cell);
void moves_direction_row(const bmpway_field *field, int32_t y, uint8_t *directions);
void moves_heading_row(const bmpway_field *field, int32_t y, float *headings);

#endif
