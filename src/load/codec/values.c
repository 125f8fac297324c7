#include "load/codec/values.h"

#include "base/fail.h"
#include "load/codec/samples.h"

#include <float.h>

/* Stands for a pixel that has no one value. */
#define NOT_GREY (-1.0F)

typedef struct {
    const char *name;
    const value_sink *sink;
    const picture_header *header;
    sample_format format;
    float by_index[256];
    bool is_ramp; /* each index is its own value */
    block memory;
    float *values; /* of one row */
} value_reader;

static inline float usable(float value) {
    return value > 0 && value <= FLT_MAX ? value : 0;
}

/* `pixel` is red, green, blue and alpha. */
static float value_of_colour(const float pixel[4], float opaque) {
    if (pixel[3] == 0) {
        return 0;
    }
    float grey = usable(pixel[0]);
    return grey == usable(pixel[1]) && grey == usable(pixel[2]) && pixel[3] >= opaque ? grey : NOT_GREY;
}

static float value_of_bytes(const uint8_t *colour, size_t channels) {
    return value_of_colour((float[]){colour[0], colour[1], colour[2], channels == 4 ? (float)colour[3] : 255}, 255);
}

static float value_of_samples(const float *pixel, sample_format format) {
    size_t step = format.channels >= 3;
    float alpha = format.channels % 2 == 0 ? pixel[format.channels - 1] : format.opaque;
    return value_of_colour((float[]){pixel[0], pixel[step], pixel[2 * step], alpha}, format.opaque);
}

static bmpway_status begin(value_reader *reader, const picture_header *header, bmpway_error *error) {
    reader->header = header;
    reader->values = block_reserve(&reader->memory, (size_t)header->width, sizeof(float));
    return reader->values ? reader->sink->begin(reader->sink->user, header, error) : FAIL_NO_MEMORY(error);
}

static bmpway_status begin_pixels(void *user, const picture_header *header, bmpway_error *error) {
    value_reader *reader = user;
    reader->is_ramp = header->layout == PIXELS_INDEXED;
    for (size_t i = 0; i < COUNT_OF(reader->by_index); i++) {
        reader->by_index[i] = value_of_bytes(header->palette[i], 4);
        reader->is_ramp &= reader->by_index[i] == (float)i;
    }
    return begin(reader, header, error);
}

static bmpway_status begin_samples(void *user, const picture_header *header, sample_format format,
                                   bmpway_error *error) {
    ((value_reader *)user)->format = format;
    return begin(user, header, error);
}

static bmpway_status put_if_grey(const value_reader *reader, int32_t y, bmpway_error *error) {
    for (int32_t x = 0; x < reader->header->width; x++) {
        if (reader->values[x] == NOT_GREY) {
            bmpway_point cell = upright_point(reader->header, x, y);
            return FAIL(error, BMPWAY_BAD_INPUT,
                        "pixel %d,%d of %s is coloured or partly transparent; save the costs as plain grey", cell.x,
                        cell.y, reader->name);
        }
    }
    return reader->sink->row(reader->sink->user, y, reader->values, error);
}

static bmpway_status take_pixels(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    const value_reader *reader = user;
    size_t width = (size_t)reader->header->width;
    if (reader->is_ramp) {
        read_samples((sample_type){.bits = 8}, pixels, width, reader->values);
        return reader->sink->row(reader->sink->user, y, reader->values, error);
    }
    pixel_layout layout = reader->header->layout;
    size_t channels = layout == PIXELS_RGBA ? 4 : 3;
    for (size_t x = 0; x < width; x++) {
        reader->values[x] = layout == PIXELS_INDEXED ? reader->by_index[pixels[x]]
                            : layout == PIXELS_BITS  ? reader->by_index[bits_pixel(pixels, x)]
                                                     : value_of_bytes(pixels + channels * x, channels);
    }
    return put_if_grey(reader, y, error);
}

static bmpway_status take_samples(void *user, int32_t y, float *samples, bmpway_error *error) {
    const value_reader *reader = user;
    size_t width = (size_t)reader->header->width;
    if (reader->format.channels == 1) {
        for (size_t x = 0; x < width; x++) {
            samples[x] = usable(samples[x]);
        }
        return reader->sink->row(reader->sink->user, y, samples, error);
    }
    for (size_t x = 0; x < width; x++) {
        reader->values[x] = value_of_samples(samples + x * reader->format.channels, reader->format);
    }
    return put_if_grey(reader, y, error);
}

bmpway_status decode_values(const source *file, const value_sink *sink, bmpway_error *error) {
    value_reader reader = {.name = file->name, .sink = sink};
    raster_sink both = {{begin_pixels, take_pixels, &reader}, {begin_samples, take_samples, &reader}, true};
    bmpway_status status = decode_raster(file, &both, error);
    block_release(&reader.memory);
    return status;
}
