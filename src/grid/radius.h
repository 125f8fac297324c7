/* What a round body leaves open. */
#ifndef BMPWAY_GRID_RADIUS_H
#define BMPWAY_GRID_RADIUS_H

#include "base/plane.h"

/* Start it zeroed. */
typedef struct {
    plane open; /* the cells whose centre is more than the radius from every barrier's */
    block scratch;
} clearance;

bool clearance_find(clearance *result, const plane *free_cells, double radius);
void clearance_release(clearance *result);

#endif
