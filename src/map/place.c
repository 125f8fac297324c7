#include "map/place.h"

#include "base/fail.h"

bmpway_status cell_of_point(const bmpway_map *map, const bmpway_place *point, const char *role, bmpway_point *cell,
                            bmpway_error *error) {
    if (point->kind == BMPWAY_PLACE_WORLD) {
        return bmpway_map_from_world(map, point->world, cell)
                   ? BMPWAY_OK
                   : FAIL(error, BMPWAY_INVALID,
                          "a point in metres needs the origin of a ROS map; give the %s in cells", role);
    }
    *cell = point->cell;
    if (point->kind == BMPWAY_PLACE_DECIMAL && map->resolution > 0) {
        return FAIL(error, BMPWAY_INVALID,
                    "the %s %d.0,%d.0 has a decimal point and no unit, so on a map with a scale it could be cells or "
                    "metres; write %d,%d for cells%s",
                    role, cell->x, cell->y, cell->x, cell->y,
                    map->kind == BMPWAY_MAP_ROS ? ", or for metres put m after each number, or x_m,y_m above a list"
                                                : "");
    }
    return BMPWAY_OK;
}
