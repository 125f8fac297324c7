/* The user's own picture, at the scale of the canvas. */
#ifndef BMPWAY_DRAW_BACKDROP_H
#define BMPWAY_DRAW_BACKDROP_H

#include "draw/canvas.h"
#include "map/original.h"

static inline size_t backdrop_scratch_size(const original *source) {
    return 3 * sizeof(rgb) * (size_t)source->width;
}

/* Fills the colours of a canvas that lies within the map. Unless it `is_crisp`, a picture of another scale is
 * interpolated. */
void paint_backdrop(const canvas *on, const original *source, bool is_crisp, uint8_t *scratch);

#endif
