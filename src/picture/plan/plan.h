/* Reading an architect's drawing, in which only the walls and windows are barrier. */
#ifndef BMPWAY_PICTURE_PLAN_PLAN_H
#define BMPWAY_PICTURE_PLAN_PLAN_H

#include "map/map.h"

/* Makes `barrier`, in cells, from the map's picture, and gives the map its outside, openings and notes. Fails if the
 * walls are not filled strokes that enclose a building. */
bmpway_status read_plan(const bmpway_load_options *options, bmpway_map *map, plane *barrier, bmpway_error *error);

#endif
