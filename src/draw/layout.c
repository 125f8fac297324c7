/* Choosing the scale, and placing the panels and the legend. */
#include "draw/layout.h"

#include "base/fail.h"
#include "map/map.h"

#include <math.h>

enum { MOST_SIDE = 1 << 22 };
#define MOST_PIXELS 0x1p33

/* In units. */
enum {
    MARGIN = 2,
    HEADING = 3,
    TOP_RULER = 2,
    FOLD_LABEL = 2,
    LEAST_FOLD_PITCH = 7,
    LEAST_WIDTH = 36,
    MOST_WIDTH = 160,
    MOST_LEGEND = 40
};

typedef struct {
    int32_t width, height;
} extent;

static int32_t divide_up(int32_t whole, int32_t part) {
    return (whole + part - 1) / part;
}

bmpway_draw draw_of(const bmpway_map *map, const bmpway_picture_options *options) {
    bool has_picture = map->picture.width > 0;
    if (options->draw == BMPWAY_DRAW_AUTO) {
        bool shows_more =
            has_picture && map->kind == BMPWAY_MAP_PICTURE && (map->is_plan || !original_is_plain(&map->picture));
        return shows_more ? BMPWAY_DRAW_OVER : BMPWAY_DRAW_MAP;
    }
    return options->draw == BMPWAY_DRAW_OVER && !has_picture ? BMPWAY_DRAW_MAP : options->draw;
}

bool has_backdrop(const bmpway_map *map, const bmpway_picture_options *options) {
    return map->picture.width > 0 && draw_of(map, options) != BMPWAY_DRAW_MAP;
}

/* A small map fills a window; a larger one gets enough pixels for a line to fit between its walls. */
static int32_t automatic_scale(int32_t longest, bool has_rooms) {
    if (has_rooms) {
        return MIN(MAX(640 / longest, longest <= 200 ? 10 : longest <= 1000 ? 5 : 3), 110);
    }
    return MIN(MAX(640 / longest, longest <= 240 ? 4 : longest <= 440 ? 3 : longest <= 800 ? 2 : 1), 110);
}

static int32_t fold_count(extent map) {
    double slenderness = (double)MAX(map.width, map.height) / MIN(map.width, map.height);
    bool is_strip = slenderness >= 12 && MAX(map.width, map.height) >= 240;
    return is_strip ? MIN((int32_t)lround(sqrt(slenderness / 4)), MOST_FOLDS) : 1;
}

static int32_t unit_for(double width, double height) {
    return (int32_t)fmax(fmin(fmax(width, height) / 76, fmin(width, height) / 4), LEAST_UNIT);
}

/* Places the views of a panel whose content starts at `left`, `top`, and returns the content's size. */
static extent place_views(const layout *plan, extent map, extent part, int32_t left, int32_t top, view *views) {
    int32_t label = plan->fold_count > 1 ? FOLD_LABEL * plan->unit : 0;
    int32_t across = MAX(part.width * plan->scale + MARGIN * plan->unit, LEAST_FOLD_PITCH * plan->unit);
    int32_t down = part.height * plan->scale + label + plan->unit;
    extent content = {0, 0};
    for (int32_t i = 0; i < (int32_t)plan->fold_count; i++) {
        int32_t x = plan->folds_sideways ? 0 : i * part.width;
        int32_t y = plan->folds_sideways ? i * part.height : 0;
        box cells = {x, y, MIN(x + part.width, map.width), MIN(y + part.height, map.height)};
        box frame = {left + (plan->folds_sideways ? i * across : 0),
                     top + label + (plan->folds_sideways ? 0 : i * down), 0, 0};
        frame.right = frame.left + (cells.right - x) * plan->scale;
        frame.bottom = frame.top + (cells.bottom - y) * plan->scale;
        views[i] = (view){cells, frame};
        content = (extent){MAX(content.width, frame.right - left), MAX(content.height, frame.bottom - top)};
    }
    if (label && plan->folds_sideways) {
        content.width = (int32_t)plan->fold_count * across - MARGIN * plan->unit;
    }
    return content;
}

static void place_panels(layout *plan, extent map, extent part, bool is_stacked) {
    int32_t margin = MARGIN * plan->unit;
    int32_t heading = (HEADING + (plan->ruler ? TOP_RULER : 0)) * plan->unit;
    extent content = place_views(plan, map, part, 0, 0, plan->panels[0].views);
    int32_t width = MAX(plan->ruler + content.width, LEAST_WIDTH * plan->unit);
    box room = {0};
    for (int32_t i = 0; i < (int32_t)plan->panel_count; i++) {
        room.left = margin + (is_stacked ? 0 : i * (width + margin));
        room.top = plan->unit + (is_stacked ? i * (heading + content.height + plan->unit) : 0);
        room.right = room.left + width;
        room.bottom = room.top + heading;
        plan->panels[i].heading = room;
        place_views(plan, map, part, room.left + (width + plan->ruler - content.width) / 2, room.bottom,
                    plan->panels[i].views);
    }
    int32_t bottom = room.bottom + content.height;
    plan->width = room.right + margin;
    plan->legend = (box){margin, bottom, MIN(room.right, MOST_WIDTH * plan->unit), bottom + MOST_LEGEND * plan->unit};
}

