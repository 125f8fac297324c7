/* The pixels of a BMP file: palette indices, plain or in runs, and colours in bit fields. */
#include "load/codec/bmp.h"

#include <string.h>

static bmpway_status put_row(decoding *job, const bmp_layout *bmp, int32_t stored, const uint8_t *pixels) {
    return decoding_put_row(job, bmp->is_top_down ? stored : job->header.height - 1 - stored, pixels);
}

/* Index `i` of those packed `depth` bits each, from the highest bit down. */
static uint8_t packed_index(const uint8_t *bytes, size_t i, unsigned depth) {
    return (uint8_t)(bytes[i * depth / 8] >> (8 - depth - i * depth % 8) & ((1 << depth) - 1));
}

/* ---- Plain rows ---- */

static uint32_t field_pixel(const uint8_t *stored, size_t x, unsigned depth) {
    return depth == 16 ? little_endian(stored + 2 * x, 2) : little_endian(stored + 4 * x, 4);
}

/* Adds one field of each pixel to the byte of `row` at bit `place`. */
static void unpack_field(uint32_t *restrict row, int place, const uint8_t *stored, size_t width, unsigned depth,
                         uint32_t mask) {
    int shift = __builtin_ctz(mask);
    uint32_t most = mask >> shift;
    if (depth == 32 && most == UINT8_MAX) {
        for (size_t x = 0; x < width; x++) {
            row[x] |= (field_pixel(stored, x, 32) >> shift & UINT8_MAX) << place;
        }
        return;
    }
    for (size_t x = 0; x < width; x++) {
        row[x] |= (uint32_t)scale_sample((field_pixel(stored, x, depth) & mask) >> shift, most) << place;
    }
}

static void unpack_fields(uint32_t *row, const uint8_t *stored, size_t width, const bmp_layout *bmp) {
    uint32_t blank = bmp->masks[3] ? 0 : UINT32_C(0xFF000000);
    for (size_t x = 0; x < width; x++) {
        row[x] = blank;
    }
    for (int channel = 0; channel < 4; channel++) {
        if (bmp->masks[channel]) {
            unpack_field(row, 8 * channel, stored, width, bmp->depth, bmp->masks[channel]);
        }
    }
}

static void swap_red_and_blue(uint8_t *restrict row, const uint8_t *restrict stored, size_t width) {
    for (size_t i = 0; i < 3 * width; i += 3) {
        row[i] = stored[i + 2];
        row[i + 1] = stored[i + 1];
        row[i + 2] = stored[i];
    }
}

/* Gives the pixels, which are in `row` unless they serve as they are stored. */
static const uint8_t *unpack_row(uint8_t *row, const uint8_t *stored, size_t width, const bmp_layout *bmp) {
    switch (bmp->depth) {
    case 1:
        reverse_bits(row, stored, (width + 7) / 8);
        return row;
    case 2:
    case 4:
        for (size_t x = 0; x < width; x++) {
            row[x] = packed_index(stored, x, bmp->depth);
        }
        return row;
    case 8:
        return stored;
    case 24:
        swap_red_and_blue(row, stored, width);
        return row;
    default:
        unpack_fields((uint32_t *)row, stored, width, bmp);
        return row;
    }
}

static pixel_layout layout_of(unsigned depth) {
    return depth == 1 ? PIXELS_BITS : depth <= 8 ? PIXELS_INDEXED : depth == 24 ? PIXELS_RGB : PIXELS_RGBA;
}

/* Some programs declare alpha and leave it 0 throughout. Viewers show such a picture as opaque. */
static bool uses_alpha(const bmp_layout *bmp, size_t width, size_t stride, size_t height) {
    for (size_t y = 0; bmp->masks[3] && y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            if (field_pixel(bmp->pixels + stride * y, x, bmp->depth) & bmp->masks[3]) {
                return true;
            }
        }
    }
    return false;
}

