/* Ways to see a picture as one number a pixel, which is low where ink may be. False means no memory. */
#ifndef BMPWAY_PICTURE_TONES_H
#define BMPWAY_PICTURE_TONES_H

#include "map/original.h"

typedef enum {
    TONE_DARK,  /* Rec. 601 luma */
    TONE_LIGHT, /* its negative */
    TONE_VIVID, /* the least channel: on white paper, ink of any colour is dark */
    TONE_GLOW,  /* the negative of the greatest channel: the same on black paper */
    TONE_WARM,  /* ink is redder than paper, which may be just as bright */
    TONE_COOL,
    TONE_COUNT
} tone;

static inline uint8_t luma(uint8_t red, uint8_t green, uint8_t blue) {
    return (uint8_t)((19595 * red + 38470 * green + 7471 * blue + 32768) >> 16);
}

enum { MOST_FLAT_COLOURS = 8 };

typedef struct {
    int count; /* MOST_FLAT_COLOURS + 1 stands for any more, and then `colours` is of no use */
    uint8_t colours[MOST_FLAT_COLOURS][3];
} flat_colours;

flat_colours find_flat_colours(const original *picture);

/* The share of the pixels that are plainly not grey, from a sample. */
double coloured_share(const original *picture);

/* Whether row y is known to have no colour without a look at each pixel's. */
bool is_grey_row(const original *picture, int32_t y);

/* Writes the reds, greens and blues of row y to the first three rows of `channels`. */
void read_channels(const original *picture, int32_t y, const raster *channels);

bool read_tone(const original *picture, tone kind, raster *values);

/* Makes `small`, which starts zeroed, the mean of each block of `side` by `side` pixels. */
bool reduce_original(const original *picture, int32_t side, original *small);

#endif
