/* The layers that are painted straight from the field and the grid. Each canvas lies within the map. */
#ifndef BMPWAY_DRAW_FLOOR_H
#define BMPWAY_DRAW_FLOOR_H

#include "draw/canvas.h"
#include "draw/heat.h"

/* Enough for a row of headings, and so for the five rows of inks that rims take. */
static inline size_t floor_scratch_size(const heatmap *heat) {
    return 2 * sizeof(float) * (size_t)heat->width;
}

/* Fills the canvas, whose sides lie between cells, with their inks. On a canvas with colours, a barrier beside heat
 * gets a rim ink, so that a wash can reach into the soft edge of a wall. */
void paint_floor(const canvas *on, const heatmap *heat, uint8_t *scratch);

/* Draws slanted lines across the inks of the outside. */
void paint_hatching(const canvas *on, double span);

/* Arrows toward the base, as many as can be told apart in a picture of this span. */
void paint_arrows(const canvas *on, const heatmap *heat, double span, void *scratch);

/* The thin walls of a maze of rooms. At one pixel a room there is no place for them. */
void paint_walls(const canvas *on, const heatmap *heat);

#endif
