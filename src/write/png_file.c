/* PNG's container: a signature, and chunks with a length, a name and a checksum. libpng would add nothing to it, since
 * the pixels are compressed elsewhere. */
#include "write/png_file.h"

#include "base/after_isal.h"
#include "base/fail.h"

#include <isa-l/crc.h>

enum { COLOUR_TYPE_RGB = 2, COLOUR_TYPE_PALETTE = 3, FILTER_NONE = 0, FILTER_UP = 2 };

static void write_chunk(FILE *stream, const char name[4], const void *bytes, size_t size) {
    uint32_t length = __builtin_bswap32((uint32_t)size);
    uint32_t checksum = __builtin_bswap32(crc32_gzip_refl(crc32_gzip_refl(0, (const uint8_t *)name, 4), bytes, size));
    after_isal();
    fwrite(&length, sizeof length, 1, stream);
    fwrite(name, 4, 1, stream);
    fwrite(bytes, 1, size, stream);
    fwrite(&checksum, sizeof checksum, 1, stream);
}

static bool take_pixels(void *stream, const uint8_t *bytes, size_t size) {
    write_chunk(stream, "IDAT", bytes, size);
    return !ferror(stream);
}

static void subtract_row(uint8_t *restrict row, const uint8_t *restrict above, size_t size) {
    for (size_t i = 0; i < size; i++) {
        row[i] = (uint8_t)(row[i] - above[i]);
    }
}

/* Each row follows a byte that says how it is filtered. */
static void fill_filtered(const void *content, int32_t top, int32_t count, uint8_t *bytes, size_t stride,
                          void *scratch) {
    const png_content *png = content;
    png->rows.fill(png->rows.content, top, count, bytes + 1, stride, scratch);
    for (size_t i = (size_t)count; i-- > 0;) {
        uint8_t *row = bytes + i * stride;
        row[0] = png->has_like_rows && i > 0 ? FILTER_UP : FILTER_NONE;
        if (row[0] == FILTER_UP) {
            subtract_row(row + 1, row + 1 - stride, stride - 1);
        }
    }
}

bmpway_status write_png(FILE *stream, const void *png, bmpway_error *error) {
    const png_content *picture = png;
    struct __attribute__((packed)) {
        uint32_t width, height;
        uint8_t depth, colour_type, compression, filter, interlace;
    } header = {__builtin_bswap32((uint32_t)picture->width),
                __builtin_bswap32((uint32_t)picture->rows.count),
                picture->depth,
                picture->palette ? COLOUR_TYPE_PALETTE : COLOUR_TYPE_RGB,
                0,
                0,
                0};
    fputs("\x89PNG\r\n\x1A\n", stream);
    write_chunk(stream, "IHDR", &header, sizeof header);
    if (picture->palette) {
        write_chunk(stream, "PLTE", picture->palette, sizeof(rgb) << picture->depth);
    }
    row_source filtered = picture->rows;
    filtered.fill = fill_filtered;
    filtered.content = picture;
    filtered.row_size++;
    TRY(deflate_rows(&filtered, (byte_sink){take_pixels, stream}, error));
    write_chunk(stream, "IEND", "", 0);
    return BMPWAY_OK;
}
