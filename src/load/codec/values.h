/* A grey picture or an array as one number for each pixel. */
#ifndef BMPWAY_LOAD_CODEC_VALUES_H
#define BMPWAY_LOAD_CODEC_VALUES_H

#include "load/codec/decode.h"

/* Like a row_sink. Each value is finite, and above 0 unless it is 0 for a barrier. */
typedef struct {
    bmpway_status (*begin)(void *user, const picture_header *header, bmpway_error *error);
    bmpway_status (*row)(void *user, int32_t y, const float *values, bmpway_error *error);
    void *user;
} value_sink;

/* Negative, NaN, infinite, transparent and no-data values become 0. A coloured or translucent pixel is refused. */
bmpway_status decode_values(const source *file, const value_sink *sink, bmpway_error *error);

#endif
