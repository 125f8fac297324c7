/* Thresholds that hold for a whole picture, from its histogram. */
#ifndef BMPWAY_PICTURE_LEVELS_H
#define BMPWAY_PICTURE_LEVELS_H

#include "base/plane.h"
#include "base/raster.h"

/* Each threshold is the least value that is not ink. */
typedef struct {
    int darkest, lightest;
    int middle;    /* Otsu's: it leaves the least variance on its two sides */
    int low, high; /* the same for each side; `middle` where a side has one value */
} tone_levels;

/* Leaves out the pixels of `skipped`, which need not be made. A large picture is sampled. */
tone_levels find_levels(const raster *values, const plane *skipped);

/* Makes `ink` the pixels below `threshold`, from 0 to 256. False if there is no memory. */
bool cut_at(const raster *values, int threshold, plane *ink);

#endif
