/* The grain of a photo or a scan: measuring it, and smoothing it away. */
#ifndef BMPWAY_PICTURE_GRAIN_H
#define BMPWAY_PICTURE_GRAIN_H

#include "base/raster.h"

/* The standard deviation of the noise, in grey levels; 0 on a clean picture. */
int measure_grain(const raster *grey);

/* Blurs by one pixel each way, which leaves 3/8 of the noise. False if there is no memory. */
bool smooth_grain(raster *grey);

#endif
