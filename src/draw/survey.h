/* The picture of a map whose ends are not known: what helps a user to read them off. */
#ifndef BMPWAY_DRAW_SURVEY_H
#define BMPWAY_DRAW_SURVEY_H

#include "draw/scene.h"

/* Adds rulers round the map to the legend, and faint lines across the map from their numbers. */
void add_rulers(scene *picture);

/* Rings and numbers the map's candidates. */
void add_candidates(scene *picture);

/* A number in a disc. */
void add_badge(shape_list *shapes, spot middle, double radius, size_t number);

#endif
