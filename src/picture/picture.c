#include "picture/picture.h"

#include "base/fail.h"
#include "picture/hues.h"
#include "picture/ink.h"
#include "picture/own_ends.h"
#include "picture/pixels.h"
#include "picture/reshape.h"

#include <stdlib.h>

/* All that is held while a picture is read. */
typedef struct {
    const bmpway_load_options *options;
    shades picture;
    picture_marks marks;
    plane barrier;
} reading;

/* Marks take a third tone beside ink and paper. A threshold given by hand is kept to the letter, unless the ends are
 * wanted from the picture. */
static bool find_barrier(reading *work, notes *said) {
    const bmpway_load_options *options = work->options;
    bool is_automatic = options->threshold == BMPWAY_AUTO_THRESHOLD;
    tone_range tones = find_tones(&work->picture);
    bool seeks_marks = tones.has_others && (is_automatic || options->find_ends);
    if (!find_marks(&work->picture, options, seeks_marks, &work->marks)) {
        return false;
    }
    if (work->marks.free.words && is_automatic && tones.has_others) {
        paint_out(&work->picture, &work->marks.free, options->invert);
        tones = find_tones(&work->picture);
    }
    if (!find_ink(&work->picture, tones, options, &work->barrier, said)) {
        return false;
    }
    if (work->marks.free.words) {
        plane_remove(&work->barrier, &work->marks.free);
    }
    if (tones.has_others) {
        drop_buried_spots(&work->marks, &work->barrier);
    }
    raster_release(&work->picture.grey);
    raster_release(&work->picture.tints);
    return true;
}

/* A region's cells are the free ones that have any of its pixels. */
static bool region_to_cells(const reading *work, plane *pixels) {
    if (!pixels->words) {
        return true;
    }
    if (!turn_upright(pixels, &work->picture.header) || !gather_blocks(pixels, work->options->cell, SET_IF_ANY)) {
        return false;
    }
    plane_remove(pixels, &work->barrier);
    return true;
}

static box box_to_cells(const reading *work, box pixels) {
    int32_t side = work->options->cell;
    bmpway_point one = upright_point(&work->picture.header, pixels.left, pixels.top);
    bmpway_point other = upright_point(&work->picture.header, pixels.right - 1, pixels.bottom - 1);
    return box_union(cell_box((bmpway_point){one.x / side, one.y / side}),
                     cell_box((bmpway_point){other.x / side, other.y / side}));
}

static bool pixels_to_cells(reading *work) {
    int32_t side = work->options->cell;
    bool is_done =
        turn_upright(&work->barrier, &work->picture.header) && gather_blocks(&work->barrier, side, SET_IF_HALF);
    for (size_t i = 0; is_done && i < work->picture.named_count; i++) {
        is_done = region_to_cells(work, &work->picture.named[i]);
    }
    for (hue each = HUE_RED; is_done && each < HUE_COUNT; each++) {
        spot_list *spots = &work->marks.spots[each];
        for (size_t i = 0; i < spots->count; i++) {
            spots->bounds[i] = box_to_cells(work, spots->bounds[i]);
        }
        is_done = region_to_cells(work, &work->marks.pixels[each]);
    }
    return is_done;
}

static bool keep_colours(const reading *work, bmpway_map *map) {
    for (size_t i = 0; i < work->picture.named_count; i++) {
        if (!LIST_PUSH(&map->colours, (colour_region){.colour = work->options->colours[i]}) ||
            !plane_list(&work->picture.named[i], &map->colours.items[i].cells)) {
            return false;
        }
    }
    return true;
}

/* Leaves `barrier` inverted. */
static bmpway_status make_grid(plane *barrier, bmpway_map *map, bmpway_error *error) {
    TRY(bmpway_grid_create(barrier->width, barrier->height, &map->grid, error));
    plane_invert(barrier);
    for (int32_t y = 0; y < barrier->height; y++) {
        TRY(bmpway_grid_set_row(map->grid, y, plane_row(barrier, y), error));
    }
    return BMPWAY_OK;
}

static bmpway_status read_map(const row_source *pixels, reading *work, bmpway_map *map, bmpway_error *error) {
    maze_verdict maze = {0};
    pixel_extras extras = {0};
    bmpway_status status = read_pixels(pixels, &map->picture, &extras, error);
    plane_release(&extras.opaque);
    TRY(status);
    map->picture.cell = MAX(work->options->cell, 1);
    TRY(shades_read(pixels, work->options, &work->picture, error));
    if (!find_barrier(work, &map->notes) || !pixels_to_cells(work) || !keep_colours(work, map) ||
        !find_maze(&work->barrier, work->options->outside, map, &maze)) {
        return FAIL_NO_MEMORY(error);
    }
    map->is_drawn_maze = maze.is_drawn;
    map->passage_width = maze.is_drawn ? maze.width : 0;
    map->looks_inverted = !maze.is_drawn && looks_inverted(&work->barrier);
    TRY(make_grid(&work->barrier, map, error));
    return !work->options->find_ends || choose_own_ends(&work->marks, &maze, map) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status read_picture(const row_source *pixels, const bmpway_load_options *options, bmpway_map *map,
                           bmpway_error *error) {
    reading work = {.options = options};
    map->kind = BMPWAY_MAP_PICTURE;
    bmpway_status status = read_map(pixels, &work, map, error);
    shades_release(&work.picture);
    marks_release(&work.marks);
    plane_release(&work.barrier);
    return status;
}
