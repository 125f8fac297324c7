/* How a picture is lit: the brightness of its paper from place to place, and how much darker its ink is. */
#ifndef BMPWAY_PICTURE_LIGHT_H
#define BMPWAY_PICTURE_LIGHT_H

#include "base/raster.h"

/* From the darkest to the lightest pixel of grainy paper, in standard deviations. */
enum { NOISE_SPREAD = 6 };

/* Start it zeroed. */
typedef struct {
    int32_t tile;     /* pixels along the side of a tile */
    raster paper;     /* for each tile */
    raster contrasts; /* for each tile, from the darkest pixel near it to the lightest */
    int depth;        /* the share of the paper's brightness that typical ink takes away, in 256ths */
    int contrast;     /* the same in grey levels */
    int noise;        /* as it was given */
} lighting;

/* `noise` is the standard deviation of the picture's grain. False if there is no memory. */
bool measure_light(const raster *grey, int noise, lighting *light);

void lighting_release(lighting *light);

#endif
