/* The headers of a BMP file: those of Windows, versions 3 to 5, and of OS/2, versions 1 and 2. */
#include "load/codec/bmp.h"

#include <stdlib.h>
#include <string.h>

/* Sizes, and where fields lie in the file. */
enum { FILE_HEADER = 14, OS2_HEADER = 12, SHORTEST_HEADER = 16, WINDOWS_HEADER = 40, ALPHA_HEADER = 56 };
enum { OS2_LONG_HEADER = 64, LONGEST_HEADER = 124 };
enum { AT_PIXEL_OFFSET = 10, AT_WIDTH = 18, AT_COMPRESSION = 30, AT_COLOUR_COUNT = 46, AT_MASKS = 54 };

enum { UNCOMPRESSED, RLE8, RLE4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 };

typedef struct {
    size_t size, pixel_offset;
    int64_t width, height;
    uint32_t depth, compression, colour_count;
} bmp_fields;

/* A header may stop after any field, and the rest are then 0. */
static bmp_fields read_fields(const uint8_t *bytes, size_t size) {
    uint8_t head[FILE_HEADER + LONGEST_HEADER] = {0};
    memcpy(head, bytes, FILE_HEADER + size);
    size_t side = size == OS2_HEADER ? 2 : 4;
    return (bmp_fields){.size = size,
                        .pixel_offset = little_endian(head + AT_PIXEL_OFFSET, 4),
                        .width = (int32_t)little_endian(head + AT_WIDTH, side),
                        .height = (int32_t)little_endian(head + AT_WIDTH + side, side),
                        .depth = little_endian(head + AT_WIDTH + 2 * side + 2, 2),
                        .compression = little_endian(head + AT_COMPRESSION, 4),
                        .colour_count = little_endian(head + AT_COLOUR_COUNT, 4)};
}

static bmpway_status check_compression(decoding *job, const bmp_fields *fields) {
    uint32_t depth = fields->depth;
    bool is_sound = false;
    switch (fields->compression) {
    case UNCOMPRESSED:
        is_sound = depth == 1 || depth == 2 || depth == 4 || (depth && depth % 8 == 0 && depth <= 32);
        break;
    case RLE8:
    case RLE4:
        is_sound = depth == (fields->compression == RLE8 ? 8 : 4);
        break;
    case BIT_FIELDS:
    case ALPHA_BIT_FIELDS:
        is_sound = (depth == 16 || depth == 32) && fields->size != OS2_LONG_HEADER;
        break;
    default:
        break;
    }
    return is_sound ? BMPWAY_OK : decoding_refuse_kind(job, "a BMP of a rare depth or compression, or a damaged one");
}

static bmpway_status read_palette(decoding *job, const bmp_fields *fields) {
    size_t entry_size = fields->size == OS2_HEADER ? 3 : 4;
    size_t first = FILE_HEADER + fields->size;
    size_t count = MIN((size_t)1 << fields->depth, (fields->pixel_offset - first) / entry_size);
    count = fields->colour_count ? MIN(count, fields->colour_count) : count;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *entry = job->file->bytes + first + i * entry_size;
        palette_set_colour(&job->header, i, entry[2], entry[1], entry[0]);
    }
    return count ? BMPWAY_OK : FAIL_DAMAGED(job, "it has no palette");
}

static bool is_one_run(uint32_t mask) {
    return ((mask + (mask & -mask)) & mask) == 0;
}

/* The masks lie in the same place whether they are part of the header or follow it. */
static bmpway_status read_masks(decoding *job, const bmp_fields *fields, uint32_t masks[4]) {
    static const uint32_t five_bits[4] = {0x7C00, 0x3E0, 0x1F, 0};
    static const uint32_t eight_bits[4] = {0xFF0000, 0xFF00, 0xFF, 0};
    memcpy(masks, fields->depth == 16 ? five_bits : eight_bits, sizeof five_bits);
    if (fields->compression == UNCOMPRESSED) {
        return BMPWAY_OK;
    }
    size_t count = fields->size >= ALPHA_HEADER || fields->compression == ALPHA_BIT_FIELDS ? 4 : 3;
    if (fields->pixel_offset < AT_MASKS + 4 * count) {
        return FAIL_DAMAGED(job, "it has no colour masks");
    }
    bool is_sound = true;
    for (size_t i = 0; i < count; i++) {
        masks[i] = little_endian(job->file->bytes + AT_MASKS + 4 * i, fields->depth / 8);
        is_sound = is_sound && is_one_run(masks[i]);
    }
    return is_sound && (masks[0] | masks[1] | masks[2]) ? BMPWAY_OK : FAIL_DAMAGED(job, "its colour masks are wrong");
}

bmpway_status bmp_read_headers(decoding *job, bmp_layout *bmp) {
    const source *file = job->file;
    if (file->size < FILE_HEADER + OS2_HEADER) {
        return FAIL_TRUNCATED(job);
    }
    size_t size = little_endian(file->bytes + FILE_HEADER, 4);
    if (size != OS2_HEADER && (size < SHORTEST_HEADER || size > LONGEST_HEADER)) {
        return FAIL_DAMAGED(job, "its header is of no known version");
    }
    if (file->size < FILE_HEADER + size) {
        return FAIL_TRUNCATED(job);
    }
    bmp_fields fields = read_fields(file->bytes, size);
    TRY(decoding_set_size(job, fields.width, llabs(fields.height)));
    TRY(check_compression(job, &fields));
    if (fields.pixel_offset > file->size) {
        return FAIL_TRUNCATED(job);
    }
    if (fields.pixel_offset < FILE_HEADER + size) {
        return FAIL_DAMAGED(job, "its pixels start inside its header");
    }
    *bmp = (bmp_layout){.pixels = file->bytes + fields.pixel_offset,
                        .size = file->size - fields.pixel_offset,
                        .depth = fields.depth,
                        .is_top_down = fields.height < 0,
                        .is_run_length = fields.compression == RLE8 || fields.compression == RLE4};
    return fields.depth <= 8 ? read_palette(job, &fields) : read_masks(job, &fields, bmp->masks);
}
