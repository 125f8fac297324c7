/* How bold a panel's routes are drawn. */
#ifndef BMPWAY_DRAW_LINE_STYLE_H
#define BMPWAY_DRAW_LINE_STYLE_H

#include "draw/scene.h"

/* Radii, in pixels. */
typedef struct {
    double core;   /* 0 where the route just fills its cells */
    double casing; /* 0 for none */
    double halo;   /* 0 for none */
    paint_limit limit;
    bool is_square;
} line_style;

line_style choose_style(const scene *picture, const panel *content);

#endif
