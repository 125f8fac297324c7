/* A TIFF with a palette, or in CMYK, YCbCr or Lab, by libtiff's conversion to RGBA. */
#include "load/codec/tiff.h"

#include <string.h>

/* In place. */
static void drop_alpha(uint8_t *row, size_t width) {
    for (size_t x = 0; x < width; x++) {
        memmove(row + 3 * x, row + 4 * x, 3);
    }
}

static bmpway_status read_bands(tiff_page *page, TIFFRGBAImage *image) {
    decoding *job = page->job;
    uint32_t width = (uint32_t)job->header.width;
    uint32_t height = (uint32_t)job->header.height;
    TRY(tiff_check_band(page, 4.0 * MAX(width, page->tile_width) * page->tile_height));
    TRY(decoding_begin(job, PIXELS_RGB, (size_t)4 * width * page->tile_height));
    image->req_orientation = image->orientation; /* the sink turns the picture */
    for (uint32_t top = 0; top < height; top += page->tile_height) {
        uint32_t count = MIN(page->tile_height, height - top);
        image->row_offset = (int)top;
        TRY(tiff_check_read(page, TIFFRGBAImageGet(image, job->scratch.bytes, width, count)));
        for (uint32_t i = 0; i < count; i++) {
            uint8_t *row = (uint8_t *)job->scratch.bytes + (size_t)4 * width * i;
            drop_alpha(row, width);
            TRY(decoding_put_row(job, (int32_t)(top + i), row));
        }
    }
    return BMPWAY_OK;
}

bmpway_status read_tiff_colours(tiff_page *page) {
    char reason[1024];
    TIFFRGBAImage image;
    if (page->has_alpha || !TIFFRGBAImageBegin(&image, page->tiff, true, reason)) {
        return decoding_refuse_kind(page->job, "a TIFF with a rare kind of colour");
    }
    bmpway_status status = read_bands(page, &image);
    TIFFRGBAImageEnd(&image);
    return status;
}
