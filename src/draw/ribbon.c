/* Following a route with the square or the disc that the walker carries. */
#include "draw/ribbon.h"

#include "draw/curve.h"
#include "draw/shown.h"
#include "draw/sight.h"

#include <stdlib.h>

/* Ribbons may cover the map so many times over, or so many cells if that is more. */
enum { MOST_LAYERS = 4, FEW_CELLS = 1 << 23 };

static brush ribbon_brush(double width, int32_t scale) {
    return sheer_brush(PEN_WHITE, RIBBON_COVER, width * 0.5 * scale - floor(0.12 * scale), IN_SIGHT);
}

/* Makes runs[i] the columns round `cell` that are open in every row from the cell's own to the one `i * step` on. */
static void measure_rows(const bmpway_field *field, bmpway_point cell, int32_t step, int32_t side, column_run *runs) {
    int32_t width = bmpway_grid_width(bmpway_field_grid(field));
    column_run open = {MAX(cell.x - side + 1, 0), MIN(cell.x + side, width)};
    for (int32_t i = 0; i < side; i++) {
        open = run_overlap(open, run_round(bmpway_field_fit_row(field, cell.y + i * step), cell.x, open));
        runs[i] = open;
    }
}

/* Moves `corner` to the top left of an open square over `cell`: the best centred, and of those the least moved. */
static bool place_square(const bmpway_field *field, bmpway_point cell, int32_t side, column_run *runs,
                         bmpway_point *corner) {
    measure_rows(field, cell, -1, side, runs);
    measure_rows(field, cell, 1, side, runs + side);
    bmpway_point centred = {cell.x - side / 2, cell.y - side / 2};
    int32_t slack = 1 - side % 2; /* an even square has two middles */
    bmpway_point wanted = {MIN(MAX(corner->x, centred.x), centred.x + slack),
                           MIN(MAX(corner->y, centred.y), centred.y + slack)};
    int32_t least = INT32_MAX;
    for (int32_t above = 0; above < side; above++) {
        column_run open = run_overlap(runs[above], runs[2 * side - 1 - above]);
        bmpway_point at = {MIN(MAX(wanted.x, open.begin), open.end - side), cell.y - above};
        int32_t miss = abs(at.x - wanted.x) + abs(at.y - wanted.y);
        if (open.end - open.begin >= side && miss < least) {
            least = miss;
            *corner = at;
        }
    }
    return least < INT32_MAX;
}

static bool square_fits(const bmpway_field *field, bmpway_point corner, int32_t side) {
    for (int32_t y = corner.y; y < corner.y + side; y++) {
        if (row_find(bmpway_field_fit_row(field, y), corner.x, corner.x + side, false) < corner.x + side) {
            return false;
        }
    }
    return true;
}

/* Appends `to`. Where the straight way there would clip a barrier's corner, the square slides round it. */
static bool slide_square(const bmpway_field *field, int32_t side, bmpway_point to, cell_list *corners) {
    bmpway_point from = corners->count ? corners->items[corners->count - 1] : to;
    bmpway_point bends[] = {{to.x, from.y}, {from.x, to.y}};
    bool fits[] = {square_fits(field, bends[0], side), square_fits(field, bends[1], side)};
    bool is_bent = fits[0] != fits[1] || (side < 4 && from.x != to.x && from.y != to.y);
    return (!is_bent || LIST_PUSH(corners, bends[!fits[0]])) && LIST_PUSH(corners, to);
}

/* Lists the top left cells of the square along `route`, kept as near to centred on the walker as there is room for. */
static bool sweep_squares(const bmpway_field *field, const bmpway_route *route, int32_t width, cell_list *corners) {
    column_run *runs = calloc(2 * (size_t)width, sizeof *runs);
    const bmpway_point *cells = bmpway_route_points(route);
    bmpway_point corner = cells[0];
    size_t last = bmpway_route_count(route) - 1;
    size_t stride = (size_t)width / 6 + 1; /* large squares overlap so far that most add nothing to see */
    bool has_memory = runs != NULL;
    for (size_t i = 0; i < last + stride && has_memory; i += stride) {
        if (place_square(field, cells[MIN(i, last)], width, runs, &corner)) {
            has_memory = slide_square(field, width, corner, corners);
        }
    }
    free(runs);
    return has_memory;
}

static bool add_square_ribbon(panel *content, const bmpway_result *result, int32_t scale) {
    if (!LIST_PUSH(&content->sweeps, (cell_list){0})) {
        return false;
    }
    cell_list *corners = &content->sweeps.items[content->sweeps.count - 1];
    if (!sweep_squares(content->heat.field, shown_route(result), result->width, corners)) {
        return false;
    }
    trail squares = {TRAIL_LINE, corners->items, corners->count, 1, result->width};
    add_trail(&content->lines, squares, scale, ribbon_brush(result->width, scale));
    return true;
}

/* A true line touches the corners that it passes, so the ribbon shows where a disc could go beside it. */
static bool add_disc_ribbon(panel *content, const bmpway_result *result, int32_t scale) {
    const bmpway_route *route = shown_route(result);
    bmpway_point ends[] = {first_cell(route), last_cell(route)};
    polyline curve = {0};
    bool has_memory = curve_along(content->heat.grid, route, ends, 0.55 * width_of(result), &curve);
    add_polyline(&content->lines, curve.items, curve.count, scale, ribbon_brush(width_of(result), scale));
    free(curve.items);
    return has_memory;
}

static bool has_ribbon(const bmpway_result *result) {
    return shown_route(result) && width_of(result) > 1;
}

bool add_ribbons(const scene *picture, panel *content) {
    const bmpway_result *first = content->source->results;
    double covered = 0;
    for (size_t i = 0; i < picture->answer->target_count; i++) {
        covered += has_ribbon(first + i) ? width_of(first + i) * (double)bmpway_route_count(shown_route(first + i)) : 0;
    }
    double most = fmax(MOST_LAYERS * (double)content->heat.width * content->heat.height, FEW_CELLS);
    content->has_ribbons = covered > 0 && covered <= most;
    bool is_any_angle = bmpway_field_rules(content->heat.field).moves == BMPWAY_MOVES_ANY;
    for (size_t i = 0; content->has_ribbons && i < picture->answer->target_count; i++) {
        if (has_ribbon(first + i) &&
            !(is_any_angle ? add_disc_ribbon : add_square_ribbon)(content, first + i, picture->layout.scale)) {
            return false;
        }
    }
    return true;
}
