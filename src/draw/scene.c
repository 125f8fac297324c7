/* Putting a picture together, and painting it layer by layer. */
#include "draw/scene.h"

#include "base/fail.h"
#include "draw/backdrop.h"
#include "draw/floor.h"
#include "draw/legend.h"
#include "draw/lines.h"
#include "draw/marks.h"
#include "draw/maze_line.h"
#include "draw/ribbon.h"
#include "draw/survey.h"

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
    if ((unsigned)options->draw > BMPWAY_DRAW_MAP) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_DRAW, "there is no way of drawing with number %d",
                          (int)options->draw);
    }
    return check_palette(options->palette, error);
}

bmpway_status check_drawable(const bmpway_answer *answer, const bmpway_picture_options *options, bmpway_error *error) {
    if (answer->panel_count == 0) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_OUTPUT,
                          "a survey is drawn only as a picture or a page");
    }
    if (!bmpway_answer_field(answer)) {
        return FAIL(error, BMPWAY_INVALID, "the answer to a scenario has no picture; ask for one of its routes");
    }
    return check_picture_options(options, error);
}

static void prepare_floors(scene *picture, const bmpway_picture_options *options) {
    const bmpway_answer *answer = picture->answer;
    const bmpway_map *map = answer->map;
    bool is_bare = answer->panel_count == 0 || options->draw == BMPWAY_DRAW_ROUTE;
    heat_scale scale = is_bare ? (heat_scale){0} : heat_scale_of(answer, options->contours);
    for (size_t i = 0; i < picture->layout.panel_count; i++) {
        panel *made = &picture->panels[i];
        made->source = answer->panel_count ? &answer->panels[i] : NULL;
        made->heat = is_bare ? bare_heatmap(answer) : heatmap_of(answer, made->source, scale);
        /* Anyone can see where a maze ends, but what was closed round another drawing has to be shown. */
        made->heat.hatches_outside =
            !is_bare && answer->closed.words && (map->is_plan || (picture->has_backdrop && !map->is_drawn_maze));
    }
    picture->has_arrows = options->arrows && !is_bare;
}

static bool prepare_colours(scene *picture, const bmpway_picture_options *options) {
    const bmpway_map *map = picture->answer->map;
    const heatmap *heat = &picture->panels[0].heat;
    picture->is_grainy = !picture->has_backdrop && picture->layout.scale == 1 && heat->is_fine;
    mix_inks(options, picture->is_grainy && picture->layout.span > SCREEN_SPAN, picture->colours);
    if (picture->has_backdrop && !wash_measure(&picture->wash, &map->picture, heat)) {
        return false;
    }
    if (picture->has_backdrop && heat->field) {
        wash_mix(&picture->wash, heat, map->is_plan, picture->colours);
    }
    return true;
}

static bool prepare_shapes(scene *picture, panel *content) {
    if (!content->source) {
        add_candidates(picture);
        return true;
    }
    add_marks(picture, content);
    return (!content->heat.field || add_ribbons(picture, content)) && add_lines(picture, content);
}

static bool is_complete(const scene *picture) {
    for (size_t i = 0; i < MOST_PANELS; i++) {
        if (picture->panels[i].lines.is_incomplete || picture->panels[i].marks.is_incomplete) {
            return false;
        }
    }
    return !picture->legend.is_incomplete;
}

bmpway_status scene_prepare(scene *picture, const bmpway_answer *answer, const bmpway_picture_options *options,
                            bmpway_error *error) {
    *picture = (scene){.answer = answer, .threads = options->threads};
    TRY(answer->panel_count ? check_drawable(answer, options, error) : check_picture_options(options, error));
    TRY(plan_layout(answer->map, answer->panel_count, options, &picture->layout, error));
    picture->has_backdrop = has_backdrop(answer->map, options);
    picture->has_curves = options->draw != BMPWAY_DRAW_MAP && suits_curves(answer);
    prepare_floors(picture, options);
    bool has_memory = prepare_colours(picture, options);
    for (size_t i = 0; i < picture->layout.panel_count && has_memory; i++) {
        has_memory = prepare_shapes(picture, &picture->panels[i]);
    }
    picture->width = picture->layout.width;
    picture->height = picture->layout.unit ? add_legend(picture) : picture->layout.legend.top;
    return has_memory && is_complete(picture) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

void scene_release(scene *picture) {
    for (panel *content = picture->panels; content < picture->panels + MOST_PANELS; content++) {
        for (size_t i = 0; i < content->sweeps.count; i++) {
            free(content->sweeps.items[i].items);
        }
        free(content->sweeps.items);
        shapes_release(&content->lines);
        shapes_release(&content->marks);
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
    part->colours = band->colours ? colour_at(band, area.left, area.top) : NULL;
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

/* Interpolation suits soft edges, but would blur flat colours, or cells that are large enough to count. */
static bool is_crisp(const scene *picture, const heatmap *heat) {
    return picture->wash.is_flat || heat->is_fine || picture->layout.scale / picture->answer->map->picture.cell > 6;
}

static void paint_map(const scene *picture, const panel *content, const canvas *on, uint8_t *scratch) {
    const bmpway_map *map = picture->answer->map;
    paint_floor(on, &content->heat, scratch);
    if (content->heat.hatches_outside) {
        paint_hatching(on, picture->layout.span);
    }
    if (picture->has_backdrop) {
        paint_backdrop(on, &map->picture, is_crisp(picture, &content->heat), scratch);
        paint_edits(on, &picture->wash, &map->edited);
        paint_wash(on, &picture->wash);
    }
    if (picture->has_arrows) {
        paint_arrows(on, &content->heat, picture->layout.span, scratch);
    }
    if (map->kind == BMPWAY_MAP_ROOMS) {
        paint_walls(on, &content->heat);
    }
    paint_shapes(on, &content->lines);
}

static void paint_view(const scene *picture, const panel *content, const view *shown, const canvas *band,
                       uint8_t *scratch) {
    canvas part = {.scale = picture->layout.scale, .grid = picture->answer->map->grid, .palette = picture->colours};
    if (open_view(band, shown, shown->frame, &part)) {
        paint_map(picture, content, &part, scratch);
    }
    if (open_view(band, shown, room_for_marks(shown, &content->heat, picture->layout.margin), &part)) {
        paint_shapes(&part, &content->marks);
    }
}

size_t scene_scratch_size(const scene *picture) {
    return MAX(floor_scratch_size(&picture->panels[0].heat), backdrop_scratch_size(&picture->answer->map->picture));
}

void scene_paint(const scene *picture, const canvas *band, uint8_t *scratch) {
    const layout *plan = &picture->layout;
    if (plan->margin) {
        paint_box(band, band->area, INK_PAPER);
        paint_shapes(band, &picture->legend);
    }
    for (size_t i = 0; i < plan->panel_count; i++) {
        for (size_t fold = 0; fold < plan->fold_count; fold++) {
            paint_view(picture, &picture->panels[i], &plan->panels[i].views[fold], band, scratch);
        }
    }
}
