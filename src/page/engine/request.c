/* Putting a request together, solving it, and reading the answer. */
#include "page/engine/engine.h"

#include <math.h>
#include <stdlib.h>

/* Beyond one for each cell, the routes together keep this many points. */
enum { MOST_POINTS = 1 << 24 };

static bmpway_request request;

/* Lengths are in cells. It leaves room for the places, which `engine_add_place` then gives. */
EXPORT(bmpway_status, begin_request, size_t start_count, size_t target_count, int32_t moves, double width,
       double radius, double clearance, double max_distance) {
    free(request.from.items);
    request = bmpway_default_request();
    request.from.items = calloc(start_count + target_count + 1, sizeof(bmpway_place));
    if (!request.from.items) {
        return engine_out_of_memory();
    }
    request.to.items = request.from.items + start_count;
    request.rules.moves = moves;
    request.rules.width = (int32_t)ceil(width);
    request.rules.true_width = width == floor(width) || width < 1 ? 0 : width;
    request.rules.radius = radius;
    request.rules.clearance = clearance;
    request.rules.max_distance = max_distance;
    const bmpway_grid *grid = bmpway_map_grid(engine.map);
    request.most_points = (size_t)bmpway_grid_width(grid) * (size_t)bmpway_grid_height(grid) + MOST_POINTS;
    return BMPWAY_OK;
}

/* `x` is also the colour or the edge, for a place of that kind. */
EXPORT(void, add_place, bool is_target, bmpway_place_kind kind, int32_t x, int32_t y) {
    bmpway_places *places = is_target ? &request.to : &request.from;
    places->items[places->count++] =
        (bmpway_place){.kind = kind, .cell = {x, y}, .colour = (uint32_t)x, .edge = (bmpway_direction)x};
}

EXPORT(bmpway_status, solve, bool cut_corners, bool widest, bool compare, bool snap, bool smooth, bool centre) {
    request.rules.cut_corners = cut_corners;
    request.widest = widest;
    request.compare = compare;
    request.snap = snap;
    request.smooth = smooth;
    request.centre = centre;
    return bmpway_solve_again(engine.answer, &request, &engine.error);
}

EXPORT(const char *, answer_notes, void) {
    return bmpway_answer_notes(engine.answer);
}

/* What the command prints: CSV with the cells, or JSON without them. */
EXPORT(const char *, routes, bool as_csv) {
    bmpway_report_options options = {.format = as_csv ? BMPWAY_FORMAT_CSV : BMPWAY_FORMAT_JSON, .paths = as_csv};
    FILE *stream = text_open();
    if (!stream) {
        return NULL;
    }
    bmpway_status status = bmpway_write_routes(engine.answer, &options, stream, &engine.error);
    const char *text = text_close(stream);
    return status == BMPWAY_OK ? text : NULL;
}

/* These read the field of a panel. The answer must have it. */

EXPORT(int32_t, moves, size_t panel) {
    return bmpway_field_rules(bmpway_answer_panel_field(engine.answer, panel)).moves;
}

EXPORT(double, distance, size_t panel, int32_t x, int32_t y) {
    return bmpway_field_distance(bmpway_answer_panel_field(engine.answer, panel), (bmpway_point){x, y});
}

EXPORT(bool, fits, size_t panel, int32_t x, int32_t y) {
    return bmpway_field_fits(bmpway_answer_panel_field(engine.answer, panel), (bmpway_point){x, y});
}

EXPORT(double, farthest, size_t panel) {
    const bmpway_field *field = bmpway_answer_panel_field(engine.answer, panel);
    bmpway_point cell;
    return bmpway_field_farthest(field, &cell) ? bmpway_field_distance(field, cell) : 0;
}
