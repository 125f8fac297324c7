/* Ink from paper: which pixels of a picture are barrier. */
#ifndef BMPWAY_PICTURE_INK_H
#define BMPWAY_PICTURE_INK_H

#include "picture/shades.h"

typedef struct {
    uint8_t darkest, lightest;
    bool has_others; /* between those two */
} tone_range;

tone_range find_tones(const shades *picture);

/* Makes `ink` under the options' threshold and inversion, and notes a threshold that it had to choose. It may change
 * the picture's brightness. False if there is no memory. */
bool find_ink(shades *picture, tone_range tones, const bmpway_load_options *options, plane *ink, notes *said);

/* Whether ink and paper seem to have changed places: most of the picture is ink, or half of it is and next to none of
 * its edge, where a maze has its outer wall. */
bool looks_inverted(const plane *ink);

#endif
