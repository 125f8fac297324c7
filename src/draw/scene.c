/* Putting a picture together, and painting it layer by layer. */
#include "draw/scene.h"

#include "base/fail.h"
#include "draw/floor.h"
#include "draw/legend.h"
#include "draw/lines.h"
#include "draw/marks.h"

#include <math.h>
#include <stdlib.h>

bmpway_picture_options bmpway_default_picture_options(void) {
    return (bmpway_picture_options){.legend = true};
}

bmpway_status check_picture_options(const bmpway_picture_options *options, bmpway_error *error) {
    TRY(CHECK_RESERVED(options, error));
    if (!isfinite(options->contours) || options->contours < 0) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_CONTOURS,
                          "the distance between contours must be a number above 0");
    }
    return check_palette(options->palette, error);
}

bmpway_status check_drawable(const bmpway_answer *answer, const bmpway_picture_options *options, bmpway_error *error) {
    if (!bmpway_answer_field(answer)) {
        return FAIL(error, BMPWAY_INVALID, "the answer to a scenario has no picture; ask for one of its routes");
    }
    return check_picture_options(options, error);
}

static bool prepare_panel(scene *picture, panel *made, heat_scale scale) {
    made->heat = heatmap_of(picture->answer, made->source, scale);
    if (!add_lines(picture, made)) {
        return false;
    }
    add_marks(picture, made);
    return !made->lines.is_incomplete && !made->marks.is_incomplete;
}

bmpway_status scene_prepare(scene *picture, const bmpway_answer *answer, const bmpway_picture_options *options,
                            bmpway_error *error) {
    *picture = (scene){.answer = answer, .threads = options->threads, .has_arrows = options->arrows};
    TRY(check_drawable(answer, options, error));
    TRY(plan_layout(answer->map, answer->panel_count, options, &picture->layout, error));
    heat_scale scale = heat_scale_of(answer, options->contours);
    for (size_t i = 0; i < answer->panel_count; i++) {
        picture->panels[i].source = &answer->panels[i];
        if (!prepare_panel(picture, &picture->panels[i], scale)) {
            return FAIL_NO_MEMORY(error);
        }
    }
    picture->is_grainy = picture->layout.scale == 1 && picture->panels[0].heat.is_fine;
    mix_inks(options, picture->is_grainy && picture->layout.span > SCREEN_SPAN, picture->colours);
    picture->width = picture->layout.width;
    picture->height = options->legend ? add_legend(picture) : picture->layout.legend.top;
    return picture->legend.is_incomplete ? FAIL_NO_MEMORY(error) : BMPWAY_OK;
}

void scene_release(scene *picture) {
    for (size_t i = 0; i < MOST_PANELS; i++) {
        for (size_t j = 0; j < picture->panels[i].ribbons.count; j++) {
            free(picture->panels[i].ribbons.items[j].items);
        }
        free(picture->panels[i].ribbons.items);

        shapes_release(&picture->panels[i].lines);
        shapes_release(&picture->panels[i].marks);
    }
    shapes_release(&picture->legend);
}

/* Makes `part` the pixels of `band` that lie in `frame`, counted from the corner of the map in `shown`. False if
 * there are none. */
static bool open_view(const canvas *band, const view *shown, box frame, canvas *part) {
    box area = box_overlap(band->area, frame);
    if (box_is_empty(area)) {
        return false;
    }
    int32_t dx = shown->cells.left * part->scale - shown->frame.left;
    int32_t dy = shown->cells.top * part->scale - shown->frame.top;
    part->pixels = canvas_at(band, area.left, area.top);
    part->stride = band->stride;
    part->area = (box){area.left + dx, area.top + dy, area.right + dx, area.bottom + dy};
    return true;
}

/* The frame, with a margin on each side where the map ends. */
static box room_for_marks(const view *shown, const heatmap *heat, int32_t margin) {
    return (box){shown->frame.left - (shown->cells.left == 0 ? margin : 0),
                 shown->frame.top - (shown->cells.top == 0 ? margin : 0),
                 shown->frame.right + (shown->cells.right == heat->width ? margin : 0),
                 shown->frame.bottom + (shown->cells.bottom == heat->height ? margin : 0)};
}

static void paint_view(const scene *picture, const panel *content, const view *shown, const canvas *band,
                       uint8_t *scratch) {
    canvas part = {.scale = picture->layout.scale, .grid = picture->answer->map->grid};
    if (open_view(band, shown, shown->frame, &part)) {
        paint_floor(&part, &content->heat, scratch);
        if (picture->has_arrows) {
            paint_arrows(&part, &content->heat, picture->layout.span);
        }
        if (picture->answer->map->kind == BMPWAY_MAP_ROOMS) {
            paint_walls(&part, &content->heat);
        }
        paint_shapes(&part, &content->lines);
    }
    if (open_view(band, shown, room_for_marks(shown, &content->heat, picture->layout.unit), &part)) {
        paint_shapes(&part, &content->marks);
    }
}

size_t scene_scratch_size(const scene *picture) {
    return (size_t)picture->panels[0].heat.width;
}

void scene_paint(const scene *picture, int32_t top, int32_t count, uint8_t *pixels, size_t stride, uint8_t *scratch) {
    const layout *plan = &picture->layout;
    canvas band = {pixels, stride, {0, top, picture->width, top + count}, 1, NULL};
    if (plan->unit) {
        paint_box(&band, band.area, INK_PAPER);
        paint_shapes(&band, &picture->legend);
    }
    for (size_t i = 0; i < plan->panel_count; i++) {
        for (size_t fold = 0; fold < plan->fold_count; fold++) {
            paint_view(picture, &picture->panels[i], &plan->panels[i].views[fold], &band, scratch);
        }
    }
}
