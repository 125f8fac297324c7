/* Takes a picture's rows from a decoder and keeps them as an original. */
#ifndef BMPWAY_PICTURE_PIXELS_H
#define BMPWAY_PICTURE_PIXELS_H

#include "map/original.h"
#include "picture/rows.h"

/* What the original does not show. Start it zeroed, and release `opaque`. */
typedef struct {
    bool lossy;   /* compression has shifted the colours */
    plane opaque; /* never made if the format has no transparency */
} pixel_extras;

/* Fills in `picture`, which starts zeroed, but for its `cell`. */
bmpway_status read_pixels(const row_source *source, original *picture, pixel_extras *extras, bmpway_error *error);

#endif
