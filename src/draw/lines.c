/* A route is a coloured core in a white casing, so that it stands out against every shade. It has to be seen when the
 * picture is fitted to a screen, yet must never seem to cross a wall. So a line that is wider than a cell covers only
 * floor that is in sight of the route. Where the passages are too fine for such a line, the floor round the
 * route is tinted instead: from afar that is a bold band, and from near the walls and the exact route are all there. */
#include "draw/lines.h"

#include "draw/sweep.h"

#include <math.h>

/* Radii, in pixels. */
typedef struct {
    double core;   /* 0 where the route just fills its cells */
    double casing; /* 0 for none */
    double halo;   /* 0 for none */
    paint_limit limit;
    bool is_square;
} line_style;

/* A line that covered more of the map than this would hide it. */
#define MOST_COVERED 0.09

enum { HALO_COVER = 4 };

/* The nearest radius at which the edges of a level line through a cell's middle lie between pixels. */
static double sharp_radius(double radius, int32_t scale) {
    double offset = scale % 2 / 2.0;
    return round(radius - offset) + offset;
}

static line_style choose_style(const scene *picture, const panel *content) {
    const bmpway_answer *answer = picture->answer;
    const heatmap *heat = &content->heat;
    const bmpway_route *longest = NULL;
    double cells = 0;
    for (size_t i = 0; i < answer->target_count; i++) {
        const bmpway_route *route = shown_route(&content->source->results[i]);
        cells += route ? (double)bmpway_route_count(route) : 0;
        longest = route && (!longest || bmpway_route_count(route) > bmpway_route_count(longest)) ? route : longest;
    }
    double scale = picture->layout.scale;
    double most = MOST_COVERED * heat->width * heat->height * scale / cells / 2;
    double visible = fmin(picture->layout.span / 250, most);
    /* In a wide passage a shortest route hugs the walls, which hide half of its line. */
    double bold = fmin(fmax(visible, fmin(picture->layout.span / 125, 8)), most);
    double passage = 1;
    if (longest && bold > 0.3 * scale && answer->map->kind != BMPWAY_MAP_ROOMS) {
        passage = passage_width(bmpway_field_grid(heat->field), longest, (int32_t)(4 * bold / scale) + 2);
    }
    double casing = fmax(fmin(bold, 0.4 * passage * scale), fmin(0.27 * scale, 4 + 0.1 * scale));
    casing = answer->map->kind == BMPWAY_MAP_ROOMS ? fmin(casing, 0.3 * scale) : casing;
    line_style style = {.halo = visible > 2.2 * casing && visible > 1.5 ? visible : 0};
    bool is_reduced = scale == 1 && picture->layout.span > SCREEN_SPAN;
    if (casing >= (is_reduced ? 4 : 2.2)) {
        style.core = sharp_radius(fmax(0.62 * casing, 1.5), picture->layout.scale);
        style.casing = style.core + round(0.38 * casing);
    } else if (casing >= 1 || scale >= 3) {
        style.core = is_reduced ? sharp_radius(0.8 * casing, 1) : fmax(casing, 0.4 * scale);
    }
    style.limit = fmax(style.core, style.casing) > scale / 2 ? IN_SIGHT : OFF_BARRIERS;
    style.is_square = is_reduced && style.casing == 0;
    return style;
}

/* The spacing of dots is rounded to whole steps, or to an equal part of one. */
static trail trail_of(const bmpway_route *route, trail_style style, double spacing) {
    spacing = spacing < 1 ? 1 / round(1 / spacing) : round(spacing);
    return (trail){style, bmpway_route_points(route), bmpway_route_count(route), spacing, 1};
}

typedef enum { RIBBON, HALO_RIM, HALO, CASING, CORE, LAYER_COUNT } layer;

static void add_core(shape_list *lines, const bmpway_result *result, pen colour, line_style style, int32_t scale) {
    brush with = solid_brush(colour, fmax(style.core, 0.6), style.limit);
    if (result->waypoints) {
        add_trail(lines, trail_of(result->waypoints, TRAIL_LINE, 1), scale, with);
        with.radius *= 1.9;
        with.limit = IN_SIGHT;
        add_trail(lines, trail_of(result->waypoints, TRAIL_DOTS, 1), scale, with);
    } else if (style.core == 0) {
        add_trail(lines, trail_of(shown_route(result), TRAIL_CELLS, 1), scale, with);
    } else if (result->found) {
        with.is_square = style.is_square;

        add_trail(lines, trail_of(result->path, TRAIL_LINE, 1), scale, with);
    } else {
        add_trail(lines, trail_of(result->approach, TRAIL_DOTS, 3.6 * style.core / scale), scale, with);
    }
}

static bool add_ribbon(panel *content, const bmpway_result *result, int32_t scale) {
    if (!LIST_PUSH(&content->ribbons, (cell_list){0})) {
        return false;
    }
    cell_list *corners = &content->ribbons.items[content->ribbons.count - 1];
    if (!sweep_squares(content->heat.field, shown_route(result), result->width, corners)) {
        return false;
    }
    brush veil = sheer_brush(PEN_WHITE, RIBBON_COVER, result->width * 0.5 * scale - floor(0.12 * scale), IN_SIGHT);
    add_trail(&content->lines, (trail){TRAIL_LINE, corners->items, corners->count, 1, result->width}, scale, veil);
    return true;
}

static bool add_layer(panel *content, layer which, const bmpway_result *result, pen colour, line_style style,
                      int32_t scale) {
    if (which == RIBBON && result->width > 1) {
        return add_ribbon(content, result, scale);
    }
    if ((which == HALO_RIM || which == HALO) && style.halo > 0) {
        brush tint = which == HALO ? sheer_brush(colour, HALO_COVER, 0.75 * style.halo, OFF_BARRIERS)
                                   : solid_brush(PEN_WHITE, 1.35 * style.halo, OFF_BARRIERS);
        add_trail(&content->lines, trail_of(shown_route(result), TRAIL_DOTS, tint.radius / scale), scale, tint);
    } else if (which == CASING && style.casing > 0) {
        brush white = solid_brush(PEN_WHITE, style.casing, style.limit);
        add_trail(&content->lines, trail_of(line_of(result), TRAIL_LINE, 1), scale, white);
    } else if (which == CORE) {
        add_core(&content->lines, result, colour, style, scale);
    }
    return true;
}

bool add_lines(scene *picture, panel *content) {
    const bmpway_answer *answer = picture->answer;
    int32_t scale = picture->layout.scale;
    line_style style = choose_style(picture, content);
    for (layer which = RIBBON; which < LAYER_COUNT; which++) {
        for (size_t i = 0; i < answer->target_count; i++) {
            const bmpway_result *result = &content->source->results[i];
            if (shown_route(result) && !add_layer(content, which, result, route_pen(answer, i), style, scale)) {
                return false;
            }
        }
    }
    return true;
}
