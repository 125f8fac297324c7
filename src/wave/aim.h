/* A wave that is aimed at one cell, as in A*: a tile's turn comes by its distance plus the least that is left to go
 * from it. Only that cell's distance, and the route to it, are then sure to be right. The flood takes no aim, since
 * it is as quick without. */
#ifndef BMPWAY_WAVE_AIM_H
#define BMPWAY_WAVE_AIM_H

#include <bmpway/bmpway.h>

/* Builds the field from one free cell as far as it takes to know the distance of another. */
bmpway_status field_build_aimed(bmpway_field *field, const bmpway_rules *rules, bmpway_point from, bmpway_point to,
                                bmpway_error *error);

/* No way from the tile to the field's aim is shorter. */
double least_left_to_go(const bmpway_field *field, uint32_t tile);

#endif
