/* A map from pixels that a program holds. */
#include "base/fail.h"
#include "map/create.h"
#include "picture/picture.h"

#include <string.h>

static bmpway_status send_rows(const void *origin, const row_sink *sink, bmpway_error *error) {
    const bmpway_pixels *pixels = origin;
    picture_header header = {
        .width = pixels->width,
        .height = pixels->height,
        .layout = pixels->channels == 1   ? PIXELS_INDEXED
                  : pixels->channels == 3 ? PIXELS_RGB
                                          : PIXELS_RGBA,
        .orientation = 1,
        .lossy = pixels->lossy,
    };
    for (size_t grey = 0; grey < COUNT_OF(header.palette); grey++) {
        memset(header.palette[grey], (int)grey, 3);
        header.palette[grey][3] = UINT8_MAX;
    }
    TRY(sink->begin(sink->user, &header, error));
    for (int32_t y = 0; y < pixels->height; y++) {
        TRY(sink->row(sink->user, y, pixels->bytes + (size_t)y * pixels->stride, error));
    }
    return BMPWAY_OK;
}

static bmpway_status fill_from_pixels(const void *origin, const bmpway_load_options *options, bmpway_map *map,
                                      bmpway_error *error) {
    const bmpway_pixels *pixels = origin;
    TRY(CHECK_RESERVED(pixels, error));
    TRY(check_map_size(pixels->width, pixels->height, error));
    if (pixels->channels != 1 && pixels->channels != 3 && pixels->channels != 4) {
        return FAIL(error, BMPWAY_INVALID, "a pixel has 1, 3 or 4 channels, not %d", pixels->channels);
    }
    if (pixels->stride < (size_t)pixels->width * (size_t)pixels->channels) {
        return FAIL(error, BMPWAY_INVALID, "the stride is less than a row of pixels");
    }
    TRY(map_set_kind(map, BMPWAY_MAP_PICTURE, options, error));
    return read_picture(&(row_source){send_rows, pixels}, options, map, error);
}

bmpway_status bmpway_map_from_pixels(const bmpway_pixels *pixels, const bmpway_load_options *options, bmpway_map **map,
                                     bmpway_error *error) {
    return map_create("the picture", options, fill_from_pixels, pixels, map, error);
}
