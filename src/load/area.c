/* Areas as users write them: two corners, a colour, or a mask. */
#include "base/fail.h"
#include "load/codec/decode.h"
#include "load/text/places.h"
#include "map/place.h"

#include <errno.h>
#include <unistd.h>

enum { LEAST_LIGHT = 128 };

bool bmpway_area_colour(const char *text, uint32_t *colour) {
    bmpway_place place;
    if (!place_from_name(span_trim(span_of(text)), &place) || place.kind != BMPWAY_PLACE_COLOUR) {
        return false;
    }
    *colour = place.colour;
    return true;
}

static bmpway_status set_colour(bmpway_map *map, uint32_t colour, const char *text, bool is_free, bmpway_error *error) {
    bmpway_region region = bmpway_map_colour(map, colour);
    if (!region.count) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_AREAS, "nothing on the map is %s; name another colour",
                          text);
    }
    bmpway_map_set_cells(map, region, is_free);
    return BMPWAY_OK;
}

static bmpway_status set_box(bmpway_map *map, const char *text, bool is_free, bmpway_error *error) {
    span rest = span_of(text);
    span halves[2] = {span_split(&rest, ':')};
    halves[1] = rest;
    bmpway_point corners[2];
    for (size_t i = 0; i < 2; i++) {
        bmpway_place place;
        if (read_place(span_trim(halves[i]), &place) || !is_point(&place)) {
            return FAIL_ABOUT(
                error, BMPWAY_INVALID, BMPWAY_SETTING_AREAS,
                "%s is no area and no file; give two corners in whole cells or in metres, as in 2,3:10,20 or "
                "0.5m,1m:2m,3m, a colour, or a mask picture",
                span_quote(span_of(text)).text);
        }
        TRY(cell_of_point(map, &place, "corner", &corners[i], error));
    }
    return bmpway_map_set_box(map, corners[0], corners[1], is_free, error);
}

/* The mask was read as a map, so a picture's dark pixels are its barriers, and an array's true cells are its free ones.
 * It may also have the size of the picture whose pixels were joined into cells. */
static bmpway_status apply_mask(bmpway_map *map, const bmpway_map *mask, bool is_free, bmpway_error *error) {
    bool is_picture = mask->kind == BMPWAY_MAP_PICTURE;
    int32_t width = bmpway_grid_width(mask->grid);
    int32_t height = bmpway_grid_height(mask->grid);
    bool is_in_cells = width == bmpway_grid_width(map->grid) && height == bmpway_grid_height(map->grid);
    if (!is_in_cells && (width != map->picture.width || height != map->picture.height)) {
        return FAIL(error, BMPWAY_BAD_INPUT, "the mask %s is %dx%d, but the map is %dx%d; give one pixel for each cell",
                    mask->name, width, height, bmpway_grid_width(map->grid), bmpway_grid_height(map->grid));
    }
    if (is_picture && !bmpway_grid_nearest_free(mask->grid, (bmpway_point){0, 0}, &(bmpway_point){0, 0})) {
        return FAIL(error, BMPWAY_BAD_INPUT, "all of the mask %s is dark; paint the area black on white", mask->name);
    }
    int32_t side = is_in_cells ? 1 : map->picture.cell;
    for (int32_t y = 0; y < height; y++) {
        const uint64_t *free_cells = bmpway_grid_row(mask->grid, y);
        for (int32_t x = 0; (x = row_find(free_cells, x, width, !is_picture)) < width; x++) {
            bmpway_map_set_cells(map, (bmpway_region){&(bmpway_point){x / side, y / side}, 1}, is_free);
        }
    }
    return BMPWAY_OK;
}

static bmpway_status set_mask(bmpway_map *map, const char *path, bool is_free, bmpway_error *error) {
    opened_source opened;
    TRY(source_open(path, check_raster_head, &opened, error));
    const source *file = &opened.file;
    bmpway_load_options options = bmpway_default_load_options();
    options.threshold = is_array(file) ? BMPWAY_AUTO_THRESHOLD : LEAST_LIGHT;
    options.outside = BMPWAY_OUTSIDE_ALLOW;
    options.find_ends = false;
    bmpway_map *mask = NULL;
    bmpway_status status = is_raster(file)
                               ? bmpway_map_parse(file->bytes, file->size, file->name, &options, &mask, error)
                               : check_raster_head(file, error);
    source_close(&opened);
    if (mask) {
        status = apply_mask(map, mask, is_free, error);
    }
    bmpway_map_destroy(mask);
    return status;
}

bmpway_status bmpway_map_set_area(bmpway_map *map, const char *text, bool is_free, bmpway_error *error) {
    uint32_t colour = 0;
    if (bmpway_area_colour(text, &colour)) {
        return set_colour(map, colour, text, is_free, error);
    }
    bool is_file = strcmp(text, "-") == 0 || access(text, F_OK) == 0 || errno != ENOENT;
    return is_file ? set_mask(map, text, is_free, error) : set_box(map, text, is_free, error);
}
