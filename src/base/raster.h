/* A raster: one byte for each pixel, row after row. */
#ifndef BMPWAY_BASE_RASTER_H
#define BMPWAY_BASE_RASTER_H

#include "base/memory.h"

#include <stdint.h>

typedef struct {
    int32_t width, height;
    uint8_t *bytes; /* NULL until it is made */
    block memory;
} raster;

/* Makes `image`, which starts zeroed, all zeros, in its own memory if that is enough. */
static inline bool raster_make(raster *image, int32_t width, int32_t height) {
    image->width = width;
    image->height = height;
    image->bytes = block_zeroed(&image->memory, (size_t)width * (size_t)height, 1);
    return image->bytes != NULL;
}

static inline void raster_release(raster *image) {
    block_release(&image->memory);
    *image = (raster){0};
}

static inline size_t raster_size(const raster *image) {
    return (size_t)image->width * (size_t)image->height;
}

static inline uint8_t *raster_row(const raster *image, int32_t y) {
    return image->bytes + (size_t)y * (size_t)image->width;
}

#endif
