/* The parts of the TIFF decoder: tiff.c opens the file, and one of two others reads its pixels. */
#ifndef BMPWAY_LOAD_CODEC_TIFF_H
#define BMPWAY_LOAD_CODEC_TIFF_H

#include "load/codec/codecs.h"

#include <tiffio.h>

/* A strip is taken for a tile as wide as the picture. A band is one row of tiles. */
typedef struct {
    decoding *job;
    TIFF *tiff;
    uint32_t tile_width, tile_height;
    uint16_t photometric, samples_per_pixel;
    sample_type type;
    bool has_alpha, is_premultiplied;
    bool has_no_data;
    float no_data;
    char complaint[200]; /* libtiff's first, or empty */
} tiff_page;

/* A band is held whole, so it may take no more bytes than this. */
enum { TIFF_BAND_LIMIT = 1 << 30 };

static inline bmpway_status tiff_check_band(const tiff_page *page, double size) {
    if (size > TIFF_BAND_LIMIT) {
        return FAIL(page->job->error, BMPWAY_LIMIT,
                    "a strip or a row of tiles in %s is past the limit of 1 GiB; split it, as with: tiffcp -r 64 FILE "
                    "map.tif",
                    page->job->file->name);
    }
    return BMPWAY_OK;
}

/* Takes whether a call that reads pixels succeeded. Some codecs complain and then make pixels up. */
static inline bmpway_status tiff_check_read(const tiff_page *page, bool has_succeeded) {
    if (has_succeeded && !page->complaint[0]) {
        return BMPWAY_OK;
    }
    return FAIL_DAMAGED(page->job, page->complaint[0] ? page->complaint : "its pixels cannot be read");
}

/* For grey and RGB of any depth, exactly as stored. */
bmpway_status read_tiff_samples(tiff_page *page);

/* For whatever else libtiff can turn into 8-bit RGBA. */
bmpway_status read_tiff_colours(tiff_page *page);

#endif
