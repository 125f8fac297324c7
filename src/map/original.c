#include "map/original.h"

#include <string.h>

static bool is_grey(const uint8_t *colour) {
    return colour[0] == colour[1] && colour[1] == colour[2];
}

bool original_is_plain(const original *picture) {
    return !picture->values.bytes && is_grey(picture->palette[0]) && is_grey(picture->palette[1]);
}

static void full_colour_row(const original *picture, int32_t y, uint8_t *restrict rgb) {
    const uint8_t *greens = raster_row(&picture->values, y);
    const uint8_t *reds = raster_row(&picture->reds, y), *blues = raster_row(&picture->blues, y);
    for (size_t x = 0, width = (size_t)picture->width; x < width; x++) {
        rgb[3 * x] = (uint8_t)(greens[x] + reds[x]);
        rgb[3 * x + 1] = greens[x];
        rgb[3 * x + 2] = (uint8_t)(greens[x] + blues[x]);
    }
}

void original_row(const original *picture, int32_t y, uint8_t *rgb) {
    if (picture->reds.bytes) {
        full_colour_row(picture, y, rgb);
        return;
    }
    const uint8_t *values = picture->values.bytes ? raster_row(&picture->values, y) : NULL;
    for (int32_t x = 0; x < picture->width; x++) {
        memcpy(rgb + 3 * (size_t)x, picture->palette[values ? values[x] : row_bit(plane_row(&picture->bits, y), x)], 3);
    }
}

void original_pixel(const original *picture, bmpway_point pixel, uint8_t *rgb) {
    int value =
        picture->values.bytes ? raster_row(&picture->values, pixel.y)[pixel.x] : plane_get(&picture->bits, pixel);
    memcpy(rgb, picture->palette[value], 3);
    if (picture->reds.bytes) {
        rgb[0] = (uint8_t)(rgb[0] + raster_row(&picture->reds, pixel.y)[pixel.x]);
        rgb[2] = (uint8_t)(rgb[2] + raster_row(&picture->blues, pixel.y)[pixel.x]);
    }
}

void original_release(original *picture) {
    plane_release(&picture->bits);
    raster_release(&picture->values);
    raster_release(&picture->reds);
    raster_release(&picture->blues);
    *picture = (original){0};
}
