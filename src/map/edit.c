/* Correcting a map after it is read. */
#include "base/fail.h"
#include "map/create.h"

bmpway_status bmpway_map_set_box(bmpway_map *map, bmpway_point corner, bmpway_point other_corner, bool is_free,
                                 bmpway_error *error) {
    box whole = {0, 0, bmpway_grid_width(map->grid), bmpway_grid_height(map->grid)};
    box area = {MAX(MIN(corner.x, other_corner.x), 0), MAX(MIN(corner.y, other_corner.y), 0),
                MIN(MAX(corner.x, other_corner.x), whole.right - 1) + 1,
                MIN(MAX(corner.y, other_corner.y), whole.bottom - 1) + 1};
    if (box_is_empty(area)) {
        return FAIL_ABOUT(error, BMPWAY_OUTSIDE, BMPWAY_SETTING_AREAS,
                          "the area from %d,%d to %d,%d lies outside the %dx%d map", corner.x, corner.y, other_corner.x,
                          other_corner.y, whole.right, whole.bottom);
    }
    for (int32_t y = area.top; y < area.bottom; y++) {
        for (int32_t x = area.left; x < area.right; x++) {
            bmpway_map_set_cells(map, (bmpway_region){&(bmpway_point){x, y}, 1}, is_free);
        }
    }
    return BMPWAY_OK;
}

/* This only serves drawing, so with no memory for it the edit is made all the same. */
static void note_change(bmpway_map *map, bmpway_point cell) {
    plane *edited = &map->edited;
    if (edited->words || plane_make(edited, bmpway_grid_width(map->grid), bmpway_grid_height(map->grid))) {
        plane_put(edited, cell, !plane_get(edited, cell));
    }
}

static bool lacks_cost(const bmpway_map *map, bmpway_point cell) {
    return bmpway_grid_contains(map->grid, cell) && bmpway_grid_cost(map->grid, cell) == 0;
}

static void note_lack_of_cost(bmpway_map *map) {
    if (!notes_name(&map->notes, BMPWAY_SETTING_COSTS)) {
        notes_about(&map->notes, BMPWAY_SETTING_COSTS,
                    "the cells of an opened area that have no cost stay closed; give them one");
    }
}

void bmpway_map_set_cells(bmpway_map *map, bmpway_region cells, bool is_free) {
    for (size_t i = 0; i < cells.count; i++) {
        bmpway_point cell = cells.cells[i];
        if (is_free && lacks_cost(map, cell)) {
            note_lack_of_cost(map);
            continue;
        }
        if (map->picture.width && bmpway_grid_contains(map->grid, cell) &&
            bmpway_grid_is_free(map->grid, cell) != is_free) {
            note_change(map, cell);
        }
        bmpway_grid_set_free(map->grid, cell, is_free, NULL);
        if (plane_get(&map->water, cell)) {
            plane_put(&map->water, cell, false);
        }
        if (plane_get(&map->outside, cell)) {
            plane_put(&map->outside, cell, false);
        }
    }
}

bmpway_status bmpway_map_set_resolution(bmpway_map *map, double resolution, bmpway_error *error) {
    bmpway_load_options options = bmpway_default_load_options();
    options.resolution = resolution;
    TRY(check_resolution(resolution, error));
    TRY(map_set_kind(map, map->kind, &options, error));
    map->resolution = map->kind == BMPWAY_MAP_ROS ? map->resolution : resolution;
    return BMPWAY_OK;
}
