/* What a BMP file's headers say about its pixels. */
#ifndef BMPWAY_LOAD_CODEC_BMP_H
#define BMPWAY_LOAD_CODEC_BMP_H

#include "load/codec/codecs.h"

#include <string.h>

typedef struct {
    const uint8_t *pixels;
    size_t size;    /* from there to the end of the file */
    unsigned depth; /* bits a pixel */
    bool is_top_down;
    bool is_run_length;
    uint32_t masks[4]; /* of red, green, blue and alpha, from 16 bits a pixel on */
} bmp_layout;

/* Also puts the size and the palette in the job's header. */
bmpway_status bmp_read_headers(decoding *job, bmp_layout *bmp);

/* The processor's own order is the same, as base/plane.h asserts. */
static inline uint32_t little_endian(const uint8_t *bytes, size_t count) {
    uint32_t value = 0;
    memcpy(&value, bytes, count);
    return value;
}

#endif
