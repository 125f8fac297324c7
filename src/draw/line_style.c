/* A route is a coloured core in a white casing, so that it stands out against every shade. It has to be seen when the
 * picture is fitted to a screen, yet must never seem to cross a wall. So a line that is wider than a cell covers only
 * floor that is in sight of the route. Where the passages are too fine for such a line, the floor round the
 * route is tinted instead: from afar that is a bold band, and from near the walls and the exact route are all there. */
#include "draw/line_style.h"

#include "draw/shown.h"

#include <math.h>

/* A line that covered more of the map than this would hide it. */
#define MOST_COVERED 0.09

/* The nearest radius at which the edges of a level line through a cell's middle lie between pixels. */
static double sharp_radius(double radius, int32_t scale) {
    double offset = scale % 2 / 2.0;
    return round(radius - offset) + offset;
}

static int32_t free_cells_toward(const bmpway_grid *grid, bmpway_point cell, bmpway_direction direction, int32_t most) {
    int32_t count = 0;
    while (count < most && bmpway_grid_is_free(grid, cell = bmpway_neighbour(cell, direction))) {
        count++;
    }
    return count;
}

/* The usual width of the passages that the route runs through, in cells, from a sample. At most `most`. */
static double width_along(const bmpway_grid *grid, const bmpway_route *route, int32_t most) {
    enum { SAMPLES = 101 };
    double sum = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        bmpway_point cell = bmpway_route_points(route)[bmpway_route_count(route) * i / SAMPLES];
        int32_t narrowest = most;
        for (bmpway_direction axis = BMPWAY_EAST; axis <= BMPWAY_SOUTH; axis++) {
            int32_t across = 1 + free_cells_toward(grid, cell, axis, most) +
                             free_cells_toward(grid, cell, (bmpway_direction)(axis ^ 2), most);
            narrowest = MIN(narrowest, across);
        }
        sum += 1.0 / narrowest;
    }
    return SAMPLES / sum; /* the harmonic mean, since a junction looks wide in every direction */
}

static double halo_for(double visible, double radius) {
    return visible > 2.2 * radius && visible > 1.5 ? visible : 0;
}

/* A curve has room on both sides, so it is sized as a pen would be: to about a third of the passage, or more where
 * that would be faint. */
static line_style curve_style(const scene *picture, double visible) {
    double passage = picture->answer->map->passage_width * picture->layout.scale;
    double core =
        fmax(fmin(0.16 * passage, picture->layout.span / 160), fmin(0.32 * passage, picture->layout.span / 360));
    double casing = core + fmax(0.3 * core, 1);
    line_style style = {.core = fmax(core, 0.9), .casing = casing <= 0.4 * passage ? casing : 0, .limit = IN_SIGHT};
    style.halo = halo_for(visible, 0.4 * passage);
    return style;
}

line_style choose_style(const scene *picture, const panel *content) {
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
    if (picture->has_curves) {
        return curve_style(picture, visible);
    }
    /* In a wide passage a shortest route hugs the walls, which hide half of its line. */
    double bold = fmin(fmax(visible, fmin(picture->layout.span / 125, 8)), most);
    double passage = 1;
    if (longest && bold > 0.3 * scale && answer->map->kind != BMPWAY_MAP_ROOMS) {
        passage = width_along(bmpway_field_grid(content->source->field), longest, (int32_t)(4 * bold / scale) + 2);
    }
    double casing = fmax(fmin(bold, 0.4 * passage * scale), fmin(0.27 * scale, 4 + 0.1 * scale));
    casing = answer->map->kind == BMPWAY_MAP_ROOMS ? fmin(casing, 0.3 * scale) : casing;
    line_style style = {.halo = halo_for(visible, casing)};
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