/* `shown` is the part of the map that each panel holds. */
static bmpway_status check_scale(extent map, extent shown, const layout *plan, bmpway_error *error) {
    double most = floor(fmin((double)MOST_SIDE / MAX(map.width, map.height),
                             sqrt(MOST_PIXELS / (double)plan->panel_count / shown.width / shown.height)));
    if (plan->scale < 1 || plan->scale > most) {
        return FAIL_ABOUT(error, plan->scale < 1 ? BMPWAY_INVALID : BMPWAY_LIMIT, BMPWAY_SETTING_SCALE,
                          "a %dx%d map cannot be drawn at %d pixels a cell; choose a scale from 1 to %.0f", map.width,
                          map.height, plan->scale, most);
    }
    return BMPWAY_OK;
}

static int32_t choose_scale(const bmpway_map *map, const bmpway_picture_options *options, extent part) {
    if (options->scale) {
        return options->scale;
    }
    /* The user's own picture keeps all its pixels, however large the cells are. */
    const original *own = &map->picture;
    int32_t cell = has_backdrop(map, options) ? MIN(own->cell, MAX(own->width, own->height)) : 1;
    return cell * automatic_scale(MAX(part.width, part.height) * cell, map->kind == BMPWAY_MAP_ROOMS);
}

static bmpway_status plan_window(const bmpway_map *map, extent whole, const bmpway_picture_options *options,
                                 layout *plan, bmpway_error *error) {
    const bmpway_window *window = &options->window;
    bmpway_point first = window->first_cell;
    if (!bmpway_grid_contains(map->grid, first) || window->columns < 1 || window->columns > whole.width - first.x ||
        window->rows < 1 || window->rows > whole.height - first.y ||
        !(window->span >= 0 && window->span <= MOST_SIDE) || window->margin < 0 || window->margin > MOST_SIDE) {
        return FAIL(error, BMPWAY_INVALID,
                    "a window must lie within the map, and have a span and a margin from 0 to %d", MOST_SIDE);
    }
    extent part = {window->columns, window->rows};
    plan->scale = choose_scale(map, options, part);
    TRY(check_scale(whole, part, plan, error));
    plan->span = window->span > 0 ? window->span : MAX(part.width, part.height) * plan->scale;
    int32_t margin = plan->margin = window->margin;
    plan->width = part.width * plan->scale + 2 * margin;
    int32_t height = part.height * plan->scale + 2 * margin;
    for (int32_t i = 0; i < (int32_t)plan->panel_count; i++) {
        plan->panels[i].views[0] =
            (view){{first.x, first.y, first.x + part.width, first.y + part.height},
                   {margin, i * height + margin, plan->width - margin, (i + 1) * height - margin}};
    }
    plan->legend.top = plan->legend.bottom = (int32_t)plan->panel_count * height;
    return BMPWAY_OK;
}

bmpway_status plan_layout(const bmpway_map *map, size_t panel_count, const bmpway_picture_options *options,
                          layout *plan, bmpway_error *error) {
    extent whole = {bmpway_grid_width(map->grid), bmpway_grid_height(map->grid)};
    *plan = (layout){.panel_count = MAX(panel_count, 1), .fold_count = 1, .folds_sideways = whole.height > whole.width};
    if (options->window.columns) {
        return plan_window(map, whole, options, plan, error);
    }
    bool has_rulers = panel_count == 0;
    int32_t folds = options->legend && !options->scale && !has_rulers ? fold_count(whole) : 1;
    extent part = {divide_up(whole.width, plan->folds_sideways ? 1 : folds),
                   divide_up(whole.height, plan->folds_sideways ? folds : 1)};
    plan->fold_count = (size_t)folds;
    plan->scale = choose_scale(map, options, part);
    TRY(check_scale(whole, whole, plan, error));

    bool is_stacked = whole.width > 2 * whole.height;
    double width = (double)part.width * plan->scale * (is_stacked ? 1 : (double)plan->panel_count);
    double height = (double)part.height * plan->scale * (is_stacked ? (double)plan->panel_count : 1);
    plan->span = fmin(fmax(width, height), 8 * sqrt(width * height));
    plan->is_overlay = !options->legend;
    plan->margin = plan->unit = options->legend ? unit_for(width, height) : 0;
    plan->ruler = has_rulers ? (int32_t)log10(whole.height * 10.0) * plan->unit : 0;
    place_panels(plan, whole, part, is_stacked);
    return BMPWAY_OK;
}
