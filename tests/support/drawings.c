#include "support/drawings.h"

#include "draw/ink.h"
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

bmpway_picture_options bare_options(int32_t scale) {
    return (bmpway_picture_options){.scale = scale};
}

uint32_t colour_of_ink(int ink) {
    rgb colours[INK_COUNT];
    mix_inks(&(bmpway_picture_options){0}, false, colours);
    return (uint32_t)(colours[ink].red << 16 | colours[ink].green << 8 | colours[ink].blue);
}

int64_t count_colour(drawing seen, uint32_t colour) {
    int64_t count = 0;
    for (int64_t i = 0; i < (int64_t)seen.width * seen.height; i++) {
        count += seen.pixels[i] == colour;
    }
    return count;
}
