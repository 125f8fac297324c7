/* The ways to tell ink from paper that are worth a try. Whatever returns bool is false if there is no memory. */
#ifndef BMPWAY_PICTURE_INK_H
#define BMPWAY_PICTURE_INK_H

#include "base/notes.h"
#include "picture/levels.h"
#include "picture/light.h"
#include "picture/tones.h"

typedef enum {
    CUT_USUAL, /* halfway from the paper near a pixel to the ink, and thin lines */
    CUT_FAINT, /* nearer to the paper, for walls that fade */
    CUT_BOLD,  /* nearer to the ink, for ruled or patterned paper */
    CUT_MIDDLE,
    CUT_LOW, /* these three are the thresholds of tone_levels */
    CUT_HIGH,
    CUT_COUNT
} ink_cut;

/* One tone of a picture, ready to be cut. Start it zeroed. */
typedef struct {
    tone kind;
    bool is_flat; /* a picture of a few flat colours, where one threshold holds everywhere */
    raster values;
    tone_levels levels;
    lighting light;
} toned_picture;

/* `marks` are pixels that are neither ink nor paper; it need not be made. */
bool tone_picture(const original *picture, tone kind, bool is_flat, const plane *marks, toned_picture *toned);
void toned_release(toned_picture *toned);

/* Whether the cut can differ from those before it. */
bool has_cut(const toned_picture *toned, ink_cut cut);

/* How usual the cut is; about 1. */
double prior_of(const toned_picture *toned, ink_cut cut);

/* `about` is set to a sentence that tells the user what was done. */
typedef struct {
    char text[128];
} cut_note;

bool cut_ink(const toned_picture *toned, ink_cut cut, plane *ink, cut_note *about);

#endif
