/* The working copy of a plan, at a size where its thinnest walls are some 7 to 14 pixels thick. */
#ifndef BMPWAY_PICTURE_PLAN_DRAWING_H
#define BMPWAY_PICTURE_PLAN_DRAWING_H

#include "picture/plan/tones.h"

typedef struct {
    zoom factor;
    raster tones;           /* brightness, or its negative if the walls are light */
    raster wall_tones;      /* the same, with colours other than the walls' faded */
    double thinnest, usual; /* N and W, in these pixels */

    plane ink;   /* all that is drawn */
    plane dark;  /* the ink that has the walls' tone */
    plane walls; /* with the windows, once those are found */
    plane windows;
    plane glazing;   /* bands of close lines that are joined to walls: windows, but also stairs and fittings */
    plane outside;   /* has no walls */
    plane entrances; /* the floor that touches the outside */

    /* How much it looks like a building. */
    double walled_share; /* of the outline; 0 if nothing is enclosed */
    double inner_walls;  /* the outline grid's other wall cells, over the side of a square as large as the building */
    double solid_share;  /* of that grid's cells indoors, those that have wall */
    double connected_share; /* of the floor, in its largest piece */
} drawing;

/* So many times N, as a whole number of pixels. */
static inline int32_t in_pixels(const drawing *plan, double thicknesses) {
    return MAX(1, (int32_t)(thicknesses * plan->thinnest + 0.5));
}

#endif
