/* The way back from a reached cell. */
#ifndef BMPWAY_WAVE_EIKONAL_DESCENT_H
#define BMPWAY_WAVE_EIKONAL_DESCENT_H

#include "wave/eikonal/state.h"

/* By the update: between two steps to nearer cells, which may be the same one. At a base both are BMPWAY_NOWHERE. */
typedef struct {
    bmpway_direction steps[2];
    double share; /* of the way from the first of those cells to the second */
} descent;

descent descent_from(const bmpway_field *field, bmpway_point cell);

/* Whether the cell's route is a straight line from a base or a corner, which is then given as `source`. */
bool comes_by_fan(const bmpway_field *field, bmpway_point cell, bmpway_vertex *source);

#endif
