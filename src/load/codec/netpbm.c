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

static bmpway_status read_samples(netpbm_reader *reader, uint16_t *samples) {
    uint32_t greatest = 0;
    if (reader->is_plain) {
        for (size_t i = 0; i < reader->samples; i++) {
            uint32_t sample = 0;
            TRY(read_number(reader, reader->is_bitmap, &sample));
            samples[i] = (uint16_t)sample;
            greatest = MAX(greatest, sample);
        }
    } else {
        const uint8_t *bytes = reader->at;
        bool is_wide = reader->maximum > UINT8_MAX;
        for (size_t i = 0; i < reader->samples; i++) {
            samples[i] = (uint16_t)(is_wide ? bytes[2 * i] << 8 | bytes[2 * i + 1] : bytes[i]);
            greatest = MAX(greatest, samples[i]);
        }
        reader->at += row_size(reader);
    }
    return greatest <= reader->maximum ? BMPWAY_OK : FAIL_DAMAGED(reader->job, "a sample is above its greatest value");
}

/* For the forms whose rows cannot be handed on as they are stored. */
static bmpway_status convert_rows(netpbm_reader *reader, pixel_layout layout) {
    decoding *job = reader->job;
    TRY(decoding_begin(job, layout, 3 * reader->samples + reader->maximum + 1));
    uint16_t *samples = job->scratch.bytes;
    uint8_t *row = (uint8_t *)(samples + reader->samples);
    uint8_t *scaled = row + reader->samples;
    for (uint32_t sample = 0; sample <= reader->maximum; sample++) {
        scaled[sample] = reader->is_bitmap ? (sample ? 0 : 255) : scale_sample(sample, reader->maximum);
    }
    for (int32_t y = 0; y < job->header.height; y++) {
        TRY(read_samples(reader, samples));
        for (size_t i = 0, count = layout == PIXELS_GREY16 ? 0 : reader->samples; i < count; i++) {
            row[i] = scaled[samples[i]];
        }
        TRY(decoding_put_row(job, y, layout == PIXELS_GREY16 ? (const uint8_t *)samples : row));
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
    palette_set_ramp(&job->header, 255);
    pixel_layout layout = is_colour ? PIXELS_RGB : PIXELS_INDEXED;
    if (reader.maximum != UINT8_MAX && !reader.is_bitmap && job->sink->raw_grey) {
        return is_colour ? FAIL(job->error, BMPWAY_BAD_INPUT, "%s is in colour; save it as PGM", job->file->name)
                         : convert_rows(&reader, PIXELS_GREY16);
    }
    return reader.is_plain || reader.maximum != UINT8_MAX ? convert_rows(&reader, layout)
                                                          : pass_rows_on(&reader, layout);
}
