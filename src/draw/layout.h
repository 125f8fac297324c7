/* Where things go in a picture. A panel shows one field under a title; a comparison has two. */
#ifndef BMPWAY_DRAW_LAYOUT_H
#define BMPWAY_DRAW_LAYOUT_H

#include "draw/canvas.h"
#include "query/answer.h"

enum { MOST_FOLDS = 6, LEAST_UNIT = 12 };

/* Pixels: a picture with a greater span is mostly seen reduced. */
enum { SCREEN_SPAN = 1600 };

/* A part of the map in a frame. A long strip is folded into several, like lines of text; any other map has one. */
typedef struct {
    box cells;
    box frame;
} view;

typedef struct {
    box heading; /* the room for its title */
    view views[MOST_FOLDS];
} panel_layout;

typedef struct {
    int32_t scale;  /* pixels a cell */
    double span;    /* pixels: the length that a screen has to fit, which sets how bold lines and marks are */
    int32_t unit;   /* pixels: the height of the legend's capitals, and the measure of all margins; 0 with no legend */
    int32_t ruler;  /* pixels: the room for a ruler to the left of the map; 0 for none */
    int32_t margin; /* pixels: how far marks may jut out of the map */
    int32_t width;
    box legend; /* its bottom is the most that it can need */
    size_t panel_count, fold_count;
    bool is_overlay;     /* it is to lie exactly over the map, so nothing may cover a barrier */
    bool folds_sideways; /* the strip is upright, so its parts stand side by side */
    panel_layout panels[MOST_PANELS];
} layout;

/* What is drawn of a map under these options: never BMPWAY_DRAW_AUTO, nor BMPWAY_DRAW_OVER where there is no picture.
 */
bmpway_draw draw_of(const bmpway_map *map, const bmpway_picture_options *options);

/* Whether the map's own picture lies under the rest. */
bool has_backdrop(const bmpway_map *map, const bmpway_picture_options *options);

/* A `panel_count` of 0 is for a survey, which has one panel with rulers round it. Refuses a scale that has no meaning,
 * or that makes the picture too large. */
bmpway_status plan_layout(const bmpway_map *map, size_t panel_count, const bmpway_picture_options *options,
                          layout *plan, bmpway_error *error);

#endif
