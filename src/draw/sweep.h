/* The cells round a route: those that a wide walker sweeps, and those that a thick line may cover. */
#ifndef BMPWAY_DRAW_SWEEP_H
#define BMPWAY_DRAW_SWEEP_H

#include "load/map.h"

/* Lists the top left cells of the square that a walker of `width` carries along `route`, which is kept as near to
 * centred on the walker as there is room for. False if there is no memory. */
bool sweep_squares(const bmpway_field *field, const bmpway_route *route, int32_t width, cell_list *corners);

/* Adds the cells under the straight lines between the route's points. */
void sweep_line(const bmpway_route *route, plane *cells);

/* Adds the free cells that can be walked to from `cells` in `steps` across and as many up or down, so none behind a
 * wall. False if no memory. */
bool spread_cells(const bmpway_grid *grid, int32_t steps, plane *cells);

/* The usual width of the passages that the route runs through, in cells, from a sample. At most `most`. */
double passage_width(const bmpway_grid *grid, const bmpway_route *route, int32_t most);

#endif
