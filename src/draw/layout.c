/* Choosing the scale, and placing the panels and the legend. */
#include "draw/layout.h"

#include "base/fail.h"
#include "map/map.h"

#include <math.h>

enum { MOST_SIDE = 1 << 22, LEAST_UNIT = 12 };
#define MOST_PIXELS 0x1p33

/* In units. */
enum {
    MARGIN = 2,
    HEADING = 3,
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
    int32_t heading = HEADING * plan->unit;
    extent content = place_views(plan, map, part, 0, 0, plan->panels[0].views);
    int32_t width = MAX(content.width, LEAST_WIDTH * plan->unit);
    box room = {0};
    for (int32_t i = 0; i < (int32_t)plan->panel_count; i++) {
        room.left = margin + (is_stacked ? 0 : i * (width + margin));
        room.top = plan->unit + (is_stacked ? i * (heading + content.height + plan->unit) : 0);
        room.right = room.left + width;
        room.bottom = room.top + heading;
        plan->panels[i].heading = room;
        place_views(plan, map, part, room.left + (width - content.width) / 2, room.bottom, plan->panels[i].views);
    }
    int32_t bottom = room.bottom + content.height;
    plan->width = room.right + margin;
    plan->legend = (box){margin, bottom, MIN(room.right, MOST_WIDTH * plan->unit), bottom + MOST_LEGEND * plan->unit};
}

static bmpway_status check_scale(extent map, size_t panel_count, int32_t scale, bmpway_error *error) {
    double most = floor(fmin((double)MOST_SIDE / MAX(map.width, map.height),
                             sqrt(MOST_PIXELS / (double)panel_count / map.width / map.height)));
    if (scale < 1 || scale > most) {
        return FAIL_ABOUT(error, scale < 1 ? BMPWAY_INVALID : BMPWAY_LIMIT, BMPWAY_SETTING_SCALE,
                          "a %dx%d map cannot be drawn at %d pixels a cell; choose a scale from 1 to %.0f", map.width,
                          map.height, scale, most);
    }
    return BMPWAY_OK;
}

bmpway_status plan_layout(const bmpway_map *map, size_t panel_count, const bmpway_picture_options *options,
                          layout *plan, bmpway_error *error) {
    extent whole = {bmpway_grid_width(map->grid), bmpway_grid_height(map->grid)};
    int32_t folds = options->legend && !options->scale ? fold_count(whole) : 1;
    *plan = (layout){.panel_count = panel_count, .fold_count = (size_t)folds};
    plan->folds_sideways = whole.height > whole.width;
    extent part = {divide_up(whole.width, plan->folds_sideways ? 1 : folds),
                   divide_up(whole.height, plan->folds_sideways ? folds : 1)};
    int32_t longest = MAX(part.width, part.height);
    plan->scale = options->scale ? options->scale : automatic_scale(longest, map->kind == BMPWAY_MAP_ROOMS);
    TRY(check_scale(whole, panel_count, plan->scale, error));

    bool is_stacked = whole.width > 2 * whole.height;
    double width = (double)part.width * plan->scale * (is_stacked ? 1 : (double)panel_count);
    double height = (double)part.height * plan->scale * (is_stacked ? (double)panel_count : 1);
    plan->span = fmin(fmax(width, height), 8 * sqrt(width * height));
    plan->unit = options->legend ? unit_for(width, height) : 0;
    place_panels(plan, whole, part, is_stacked);
    return BMPWAY_OK;
}
