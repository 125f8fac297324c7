/* A line is made of layers: a halo if it is too fine to see, a white casing, and a coloured core. */
#include "draw/lines.h"

#include "draw/line_style.h"
#include "draw/maze_line.h"
#include "draw/shown.h"

#include <math.h>
#include <stdlib.h>

enum { HALO_COVER = 4 };

/* The spacing of dots is rounded to whole steps, or to an equal part of one. */
static trail trail_of(const bmpway_route *route, trail_style style, double spacing) {
    spacing = spacing < 1 ? 1 / round(1 / spacing) : round(spacing);
    return (trail){style, bmpway_route_points(route), bmpway_route_count(route), spacing, 1};
}

typedef enum { HALO_RIM, HALO, CASING, CORE, LAYER_COUNT } layer;

/* One result's line. */
typedef struct {
    shape_list *shapes;
    int32_t scale;
    line_style style;
    const bmpway_result *result;
    const polyline *curve; /* NULL, or empty, for none */
    pen colour;
} line_job;

/* The points of a line that does not go from cell to cell: a curve, or a true line. It has no count otherwise. */
static const bmpway_vertex *free_points(const line_job *line, size_t *count) {
    if (line->curve && line->curve->count) {
        *count = line->curve->count;
        return line->curve->items;
    }
    const bmpway_result *result = line->result;
    *count = result->waypoints ? 0 : bmpway_route_line_count(shown_route(result));
    return bmpway_route_line(shown_route(result));
}

static void add_solid(const line_job *line, brush with) {
    size_t count = 0;
    const bmpway_vertex *points = line->result->found ? free_points(line, &count) : NULL;
    if (count) {
        with.limit = IN_SIGHT; /* a true line touches walls, so even a thin one could show behind them */
        with.is_square = false;
        add_polyline(line->shapes, points, count, line->scale, with);
    } else {
        add_trail(line->shapes, trail_of(line_of(line->result), TRAIL_LINE, 1), line->scale, with);
    }
}

static void add_core(const line_job *line) {
    const bmpway_result *result = line->result;
    line_style style = line->style;
    brush with = solid_brush(line->colour, fmax(style.core, 0.6), style.limit);
    if (result->waypoints) {
        add_solid(line, with);
        with.radius *= 1.9;
        with.limit = IN_SIGHT;
        add_trail(line->shapes, trail_of(result->waypoints, TRAIL_DOTS, 1), line->scale, with);
    } else if (style.core == 0) {
        add_trail(line->shapes, trail_of(shown_route(result), TRAIL_CELLS, 1), line->scale, with);
    } else if (result->found) {
        with.is_square = style.is_square;
        add_solid(line, with);
    } else {
        add_trail(line->shapes, trail_of(result->approach, TRAIL_DOTS, 3.6 * style.core / line->scale), line->scale,
                  with);
    }
}

static void add_layer(const line_job *line, layer which) {
    line_style style = line->style;
    if ((which == HALO_RIM || which == HALO) && style.halo > 0) {
        brush veil = which == HALO ? sheer_brush(line->colour, HALO_COVER, 0.75 * style.halo, OFF_BARRIERS)
                                   : solid_brush(PEN_WHITE, 1.35 * style.halo, OFF_BARRIERS);
        add_trail(line->shapes, trail_of(shown_route(line->result), TRAIL_DOTS, veil.radius / line->scale), line->scale,
                  veil);
    } else if (which == CASING && style.casing > 0) {
        add_solid(line, solid_brush(PEN_WHITE, style.casing, style.limit));
    } else if (which == CORE) {
        add_core(line);
    }
}

/* Layer by layer, so that no casing cuts through another route. */
static void add_layers(const scene *picture, panel *content, const polyline *curves) {
    line_job line = {
        .shapes = &content->lines, .scale = picture->layout.scale, .style = choose_style(picture, content)};
    for (layer which = HALO_RIM; which < LAYER_COUNT; which++) {
        for (size_t i = 0; i < picture->answer->target_count; i++) {
            line.result = &content->source->results[i];
            line.curve = curves ? &curves[i] : NULL;
            line.colour = route_pen(picture->answer, i);
            if (shown_route(line.result)) {
                add_layer(&line, which);
            }
        }
    }
}

bool add_lines(const scene *picture, panel *content) {
    size_t count = picture->has_curves ? picture->answer->target_count : 0;
    polyline *curves = count ? calloc(count, sizeof *curves) : NULL;
    bool has_memory = curves || !count;
    for (size_t i = 0; i < count && has_memory; i++) {
        const bmpway_route *path = content->source->results[i].path;
        has_memory = !path || bend_route(picture, path, &curves[i]);
    }
    if (has_memory) {
        add_layers(picture, content, curves);
    }
    for (size_t i = 0; curves && i < count; i++) {
        free(curves[i].items);
    }
    free(curves);
    return has_memory;
}
