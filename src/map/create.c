#include "map/create.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

bmpway_load_options bmpway_default_load_options(void) {
    return (bmpway_load_options){.threshold = BMPWAY_AUTO_THRESHOLD, .cell = 1, .find_ends = true};
}

bmpway_status check_resolution(double resolution, bmpway_error *error) {
    if (resolution != 0 && !(resolution >= BMPWAY_LEAST_RESOLUTION && resolution <= BMPWAY_MAX_RESOLUTION)) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_RESOLUTION,
                          "a resolution is from %g to %g metres a cell, not %g", BMPWAY_LEAST_RESOLUTION,
                          BMPWAY_MAX_RESOLUTION, resolution);
    }
    return BMPWAY_OK;
}

static bmpway_status check_options(const bmpway_load_options *options, bmpway_error *error) {
    const struct {
        bool is_wrong;
        bmpway_setting setting;
        const char *rule;
    } ranges[] = {
        {options->threshold < BMPWAY_AUTO_THRESHOLD || options->threshold > 256, BMPWAY_SETTING_THRESHOLD,
         "a threshold is automatic, or a brightness from 0 to 256"},
        {options->cell < 1 || options->cell > BMPWAY_MAX_SIDE, BMPWAY_SETTING_CELL,
         "a cell's side is from 1 to 1,000,000 pixels"},
        {(unsigned)options->outside > BMPWAY_OUTSIDE_BLOCK, BMPWAY_SETTING_OUTSIDE,
         "the outside is automatic, allowed or blocked"},
        {options->wall_thickness < 0 || options->wall_thickness > BMPWAY_MAX_SIDE, BMPWAY_SETTING_PLAN,
         "a plan's walls are from 1 to 1,000,000 pixels thick"},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (ranges[i].is_wrong) {
            return FAIL_ABOUT(error, BMPWAY_INVALID, ranges[i].setting, "%s", ranges[i].rule);
        }
    }
    TRY(CHECK_RESERVED(options, error));
    return check_resolution(options->resolution, error);
}

bmpway_status map_set_kind(bmpway_map *map, bmpway_map_kind kind, const bmpway_load_options *options,
                           bmpway_error *error) {
    static const char *const kinds[] = {
        [BMPWAY_MAP_PICTURE] = "a picture",
        [BMPWAY_MAP_ROOMS] = "a maze of rooms",
        [BMPWAY_MAP_CHARACTERS] = "a character grid",
        [BMPWAY_MAP_MOVING_AI] = "a Moving AI map",
        [BMPWAY_MAP_ROS] = "a ROS map",
        [BMPWAY_MAP_GRID] = "an array of cells",
    };
    bool has_no_pixels = kind != BMPWAY_MAP_PICTURE;
    const struct {
        bool is_meaningless;
        bmpway_setting setting;
        const char *reason;
    } uses[] = {
        {has_no_pixels && options->threshold != BMPWAY_AUTO_THRESHOLD, BMPWAY_SETTING_THRESHOLD,
         "a threshold is for pictures"},
        {has_no_pixels && options->invert, BMPWAY_SETTING_INVERT, "inverting is for pictures"},
        {has_no_pixels && options->cell != 1, BMPWAY_SETTING_CELL, "cells of several pixels are for pictures"},
        {has_no_pixels && options->outside == BMPWAY_OUTSIDE_BLOCK, BMPWAY_SETTING_OUTSIDE,
         "blocking the outside is for pictures"},
        {has_no_pixels && options->plan, BMPWAY_SETTING_PLAN, "reading a plan is for pictures"},
        {has_no_pixels && options->colour_count, BMPWAY_SETTING_NONE, "a colour as a point or an area is for pictures"},
        {kind != BMPWAY_MAP_ROS && kind != BMPWAY_MAP_PICTURE && options->unknown_is_free,
         BMPWAY_SETTING_UNKNOWN_IS_FREE, "unknown cells belong to ROS maps"},
        {kind == BMPWAY_MAP_ROS && options->resolution != 0, BMPWAY_SETTING_RESOLUTION,
         "a resolution is for maps with no scale of their own"},
    };
    map->kind = kind;
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        if (uses[i].is_meaningless) {
            return FAIL_ABOUT(error, BMPWAY_INVALID, uses[i].setting, "%s, and %s is %s; leave it out", uses[i].reason,
                              map->name, kinds[kind]);
        }
    }
    return BMPWAY_OK;
}

static bmpway_map *empty_map(const char *name) {
    size_t name_size = strlen(name) + 1;
    bmpway_map *map = calloc(1, sizeof *map);
    if (!map || !(map->name = malloc(name_size))) {
        free(map);
        return NULL;
    }
    memcpy(map->name, name, name_size);
    return map;
}

bmpway_status map_create(const char *name, const bmpway_load_options *options, map_filler *fill, const void *origin,
                         bmpway_map **map, bmpway_error *error) {
    *map = NULL;
    bmpway_load_options chosen = options ? *options : bmpway_default_load_options();
    TRY(check_options(&chosen, error));
    bmpway_map *made = empty_map(name);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    made->resolution = chosen.resolution;
    made->is_plan = chosen.plan;
    made->rows_first = chosen.rows_first;
    bmpway_status status = fill(origin, &chosen, made, error);
    if (status != BMPWAY_OK) {
        bmpway_map_destroy(made);
        return status;
    }
    *map = made;
    return BMPWAY_OK;
}

static bmpway_status fill_from_grid(const void *grid, const bmpway_load_options *options, bmpway_map *map,
                                    bmpway_error *error) {
    TRY(map_set_kind(map, BMPWAY_MAP_GRID, options, error));
    return bmpway_grid_copy(grid, &map->grid, error);
}

bmpway_status bmpway_map_from_grid(const bmpway_grid *grid, const bmpway_load_options *options, bmpway_map **map,
                                   bmpway_error *error) {
    return map_create("the map", options, fill_from_grid, grid, map, error);
}

bmpway_status grid_of_plane(const plane *free_cells, bmpway_grid **grid, bmpway_error *error) {
    TRY(bmpway_grid_create(free_cells->width, free_cells->height, grid, error));
    for (int32_t y = 0; y < free_cells->height; y++) {
        TRY(bmpway_grid_set_row(*grid, y, plane_row(free_cells, y), error));
    }
    return BMPWAY_OK;
}
