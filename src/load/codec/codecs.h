/* The decoder of each format, and what they share. */
#ifndef BMPWAY_LOAD_CODEC_CODECS_H
#define BMPWAY_LOAD_CODEC_CODECS_H

#include "base/fail.h"
#include "load/codec/decode.h"
#include "load/codec/samples.h"

/* One picture on its way from a file to a sink. */
typedef struct {
    const source *file;
    const char *format; /* its name, for messages */
    const raster_sink *sink;
    bmpway_error *error;
    picture_header header; /* starts upright, with an opaque black palette */
    block scratch;         /* the decoder's rows; released for it */
} decoding;

bmpway_status decode_png(decoding *job);
bmpway_status decode_bmp(decoding *job);
bmpway_status decode_jpeg(decoding *job);
bmpway_status decode_gif(decoding *job);
bmpway_status decode_webp(decoding *job);
bmpway_status decode_netpbm(decoding *job);
bmpway_status decode_tiff(decoding *job);
bmpway_status decode_npy(decoding *job);

/* Checks the size against the limits, and puts it in the header. */
bmpway_status decoding_set_size(decoding *job, int64_t width, int64_t height);

/* Hands the header to the sink and, if that takes it, makes `scratch` hold that many zero bytes. */
bmpway_status decoding_begin(decoding *job, pixel_layout layout, size_t scratch_size);

static inline bmpway_status decoding_put_row(decoding *job, int32_t y, const uint8_t *pixels) {
    return job->sink->pixels.row(job->sink->pixels.user, y, pixels, job->error);
}

/* The same two for rows of samples. */
bmpway_status decoding_begin_samples(decoding *job, sample_format format, size_t scratch_size);

static inline bmpway_status decoding_put_samples(decoding *job, int32_t y, float *samples) {
    return job->sink->samples.row(job->sink->samples.user, y, samples, job->error);
}

#define FAIL_TRUNCATED(job)                                                                                            \
    FAIL((job)->error, BMPWAY_BAD_INPUT, "%s is a truncated %s file; copy or download it again", (job)->file->name,    \
         (job)->format)

#define FAIL_DAMAGED(job, cause)                                                                                       \
    FAIL((job)->error, BMPWAY_BAD_INPUT, "%s is a damaged %s file (%s); get or save it again", (job)->file->name,      \
         (job)->format, cause)

/* For a sound file of a kind that is not read, such as "an animated WebP". */
bmpway_status decoding_refuse_kind(const decoding *job, const char *kind);

/* Makes the palette a ramp from black at index 0 to white at index `white`. */
void palette_set_ramp(picture_header *header, unsigned white);

void palette_set_colour(picture_header *header, size_t index, uint8_t red, uint8_t green, uint8_t blue);

/* A sample from 0 to `most` as one from 0 to 255. Only 0 becomes 0. */
static inline uint8_t scale_sample(uint32_t sample, uint32_t most) {
    return (uint8_t)MAX(((uint64_t)sample * 255 + most / 2) / most, sample > 0);
}

/* Files put a byte's first pixel in its highest bit, and PIXELS_BITS in its lowest. */
void reverse_bits(uint8_t *reversed, const uint8_t *bytes, size_t count);

#endif
