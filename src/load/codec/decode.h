/* Pictures and arrays to rows. A decoder hands each row on as it is read, and keeps no more than it must. */
#ifndef BMPWAY_LOAD_CODEC_DECODE_H
#define BMPWAY_LOAD_CODEC_DECODE_H

#include "load/source.h"
#include "picture/rows.h"

typedef struct {
    size_t channels; /* grey; grey and alpha; RGB; or RGBA */
    float white;     /* the sample that is white; 0 where the type has no such value */
    float opaque;    /* the alpha that is opaque */
} sample_format;

/* Like a row_sink, for pixels that 8 bits cannot hold. NaN is a sample with no data. `row` may change its samples. */
typedef struct {
    bmpway_status (*begin)(void *user, const picture_header *header, sample_format format, bmpway_error *error);
    bmpway_status (*row)(void *user, int32_t y, float *samples, bmpway_error *error);
    void *user;
} sample_sink;

/* The decoder uses whichever of the two suits the file. */
typedef struct {
    row_sink pixels;
    sample_sink samples;
    bool wants_numbers; /* the values as they are stored matter, and not how they look */
} raster_sink;

/* Whether the content starts as a picture or an array does, be it of a kind that is read or one refused by name. */
bool is_raster(const source *file);

/* Whether it is a NumPy array. */
bool is_array(const source *file);

/* Decodes the whole file, or fails: a truncated file is never padded. */
bmpway_status decode_raster(const source *file, const raster_sink *sink, bmpway_error *error);

/* Refuses a kind that is not read, and a size past the limits. */
head_check check_raster_head;

#endif
