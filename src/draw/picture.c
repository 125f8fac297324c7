/* The public calls for a picture in memory. */
#include "base/fail.h"
#include "draw/keys.h"
#include "draw/maze_line.h"
#include "draw/pixels.h"
#include "draw/shown.h"
#include "draw/ticks.h"
#include "draw/wording.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bmpway_status bmpway_picture_create(const bmpway_answer *answer, const bmpway_picture_options *options,
                                    bmpway_picture **picture, bmpway_error *error) {
    *picture = malloc(sizeof **picture);
    if (!*picture) {
        return FAIL_NO_MEMORY(error);
    }
    bmpway_status status = scene_prepare(*picture, answer, options, error);
    if (status != BMPWAY_OK) {
        bmpway_picture_destroy(*picture);
        *picture = NULL;
    }
    return status;
}

void bmpway_picture_destroy(bmpway_picture *picture) {
    if (picture) {
        scene_release(picture);
        free(picture);
    }
}

int32_t bmpway_picture_width(const bmpway_picture *picture) {
    return picture->width;
}

int32_t bmpway_picture_height(const bmpway_picture *picture) {
    return picture->height;
}

bmpway_status bmpway_picture_paint(const bmpway_picture *picture, int32_t top, int32_t count, int32_t channels,
                                   uint8_t *pixels, size_t stride, bmpway_error *error) {
    if (top < 0 || count < 0 || count > picture->height - top) {
        return FAIL(error, BMPWAY_INVALID, "a picture of %d rows has no %d rows from row %d", picture->height, count,
                    top);
    }
    if ((channels != 3 && channels != 4) || stride < (size_t)channels * (size_t)picture->width) {
        return FAIL(error, BMPWAY_INVALID, "a pixel has 3 or 4 channels, and a row needs room for %d pixels",
                    picture->width);
    }
    void *scratch = malloc(pixels_scratch_size(picture));
    if (!scratch) {
        return FAIL_NO_MEMORY(error);
    }
    paint_pixels(picture, top, count, channels, pixels, stride, scratch);
    free(scratch);
    return BMPWAY_OK;
}

bool bmpway_picture_view(const bmpway_picture *picture, size_t index, bmpway_view *shown) {
    const layout *plan = &picture->layout;
    size_t panel_index = index / plan->fold_count;
    if (panel_index >= plan->panel_count) {
        return false;
    }
    view part = plan->panels[panel_index].views[index % plan->fold_count];
    *shown = (bmpway_view){.panel = panel_index,
                           .first_cell = {part.cells.left, part.cells.top},
                           .columns = box_width(part.cells),
                           .rows = box_height(part.cells),
                           .left = part.frame.left,
                           .top = part.frame.top,
                           .scale = plan->scale};
    return true;
}

bmpway_point bmpway_picture_mark(const bmpway_picture *picture, bmpway_point end) {
    return shown_end(picture, end);
}

uint32_t bmpway_picture_heat_colour(const bmpway_picture *picture, double share) {
    const heat_scale *scale = &picture->panels[0].heat.scale;
    return colour_code(picture->colours[heat_ink(scale, fmin(fmax(share, 0), 1) * scale->farthest)]);
}

uint32_t bmpway_picture_route_colour(const bmpway_picture *picture, size_t target) {
    return colour_code(picture->colours[pen_ink(route_pen(picture->answer, target % ROUTE_PENS), FULL_COVER)]);
}

bool bmpway_picture_key(const bmpway_picture *picture, size_t index, bmpway_key *shown) {
    key_list keys;
    list_keys(picture, &keys);
    if (index >= keys.count) {
        return false;
    }
    *shown =
        (bmpway_key){.shape = keys.items[index].shape, .colour = colour_code(picture->colours[keys.items[index].ink])};
    snprintf(shown->label, sizeof shown->label, "%.*s", (int)sizeof shown->label - 1, keys.items[index].label.text);
    return true;
}

const char *bmpway_picture_caption(const bmpway_picture *picture) {
    return measure_of(picture->answer).caption;
}

size_t bmpway_picture_ticks(const bmpway_picture *picture, bmpway_tick *ticks, size_t most) {
    return heat_ticks(picture->answer, &picture->panels[0].heat.scale, ticks, most);
}
