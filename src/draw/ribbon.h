/* The pale ribbon that shows a route's width. */
#ifndef BMPWAY_DRAW_RIBBON_H
#define BMPWAY_DRAW_RIBBON_H

#include "draw/scene.h"

/* How much white lies over it. */
enum { RIBBON_COVER = 4 };

/* Gives a panel a ribbon for each wide route, unless together they would cover the map many times over and so show
 * nothing. False if there is no memory. */
bool add_ribbons(const scene *picture, panel *content);

#endif
