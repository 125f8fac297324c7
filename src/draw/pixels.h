/* A scene as red, green and blue. */
#ifndef BMPWAY_DRAW_PIXELS_H
#define BMPWAY_DRAW_PIXELS_H

#include "draw/scene.h"

/* The bytes of scratch memory that paint_pixels needs. */
size_t pixels_scratch_size(const scene *picture);

/* Paints `count` rows from `top`, `stride` bytes apart, with 3 or 4 channels. */
void paint_pixels(const scene *picture, int32_t top, int32_t count, int32_t channels, uint8_t *bytes, size_t stride,
                  void *scratch);

#endif
