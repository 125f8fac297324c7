/* The way through a drawn maze, as a person would draw it. */
#ifndef BMPWAY_DRAW_MAZE_LINE_H
#define BMPWAY_DRAW_MAZE_LINE_H

#include "draw/curve.h"
#include "draw/scene.h"

/* Whether the routes are plain ones through a drawn maze with wide passages, and few enough to bend quickly. */
bool suits_curves(const bmpway_answer *answer);

/* Where a line that has this end is drawn to. A route ends at the nearest cell of an opening or a mark, and a curve
 * goes on to its middle. */
bmpway_point shown_end(const scene *picture, bmpway_point end);

/* As curve_along, for a scene that has curves. */
bool bend_route(const scene *picture, const bmpway_route *route, polyline *curve);

#endif
