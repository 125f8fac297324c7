/* Distances and step lengths as vectors of doubles. */
#ifndef BMPWAY_WAVE_KERNEL_LENGTH_VECTORS_H
#define BMPWAY_WAVE_KERNEL_LENGTH_VECTORS_H

#include "wave/field.h"
#include "wave/kernel/lanes.h"

enum { REAL_PARTS = TILE_CELLS / REAL_LANES };

/* From stored lengths to distances, or back. */
INLINE reals recode(reals values) {
    return (reals)((longs)values ^ (int64_t)INFINITY_BITS);
}

/* As edge_length, to the last bit, for `first` and the cells east of it. */
INLINE reals step_lengths_from(const cost_map *costs, bmpway_point first, bmpway_direction direction) {
    if (!costs->cells) {
        return reals_of(direction_length(direction));
    }
    reals both = floats_widen(cost_at(costs, first)) + floats_widen(cost_at(costs, bmpway_neighbour(first, direction)));
    return both * (direction_length(direction) / 2);
}

#endif
