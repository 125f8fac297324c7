/* Where things go in a picture. A panel shows one field under a title; a comparison has two. */
#ifndef BMPWAY_DRAW_LAYOUT_H
#define BMPWAY_DRAW_LAYOUT_H

#include "draw/canvas.h"
#include "query/answer.h"

enum { MOST_FOLDS = 6 };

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
    int32_t scale; /* pixels a cell */
    double span;   /* pixels: the length that a screen has to fit, which sets how bold lines and marks are */
    int32_t unit;  /* pixels: the height of the legend's capitals, and the measure of all margins; 0 with no legend */
    int32_t width;
    box legend; /* its bottom is the most that it can need */
    size_t panel_count, fold_count;
    bool folds_sideways; /* the strip is upright, so its parts stand side by side */
    panel_layout panels[MOST_PANELS];
} layout;

/* Refuses a scale that has no meaning, or that makes the picture too large. */
bmpway_status plan_layout(const bmpway_map *map, size_t panel_count, const bmpway_picture_options *options,
                          layout *plan, bmpway_error *error);

#endif
