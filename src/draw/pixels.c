/* Rows are painted a band at a time, so that a band's inks are still in the cache when they become colours. */
#include "draw/pixels.h"

#include <string.h>

enum { BAND_PIXELS = 1 << 17, OPAQUE = 255 };

static int32_t band_rows(const scene *picture) {
    return MIN(BAND_PIXELS / picture->width + 1, picture->height);
}

size_t pixels_scratch_size(const scene *picture) {
    size_t pixel_size = 1 + (picture->has_backdrop ? sizeof(rgb) : 0);
    return scene_scratch_size(picture) + (size_t)band_rows(picture) * (size_t)picture->width * pixel_size;
}

/* A store of four bytes is quicker than one of three; the next pixel covers the extra byte. */
static void look_up_row(const uint8_t *restrict inks, size_t width, const uint32_t *restrict table, size_t channels,
                        uint8_t *restrict bytes) {
    for (size_t x = 0; x + 1 < width; x++) {
        memcpy(bytes + x * channels, &table[inks[x]], sizeof *table);
    }
    memcpy(bytes + (width - 1) * channels, &table[inks[width - 1]], channels);
}

static void copy_row(const rgb *restrict colours, size_t width, size_t channels, uint8_t *restrict bytes) {
    if (channels == sizeof *colours) {
        memcpy(bytes, colours, width * channels);
        return;
    }
    for (size_t x = 0; x < width; x++, bytes += channels) {
        memcpy(bytes, colours + x, sizeof *colours);
        bytes[sizeof *colours] = OPAQUE;
    }
}

void paint_pixels(const scene *picture, int32_t top, int32_t count, int32_t channels, uint8_t *bytes, size_t stride,
                  void *scratch) {
    uint32_t table[INK_COUNT];
    for (size_t ink = 0; ink < INK_COUNT; ink++) {
        rgb colour = picture->colours[ink];
        memcpy(&table[ink], (uint8_t[]){colour.red, colour.green, colour.blue, OPAQUE}, sizeof *table);
    }
    size_t width = (size_t)picture->width;
    uint8_t *inks = (uint8_t *)scratch + scene_scratch_size(picture);
    for (int32_t done = 0; done < count; done += band_rows(picture)) {
        int32_t rows = MIN(band_rows(picture), count - done);
        canvas band = band_of(picture, top + done, rows, inks, width);
        band.colours = picture->has_backdrop ? (rgb *)(inks + (size_t)rows * width) : NULL;
        scene_paint(picture, &band, scratch);
        for (size_t row = 0; row < (size_t)rows; row++, bytes += stride) {
            if (band.colours) {
                copy_row(band.colours + row * width, width, (size_t)channels, bytes);
            } else {
                look_up_row(inks + row * width, width, table, (size_t)channels, bytes);
            }
        }
    }
}
