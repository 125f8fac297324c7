/* The room round a route. */
#ifndef BMPWAY_DRAW_SWEEP_H
#define BMPWAY_DRAW_SWEEP_H

#include "map/map.h"

/* Lists the top left cells of the square that a walker of `width` carries along `route`, which is kept as near to
 * centred on the walker as there is room for. False if there is no memory. */
bool sweep_squares(const bmpway_field *field, const bmpway_route *route, int32_t width, cell_list *corners);

/* The usual width of the passages that the route runs through, in cells, from a sample. At most `most`. */
double passage_width(const bmpway_grid *grid, const bmpway_route *route, int32_t most);

#endif
