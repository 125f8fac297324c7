/* Routes as lines. */
#ifndef BMPWAY_DRAW_LINES_H
#define BMPWAY_DRAW_LINES_H

#include "draw/scene.h"

/* Gives a panel its lines. False if there is no memory. */
bool add_lines(const scene *picture, panel *content);

#endif
