/* The heatmap as a wash over the user's own picture. */
#ifndef BMPWAY_DRAW_WASH_H
#define BMPWAY_DRAW_WASH_H

#include "draw/canvas.h"
#include "draw/heat.h"

/* What an ink does to the pixel under it. */
typedef struct {
    enum { TINT_NONE, TINT_WASH, TINT_COAT } kind;
    int16_t shift[3];     /* of a wash: what it adds to a pixel of the floor's colour */
    int16_t least_weight; /* of a wash: the share of that which even a pixel of the walls' colour gets */
    bool is_barrier;
} tint;

typedef struct {
    rgb floor, wall, outside; /* their mean colours */
    bool is_flat;             /* the picture has a few flat colours, and so no soft edges */
    int32_t axis[3];          /* a colour's dot product with this, less `axis_origin`, is its weight in fixed point */
    int32_t axis_origin;
    tint tints[INK_COUNT];
} wash;

/* Measures a picture's colours, with a wash that changes none of them. False if there is no memory. */
bool wash_measure(wash *made, const original *source, const heatmap *heat);

/* Makes the wash show the inks in `colours`, and changes those to how they then look. The outside is left as it is
 * unless the heatmap hatches it, and barriers are unless `coats_barriers`. */
void wash_mix(wash *made, const heatmap *heat, bool coats_barriers, rgb colours[INK_COUNT]);

/* Gives cells that were freed or closed by hand the colour of floor or of wall, before the wash. */
void paint_edits(const canvas *on, const wash *with, const plane *edited);

/* Tints the canvas's colours by its inks, and leaves it ready for strokes. */
void paint_wash(const canvas *on, const wash *with);

#endif
