/* Which base each cell's route comes from. */
#ifndef BMPWAY_WAVE_EIKONAL_LABELS_H
#define BMPWAY_WAVE_EIKONAL_LABELS_H

#include "wave/field.h"

/* For each cell, row by row, the index of its base, or -1. A cell has the label of its fan's root if it comes by a fan,
 * and otherwise that of a nearer neighbour. The field keeps them. NULL if there is no memory. */
const int32_t *base_labels(const bmpway_field *field);

#endif
