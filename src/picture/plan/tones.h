/* A drawing as one tone a pixel, which is dark where there may be wall. False means no memory. */
#ifndef BMPWAY_PICTURE_PLAN_TONES_H
#define BMPWAY_PICTURE_PLAN_TONES_H

#include "map/original.h"

/* The index by which this share of the weight is reached. */
int histogram_quantile(const double *weights, int count, double share);

/* A colour less its brightness: red less green, and blue less green. */
typedef struct {
    int red, blue;
} chroma;

chroma chroma_at(const original *picture, bmpway_point pixel);

/* Makes `faded` the `tones`, each paler by as much as its colour is neither the walls' nor grey, so that coloured signs
 * and floors drop out. */
bool fade_other_colours(const original *picture, chroma wall, const raster *tones, raster *faded);

/* The working copy has `up` pixels for `down` of the picture's, along each side. One of the two is 1. */
typedef struct {
    int32_t up, down;
} zoom;

bool zoom_tones(const raster *tones, zoom factor, raster *zoomed);

/* Makes `dark` the pixels below `threshold`, from 0 to 256, but for the blur within `reach` of much darker ink. */
bool find_dark(const raster *tones, int threshold, int32_t reach, plane *dark);

/* Makes `ink` the pixels that are darker than one `reach` away: lines, however faint, and the edges of fills. */
bool find_ink_edges(const raster *tones, int32_t reach, plane *ink);

#endif
