#include "load/picture/picture.h"

#include "base/fail.h"
#include "load/picture/bits.h"
#include "load/picture/ink.h"
#include "load/picture/reshape.h"

static bmpway_status make_grid(plane *barrier, bmpway_map *map, bmpway_error *error) {
    TRY(bmpway_grid_create(barrier->width, barrier->height, &map->grid, error));
    plane_invert(barrier);
    for (int32_t y = 0; y < barrier->height; y++) {
        TRY(bmpway_grid_set_row(map->grid, y, plane_row(barrier, y), error));
    }
    return BMPWAY_OK;
}

bmpway_status load_picture(const source *file, const bmpway_load_options *options, bmpway_map *map,
                           bmpway_error *error) {
    shades picture = {0};
    plane barrier = {0};
    map->kind = BMPWAY_MAP_PICTURE;
    bmpway_status status = shades_read(file, options, &picture, error);
    if (status == BMPWAY_OK) {
        bool is_read = find_ink(&picture, find_tones(&picture), options, &barrier, &map->notes) &&
                       turn_upright(&barrier, &picture.header) && gather_blocks(&barrier, options->cell, SET_IF_HALF);
        status = is_read ? make_grid(&barrier, map, error) : FAIL_NO_MEMORY(error);
    }
    shades_release(&picture);
    plane_release(&barrier);
    return status;
}
