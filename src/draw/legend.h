/* Everything round the maps: titles, frames, the colour scale and the keys. */
#ifndef BMPWAY_DRAW_LEGEND_H
#define BMPWAY_DRAW_LEGEND_H

#include "draw/scene.h"

/* Lists the legend of a scene whose panels are ready, and returns the height of the picture. */
int32_t add_legend(scene *picture);

#endif
