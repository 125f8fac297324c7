/* A picture of any depth as rows of 8 bits. */
#ifndef BMPWAY_LOAD_CODEC_TONES_H
#define BMPWAY_LOAD_CODEC_TONES_H

#include "load/codec/decode.h"

/* Deeper samples are scaled. One above 0 stays above 0, and one with no data is 0. */
bmpway_status decode_picture(const source *file, const row_sink *sink, bmpway_error *error);

/* The same but that, in a picture of up to 256 values, those that would become one tone are moved apart. */
bmpway_status decode_distinct_tones(const source *file, const row_sink *sink, bmpway_error *error);

#endif
