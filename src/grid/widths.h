/* The greatest width at which each of many targets can be reached, for all widths in one pass over the map. */
#ifndef BMPWAY_GRID_WIDTHS_H
#define BMPWAY_GRID_WIDTHS_H

#include "base/gaps.h"

typedef struct {
    const plane *floor;  /* the free cells, or those that a radius leaves open */
    bmpway_region bases; /* on the map */
    const bmpway_region *targets;
    size_t target_count;
} width_question;

/* Gives each target the side of the greatest square that can be carried there, or 1. */
bool greatest_sides(const width_question *question, int32_t *sides);

/* Gives each target the square of its greatest true width, or 1. `survey` is that of the floor. */
bool greatest_squared_widths(const width_question *question, const gap_survey *survey, int32_t *squares);

#endif