static bmpway_status read_plain_rows(decoding *job, bmp_layout *bmp) {
    size_t width = (size_t)job->header.width;
    size_t stride = (width * bmp->depth + 31) / 32 * 4;
    if (bmp->size < stride * (size_t)job->header.height) {
        return FAIL_TRUNCATED(job);
    }
    if (!uses_alpha(bmp, width, stride, (size_t)job->header.height)) {
        bmp->masks[3] = 0;
    }
    TRY(decoding_begin(job, layout_of(bmp->depth), 4 * width));
    for (int32_t y = 0; y < job->header.height; y++) {
        TRY(put_row(job, bmp, y, unpack_row(job->scratch.bytes, bmp->pixels + stride * (size_t)y, width, bmp)));
    }
    return BMPWAY_OK;
}

/* ---- Runs. Pixels that the runs skip have index 0, and those past the end of a row are dropped. ---- */

enum { END_OF_ROW, END_OF_PICTURE, JUMP };

typedef struct {
    decoding *job;
    const bmp_layout *bmp;
    size_t position, x;
    int32_t y;
} run_reader;

/* The next `count` bytes, or NULL if the file ends first. */
static const uint8_t *take(run_reader *reader, size_t count) {
    reader->position += count;
    return reader->position <= reader->bmp->size ? reader->bmp->pixels + reader->position - count : NULL;
}

static bmpway_status finish_rows(run_reader *reader, int32_t count) {
    decoding *job = reader->job;
    for (; count > 0 && reader->y < job->header.height; count--) {
        TRY(put_row(job, reader->bmp, reader->y++, job->scratch.bytes));
        memset(job->scratch.bytes, 0, (size_t)job->header.width);
    }
    return BMPWAY_OK;
}

/* A run repeats the indices of one byte. */
static void put_indices(run_reader *reader, const uint8_t *bytes, size_t count, bool is_run) {
    uint8_t *row = reader->job->scratch.bytes;
    size_t width = (size_t)reader->job->header.width;
    unsigned depth = reader->bmp->depth;
    size_t wrap = is_run ? 8 / depth - 1 : SIZE_MAX;
    for (size_t i = 0; i < count && reader->x + i < width; i++) {
        row[reader->x + i] = packed_index(bytes, i & wrap, depth);
    }
    reader->x += count;
}

static bmpway_status read_escape(run_reader *reader, uint8_t code) {
    if (code == END_OF_ROW || code == END_OF_PICTURE) {
        reader->x = 0;
        return finish_rows(reader, code == END_OF_ROW ? 1 : INT32_MAX);
    }
    const uint8_t *bytes = take(reader, code == JUMP ? 2 : ((size_t)code * reader->bmp->depth + 15) / 16 * 2);
    if (!bytes) {
        return FAIL_TRUNCATED(reader->job);
    }
    if (code == JUMP) {
        reader->x += bytes[0];
        return finish_rows(reader, bytes[1]);
    }
    put_indices(reader, bytes, code, false);
    return BMPWAY_OK;
}

static bmpway_status read_runs(decoding *job, const bmp_layout *bmp) {
    TRY(decoding_begin(job, PIXELS_INDEXED, (size_t)job->header.width));
    run_reader reader = {.job = job, .bmp = bmp};
    while (reader.y < job->header.height) {
        const uint8_t *pair = take(&reader, 2);
        if (!pair) {
            return FAIL_TRUNCATED(job);
        }
        if (pair[0]) {
            put_indices(&reader, pair + 1, pair[0], true);
        } else {
            TRY(read_escape(&reader, pair[1]));
        }
    }
    return BMPWAY_OK;
}

bmpway_status decode_bmp(decoding *job) {
    bmp_layout bmp;
    TRY(bmp_read_headers(job, &bmp));
    return bmp.is_run_length ? read_runs(job, &bmp) : read_plain_rows(job, &bmp);
}
