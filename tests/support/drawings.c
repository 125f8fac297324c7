#include "support/drawings.h"

#include "draw/scene.h"
#include "support/suite.h"

#include <png.h>
#include <stdlib.h>

drawing read_drawing(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    EXPECT(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
    image.format = PNG_FORMAT_BGRA;
    size_t count = (size_t)image.width * image.height;
    drawing seen = {(int32_t)image.width, (int32_t)image.height, calloc(count, sizeof *seen.pixels)};
    EXPECT(seen.pixels && png_image_finish_read(&image, NULL, seen.pixels, 0, NULL) && !image.warning_or_error,
           "%s: %s", path, image.message);
    for (size_t i = 0; i < count; i++) {
        seen.pixels[i] &= 0xFFFFFF;
    }
    return seen;
}

drawing drawing_of(const bmpway_answer *answer, bmpway_picture_options options) {
    bmpway_error error;
    EXPECT(bmpway_write_picture(answer, &options, "drawing.png", &error) == BMPWAY_OK, "%s", error.message);
    return read_drawing("drawing.png");
}

void expect_same_in_bands(dice *die, const bmpway_answer *answer, bmpway_picture_options options, drawing wanted) {
    enum { MOST_ROWS = 30 };
    bmpway_picture *picture = NULL;
    EXPECT_OK(bmpway_picture_create(answer, &options, &picture, NULL));
    ck_assert(bmpway_picture_width(picture) == wanted.width && bmpway_picture_height(picture) == wanted.height);
    ck_assert_int_le(wanted.height, picture->layout.legend.bottom);
    size_t stride = 4 * (size_t)wanted.width + 1;
    uint8_t *band = malloc(MOST_ROWS * stride);
    EXPECT(band, "no memory");
    for (int32_t top = 0, count = 0; top < wanted.height; top += count) {
        count = roll(die, 1, MIN(MOST_ROWS, wanted.height - top));
        int32_t channels = roll(die, 3, 4);
        EXPECT_OK(bmpway_picture_paint(picture, top, count, channels, band, stride, NULL));
        for (int32_t i = 0; i < count * wanted.width; i++) {
            const uint8_t *pixel = band + (size_t)(i / wanted.width) * stride + (size_t)(i % wanted.width * channels);
            EXPECT(colour_code((rgb){pixel[0], pixel[1], pixel[2]}) == wanted.pixels[top * wanted.width + i] &&
                       (channels == 3 || pixel[3] == 255),
                   "pixel %d,%d", i % wanted.width, top + i / wanted.width);
        }
    }
    free(band);
    bmpway_picture_destroy(picture);
}

bmpway_picture_options bare_options(int32_t scale) {
    return (bmpway_picture_options){.scale = scale};
}

uint32_t colour_of_ink(int ink) {
    rgb colours[INK_COUNT];
    mix_inks(&(bmpway_picture_options){0}, false, colours);
    return colour_code(colours[ink]);
}

int64_t count_colour(drawing seen, uint32_t colour) {
    int64_t count = 0;
    for (int64_t i = 0; i < (int64_t)seen.width * seen.height; i++) {
        count += seen.pixels[i] == colour;
    }
    return count;
}
