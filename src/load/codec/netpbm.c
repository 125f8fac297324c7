/* Netpbm: PBM, PGM and PPM, each plain (P1 to P3) or binary (P4 to P6). */
#include "load/codec/codecs.h"

#include <ctype.h>

typedef struct {
    decoding *job;
    const uint8_t *at, *end;
    bool is_plain, is_bitmap;
    uint32_t maximum;
    size_t samples; /* in a row */
} netpbm_reader;

static void skip_comment(netpbm_reader *reader) {
    if (reader->at < reader->end && *reader->at == '#') {
        while (reader->at < reader->end && *reader->at != '\n' && *reader->at != '\r') {
            reader->at++;
        }
    }
}

/* A number too great for 32 bits is given as UINT32_MAX. */
static bmpway_status read_number(netpbm_reader *reader, bool is_one_digit, uint32_t *number) {
    for (skip_comment(reader); reader->at < reader->end && isspace(*reader->at); skip_comment(reader)) {
        reader->at++;
    }
    if (reader->at == reader->end) {
        return FAIL_TRUNCATED(reader->job);
    }
    if (!isdigit(*reader->at)) {
        return FAIL_DAMAGED(reader->job, "something else stands where a number belongs");
    }
    uint64_t value = 0;
    do {
        value = 10 * value + (uint64_t)(*reader->at++ - '0');
        value = MIN(value, UINT32_MAX);
    } while (!is_one_digit && reader->at < reader->end && isdigit(*reader->at));
    *number = (uint32_t)value;
    return BMPWAY_OK;
}

static bmpway_status read_header(netpbm_reader *reader) {
    uint32_t width = 0;
    uint32_t height = 0;
    TRY(read_number(reader, false, &width));
    TRY(read_number(reader, false, &height));
    TRY(decoding_set_size(reader->job, width, height));
    if (!reader->is_bitmap) {
        TRY(read_number(reader, false, &reader->maximum));
    }
    if (reader->maximum < 1 || reader->maximum > UINT16_MAX) {
        return FAIL_DAMAGED(reader->job, "its greatest value is not from 1 to 65535");
    }
    skip_comment(reader);
    if (reader->at == reader->end) {
        return FAIL_TRUNCATED(reader->job);
    }
    reader->at++; /* exactly one character ends the header, since any byte can be a pixel */
    return BMPWAY_OK;
}

/* The bytes of a binary row, and the fewest of a plain one. */
static size_t row_size(const netpbm_reader *reader) {
    if (reader->is_bitmap && !reader->is_plain) {
        return (reader->samples + 7) / 8;
    }
    return reader->samples * (!reader->is_plain && reader->maximum > UINT8_MAX ? 2 : 1);
}

/* A plain bitmap's 1 is black. */
static bmpway_status read_plain_row(netpbm_reader *reader, float *samples) {
    for (size_t i = 0; i < reader->samples; i++) {
        uint32_t sample = 0;
        TRY(read_number(reader, reader->is_bitmap, &sample));
        samples[i] = reader->is_bitmap && sample <= 1 ? (float)(1 - sample) : (float)sample;
    }
    return BMPWAY_OK;
}

static bmpway_status read_row(netpbm_reader *reader, float *samples) {
    if (reader->is_plain) {
        TRY(read_plain_row(reader, samples));
    } else {
        read_samples((sample_type){SAMPLE_UNSIGNED, reader->maximum > UINT8_MAX ? 16 : 8, true}, reader->at,
                     reader->samples, samples);
        reader->at += row_size(reader);
    }
    int excess_count = 0;
    for (size_t i = 0; i < reader->samples; i++) {
        excess_count += samples[i] > (float)reader->maximum;
    }
    return excess_count ? FAIL_DAMAGED(reader->job, "a sample is above its greatest value") : BMPWAY_OK;
}

/* For the forms whose rows cannot be handed on as they are stored. A bitmap's white is 255, as in a binary one. */
static bmpway_status convert_rows(netpbm_reader *reader, size_t channels) {
    decoding *job = reader->job;
    float white = reader->is_bitmap ? UINT8_MAX : (float)reader->maximum;
    TRY(decoding_begin_samples(job, (sample_format){channels, white, white}, reader->samples * sizeof(float)));
    float *samples = job->scratch.bytes;
    for (int32_t y = 0; y < job->header.height; y++) {
        TRY(read_row(reader, samples));
        for (size_t i = 0; reader->is_bitmap && i < reader->samples; i++) {
            samples[i] *= white;
        }
        TRY(decoding_put_samples(job, y, samples));
    }
    return BMPWAY_OK;
}

static bmpway_status pass_rows_on(netpbm_reader *reader, pixel_layout layout) {
    decoding *job = reader->job;
    size_t size = row_size(reader);
    TRY(decoding_begin(job, layout, size));
    for (int32_t y = 0; y < job->header.height; y++, reader->at += size) {
        if (layout == PIXELS_BITS) {
            reverse_bits(job->scratch.bytes, reader->at, size);
        }
        TRY(decoding_put_row(job, y, layout == PIXELS_BITS ? job->scratch.bytes : reader->at));
    }
    return BMPWAY_OK;
}

bmpway_status decode_netpbm(decoding *job) {
    const uint8_t *bytes = job->file->bytes;
    int form = bytes[1] - '0';
    bool is_colour = form % 3 == 0;
    netpbm_reader reader = {job, bytes + 2, bytes + job->file->size, form <= 3, form % 3 == 1, .maximum = 1};
    TRY(read_header(&reader));
    reader.samples = (size_t)job->header.width * (is_colour ? 3 : 1);
    if ((size_t)(reader.end - reader.at) < row_size(&reader) * (size_t)job->header.height) {
        return FAIL_TRUNCATED(job);
    }
    if (reader.is_bitmap && !reader.is_plain) {
        palette_set_colour(&job->header, 0, 255, 255, 255);
        return pass_rows_on(&reader, PIXELS_BITS);
    }
    if (reader.is_plain || reader.maximum != UINT8_MAX) {
        return convert_rows(&reader, is_colour ? 3 : 1);
    }
    palette_set_ramp(&job->header, UINT8_MAX);
    return pass_rows_on(&reader, is_colour ? PIXELS_RGB : PIXELS_INDEXED);
}
