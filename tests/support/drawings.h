/* Pictures that bmpway wrote, as libpng reads them. */
#ifndef BMPWAY_TESTS_DRAWINGS_H
#define BMPWAY_TESTS_DRAWINGS_H

#include "support/random.h"

#include <bmpway/io.h>

typedef struct {
    int32_t width, height;
    uint32_t *pixels; /* 0xRRGGBB; the caller frees them */
} drawing;

drawing read_drawing(const char *path);

/* Writes the answer's picture as drawing.png, and reads it back. */
drawing drawing_of(const bmpway_answer *answer, bmpway_picture_options options);

/* Paints the picture in memory, in random bands with 3 or 4 channels, and expects it to be `wanted`. */
void expect_same_in_bands(dice *die, const bmpway_answer *answer, bmpway_picture_options options, drawing wanted);

/* No legend, at so many pixels a cell. */
bmpway_picture_options bare_options(int32_t scale);

static inline uint32_t pixel_at(drawing seen, int32_t x, int32_t y) {
    return seen.pixels[(size_t)y * (size_t)seen.width + (size_t)x];
}

/* The colour of an ink in the default palette. */
uint32_t colour_of_ink(int ink);

int64_t count_colour(drawing seen, uint32_t colour);

#endif
