/* The layers that are painted straight from the field and the grid. Each canvas lies within the map. */
#ifndef BMPWAY_DRAW_FLOOR_H
#define BMPWAY_DRAW_FLOOR_H

#include "draw/canvas.h"
#include "draw/heat.h"

/* Fills the canvas, whose sides lie between cells, with their inks. `scratch` has room for a row of the map. */
void paint_floor(const canvas *on, const heatmap *heat, uint8_t *scratch);

/* Arrows toward the base, as many as can be told apart in a picture of this span. */
void paint_arrows(const canvas *on, const heatmap *heat, double span);

/* The thin walls of a labyrinth of rooms. At one pixel a room there is no place for them. */
void paint_walls(const canvas *on, const heatmap *heat);

#endif
