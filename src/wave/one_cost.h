/* Where every cell has the same cost, the field at any angle is the exact one, times that cost. */
#ifndef BMPWAY_WAVE_ONE_COST_H
#define BMPWAY_WAVE_ONE_COST_H

#include "wave/field.h"

/* The cost of all cells where the walker fits: 1 without costs, and 0 if they differ. */
double shared_cost(const lattice *graph);

/* As field_kind's `build`. The kind's own distances are then read as multiples of `cost`. */
bmpway_status build_at_cost(bmpway_field *field, const bmpway_search *search, double cost, bmpway_error *error);

#endif
