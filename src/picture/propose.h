/* Proposing what a picture's ink may be, and reading each proposal. False means no memory. */
#ifndef BMPWAY_PICTURE_PROPOSE_H
#define BMPWAY_PICTURE_PROPOSE_H

#include "picture/ink.h"
#include "picture/pixels.h"
#include "picture/reading.h"
#include "picture/view.h"

typedef struct {
    plane ink;
    cut_note about; /* empty where nothing was decided */
} ink_mask;

/* Start it with the first four members, and the rest zeroed. */
typedef struct {
    const original *picture;
    const pixel_extras *extras;
    const bmpway_load_options *options;
    const plane *named; /* the pixels of the options' colours; it need not be made */

    flat_colours flat;
    picture_view view; /* whose pixels the clues, masks and readings count */
    maze_clues clues;
    struct {
        ink_mask *items; /* the first is the usual one: what a picture that is no maze is taken to be */
        size_t count, capacity;
    } masks;
    reading_list readings;
} proposals;

bool propose_readings(proposals *all);

/* Replaces everything by the usual mask and the marks, at the picture's own size. */
bool propose_usual(proposals *all);

void proposals_release(proposals *all);

#endif
