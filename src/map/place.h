/* The cell that a place means on a map. */
#ifndef BMPWAY_MAP_PLACE_H
#define BMPWAY_MAP_PLACE_H

#include "map/map.h"

/* Whether the place is one point, and not a colour, an edge or the farthest cell. */
static inline bool is_point(const bmpway_place *place) {
    return place->kind == BMPWAY_PLACE_CELL || place->kind == BMPWAY_PLACE_DECIMAL || place->kind == BMPWAY_PLACE_WORLD;
}

/* The cell may be off the map. Messages call the point by its `role`, such as "start". */
bmpway_status cell_of_point(const bmpway_map *map, const bmpway_place *point, const char *role, bmpway_point *cell,
                            bmpway_error *error);

#endif
