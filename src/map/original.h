/* The user's own picture: upright, laid on white, exact, and in the smallest of three forms that holds it.
 *
 *     two colours    `bits`, each the index of a palette entry
 *     a palette      `values`, each the index of a palette entry; grey has a ramp for its palette
 *     full colour    `values` is green under a ramp, and `reds` and `blues` are their channels less green, modulo 256
 */
#ifndef BMPWAY_MAP_ORIGINAL_H
#define BMPWAY_MAP_ORIGINAL_H

#include "base/plane.h"
#include "base/raster.h"

typedef struct {
    int32_t width, height; /* pixels; 0 for a map that is no picture */
    int32_t cell;          /* pixels along the side of a cell; the last cells of a row or column may have fewer */
    uint8_t palette[256][3];
    plane bits;
    raster values, reds, blues;
} original;

/* Whether it has at most two tones and no colour, so that the map shows all that there is in it. */
bool original_is_plain(const original *picture);

/* Writes red, green and blue for each of the `width` pixels of row `y`. Safe from several threads. */
void original_row(const original *picture, int32_t y, uint8_t *rgb);

/* The same for one pixel. */
void original_pixel(const original *picture, bmpway_point pixel, uint8_t *rgb);

void original_release(original *picture);

#endif
