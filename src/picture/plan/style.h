/* How a drawing shows its walls. */
#ifndef BMPWAY_PICTURE_PLAN_STYLE_H
#define BMPWAY_PICTURE_PLAN_STYLE_H

#include "picture/plan/tones.h"

#include <bmpway/answers.h>

/* Start it zeroed, and release its rasters. */
typedef struct {
    int threshold;         /* walls are below this tone */
    int palest;            /* and nearly all are as dark as this */
    double thinnest;       /* N, in pixels; 0 if no walls are filled strokes */
    double finer, thicker; /* the classes of strokes on either side of N, in case it is one of those; or 0 */
    double usual;          /* W */
    double extent;         /* of the ink */
    double pen;            /* the width of the fine lines, or of the thinnest strokes if there are none */
    double twinned;        /* the share of the walls' length that may be one face of a hollow wall */
    double twinned_lines;  /* the length of the thinner strokes that may be, over that of the walls */
    bool is_inverted;      /* walls are lighter than the floor */

    raster tones, faded; /* without and with the walls' colour; the second is not made if it would be the same */
} wall_style;

/* Finds what the options leave open, and makes the tones to suit it. False if there is no memory. */
bool find_wall_style(const original *picture, const bmpway_load_options *options, wall_style *style);

#endif
