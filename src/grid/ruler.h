/* How far cells are from the nearest barrier of a plane that does not change. Any number of threads may ask. */
#ifndef BMPWAY_GRID_RULER_H
#define BMPWAY_GRID_RULER_H

#include "base/once.h"
#include "base/plane.h"

/* What the answers so far have made. Start it zeroed, and use it with one plane until it is forgotten. */
typedef struct {
    made_once index, transform;
    atomic_size_t asked; /* cells; it stops once the transform pays */
} ruler;

/* Only while nobody asks. */
void ruler_forget(ruler *known);

/* From the cell's centre to that of the nearest clear cell of `open`, or `most` if that is less. */
double ruler_distance(const ruler *known, const plane *open, bmpway_point cell, double most);

/* The least of that over many cells, or INFINITY. It is quickest when each lies near the one before. */
double ruler_least_distance(const ruler *known, const plane *open, bmpway_region cells);

#endif
