/* Small random picture files of every format, each with the pixels that it should decode to. */
#ifndef BMPWAY_TESTS_SPECIMENS_H
#define BMPWAY_TESTS_SPECIMENS_H

#include "support/random.h"

#include <stddef.h>

enum { SPECIMEN_SIDE = 40, SPECIMEN_BYTES = 64 << 10 };

typedef struct {
    uint8_t red, green, blue, alpha;
} specimen_pixel;

typedef struct {
    uint8_t bytes[SPECIMEN_BYTES];
    size_t size;
    size_t spare; /* bytes at the end that the pixels can do without */
    int32_t width, height;
    int orientation;
    int slack; /* by how much a lossy format may miss a sample */
    specimen_pixel pixels[SPECIMEN_SIDE][SPECIMEN_SIDE];
} specimen;

/* The numbers run through the formats, and within each through its depths, headers and compressions. */
enum { SPECIMEN_KINDS = 6 * 60 };
void specimen_make(specimen *made, int number);

/* For the makers below, and for tests that write a file by hand. */
void specimen_append(specimen *made, const void *bytes, size_t count);
uint8_t specimen_scale(uint32_t sample, uint32_t most);
specimen_pixel specimen_colour(dice *die);

/* Sets sample `i` of a zeroed row in which each has `depth` bits, highest first. */
void specimen_pack(uint8_t *row, size_t i, int depth, uint32_t sample);

/* These fill in a specimen that has its size. */
void specimen_png(specimen *made, dice *die, int variant);
void specimen_jpeg(specimen *made, dice *die, int variant);
void specimen_gif(specimen *made, dice *die, int variant);
void specimen_webp(specimen *made, dice *die, int variant);
void specimen_bmp(specimen *made, dice *die, int variant);
void specimen_netpbm(specimen *made, dice *die, int variant);

#endif
