/* The pixels of a hue, and taking them out of the picture so that they do not pass for ink. */
#ifndef BMPWAY_PICTURE_HUES_H
#define BMPWAY_PICTURE_HUES_H

#include "picture/shades.h"

/* Makes `pixels` those that plainly have the hue; it stays unmade if there are none. False if there is no memory. */
bool find_hue(const shades *picture, hue wanted, plane *pixels);

/* Clears those that are much paler than one nearby: the colour that smoothing or JPEG has bled onto a wall. */
void trim_bleed(const shades *picture, hue wanted, plane *pixels);

/* Gives `pixels` the brightness of the paper near them, and takes their share out of the blended pixels round them. */
void paint_out(shades *picture, const plane *pixels, bool invert);

#endif
