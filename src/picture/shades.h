/* What is kept of a picture's pixels: their brightness, and a little about those that are coloured or transparent. */
#ifndef BMPWAY_PICTURE_SHADES_H
#define BMPWAY_PICTURE_SHADES_H

#include "map/map.h"
#include "picture/rows.h"

typedef enum { HUE_NONE, HUE_RED, HUE_GREEN, HUE_BLUE, HUE_COUNT } hue;

/* A tint is one byte: a hue in the low two bits, and above them the chroma (greatest channel less least). */
static inline hue tint_hue(uint8_t tint) {
    return (hue)(tint & 3);
}

static inline int tint_chroma(uint8_t tint, hue wanted) {
    return tint_hue(tint) == wanted ? tint & ~3 : 0;
}

/* The hue that BMPWAY_RED, _GREEN or _BLUE names; HUE_NONE for any other colour. */
hue hue_named(uint32_t colour);

/* Everything is as stored, and not yet turned upright. Start it zeroed. */
typedef struct {
    picture_header header;
    raster grey;  /* Rec. 601 luma, laid on white; never made for a picture that `bits` holds */
    plane bits;   /* the indices of an opaque picture of one bit a pixel */
    raster tints; /* never made if no pixel is red, green or blue */
    plane opaque; /* never made if the format has no transparency */
    plane *named; /* for each colour of the options, the pixels that have it; never made for a hue's name */
    size_t named_count;
} shades;

bmpway_status shades_read(const row_source *pixels, const bmpway_load_options *options, shades *picture,
                          bmpway_error *error);
void shades_release(shades *picture);

static inline uint8_t luma(uint8_t red, uint8_t green, uint8_t blue) {
    return (uint8_t)((19595 * red + 38470 * green + 7471 * blue + 32768) >> 16);
}

#endif
