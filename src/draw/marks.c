/* Marks for the bases, the targets, and the places where a standard route is too narrow. */
#include "draw/marks.h"

#include "draw/maze_line.h"
#include "draw/shown.h"

#include <math.h>

enum { MOST_BOTTLENECKS = 48, MOST_CLEARANCE_COST = 10 /* times a cell's own */ };

static void add_outline(shape_list *shapes, mark_kind kind, spot middle, double radius, brush with) {
    if (kind == MARK_START || kind == MARK_BOTTLENECK) {
        with.hole = fmax(radius - with.radius, 0);
        with.radius += radius;
        add_stroke(shapes, middle, middle, with);
        return;
    }
    spot arm = kind == MARK_TARGET ? (spot){1.2 * radius, 0} : (spot){0.85 * radius, 0.85 * radius};
    for (int i = 0; i < 4; i++) {
        spot turned = {-arm.y, arm.x};
        spot to = kind == MARK_TARGET ? (spot){middle.x + turned.x, middle.y + turned.y} : middle;
        add_stroke(shapes, (spot){middle.x + arm.x, middle.y + arm.y}, to, with);
        arm = turned;
    }
}

void add_mark(shape_list *shapes, mark_kind kind, spot middle, pen colour, mark_style style) {
    double outline = (style.is_hollow ? 0.72 : 0.62) * style.radius;
    double core = (kind == MARK_BOTTLENECK ? 0.09 : style.is_hollow ? 0.14 : 0.2) * style.radius;
    if (!style.is_hollow) {
        add_stroke(shapes, middle, middle, solid_brush(PEN_WHITE, outline, style.limit));
    }
    add_outline(shapes, kind, middle, outline, solid_brush(PEN_WHITE, 1.5 * core + 0.6, style.limit));
    add_outline(shapes, kind, middle, outline, solid_brush(colour, core, style.limit));
}

/* What the marks of one panel share. */
typedef struct {
    shape_list *shapes;
    int32_t scale;
    mark_style style;
} marker;

static void mark_cell(const marker *with, mark_kind kind, bmpway_point cell, pen colour) {
    if (with->style.radius >= 3) {
        add_mark(with->shapes, kind, cell_middle(cell, with->scale), colour, with->style);
    } else {
        add_box(with->shapes, cell_pixels(cell, with->scale), kind == MARK_START ? INK_PAPER : pen_ink(PEN_WARNING, 7));
    }
}

size_t place_end(const bmpway_answer *answer, size_t first) {
    size_t end = first;
    while (end < answer->bases.count && answer->base_places[end] == answer->base_places[first]) {
        end++;
    }
    return end;
}

/* A region is marked at its middle cell, unless there are routes to show where in it they start. */
static void mark_bases(const marker *with, const scene *picture, const panel *content) {
    const bmpway_answer *answer = picture->answer;
    const cell_list *bases = &answer->bases;
    bool has_regions = false;
    for (size_t first = 0, end = 0; first < bases->count; first = end) {
        end = place_end(answer, first);
        has_regions |= end - first > 1;
        if (end - first == 1 || !answer->target_count) {
            mark_cell(with, MARK_START, bases->items[(first + end) / 2], PEN_TEXT);
        }
    }
    bmpway_point marked = {-1, -1};
    for (size_t i = 0; has_regions && i < answer->target_count; i++) {
        const bmpway_route *route = shown_route(&content->source->results[i]);
        bmpway_point start = route ? shown_end(picture, first_cell(route)) : content->source->results[i].from;
        if (!is_same_cell(start, marked)) {
            mark_cell(with, MARK_START, marked = start, PEN_TEXT);
        }
    }
}

/* Whether the wide walker cannot take this step. Across a pinch both cells have room, but their distances jump. */
static bool is_bottleneck(const bmpway_field *wide, bmpway_point from, bmpway_point to) {
    if (!bmpway_field_fits(wide, to)) {
        return true;
    }
    double here = bmpway_field_distance(wide, from);
    bmpway_rules rules = bmpway_field_rules(wide);
    double step =
        bmpway_grid_step_length(bmpway_field_grid(wide), from, to) * (rules.clearance > 0 ? MOST_CLEARANCE_COST : 1);
    double by_step = (here + step) * (1 + (rules.moves == BMPWAY_MOVES_ANY ? 1e-5 : 1e-9));
    return by_step < rules.max_distance && bmpway_field_distance(wide, to) > by_step;
}

/* Rings the middle of each stretch of `route` that is too narrow, unless that would overlap an earlier ring. */
static void mark_bottlenecks(const marker *with, const bmpway_field *wide, const bmpway_route *route, spot *rings,
                             size_t *ring_count) {
    mark_style style = {(with->style.is_hollow ? 1.1 : 2.1) * with->style.radius, true, with->style.limit};
    const bmpway_point *cells = bmpway_route_points(route);
    size_t count = bmpway_route_count(route);
    for (size_t first = 1; first < count && *ring_count < MOST_BOTTLENECKS; first++) {
        size_t end = first;
        while (end < count && is_bottleneck(wide, cells[end - 1], cells[end])) {
            end++;
        }
        spot middle = cell_middle(cells[(first + end - 1) / 2], with->scale);
        bool is_new = end > first;
        for (size_t i = 0; i < *ring_count && is_new; i++) {
            is_new = hypot(rings[i].x - middle.x, rings[i].y - middle.y) > 2.5 * style.radius;
        }
        if (is_new) {
            add_mark(with->shapes, MARK_BOTTLENECK, rings[(*ring_count)++] = middle, PEN_WARNING, style);
        }
        first = end;
    }
}

static marker marker_for(scene *picture, panel *content) {
    const bmpway_answer *answer = picture->answer;
    const layout *plan = &picture->layout;
    size_t places = answer->bases.count ? (size_t)answer->base_places[answer->bases.count - 1] + 1 : 0;
    double crowding = fmax(sqrt((double)(places + bmpway_answer_count(answer)) / 24), 1);
    double radius = fmax(fmin(0.56 * plan->scale, 9 + 0.2 * plan->scale), plan->span / 90 / crowding);
    if (!plan->is_overlay) {
        radius = fmax(radius, 0.8 * MAX(plan->unit, LEAST_UNIT) / crowding);
    }
    if (picture->has_curves) {
        radius = fmax(radius, fmin(plan->span / 60, 0.45 * answer->map->passage_width * plan->scale) / crowding);
    }
    bool is_hollow = radius > 30 && radius > 3 * plan->scale && !picture->has_curves;
    mark_style style = {radius, is_hollow, plan->is_overlay ? OFF_BARRIERS : ANYWHERE};
    return (marker){&content->marks, plan->scale, style};
}

void add_marks(scene *picture, panel *content) {
    const bmpway_answer *answer = picture->answer;
    marker with = marker_for(picture, content);
    spot rings[MOST_BOTTLENECKS];
    size_t ring_count = 0;
    for (size_t i = 0; is_comparison(answer) && with.style.radius >= 3 && i < answer->target_count; i++) {
        const bmpway_result *standard = &answer->panels[STANDARD_PANEL].results[i];
        if (standard->path && answer->panels[WIDE_PANEL].results[i].length > standard->length) {
            mark_bottlenecks(&with, answer->panels[WIDE_PANEL].field, standard->path, rings, &ring_count);
        }
    }
    picture->has_bottlenecks = ring_count > 0;
    mark_bases(&with, picture, content);
    for (size_t i = 0; i < answer->target_count; i++) {
        const bmpway_result *result = &content->source->results[i];
        marker sized = with;
        sized.style.radius *= result->length == 0 ? 0.45 : 1; /* a target on its start goes inside the ring */
        mark_cell(&sized, result->found ? MARK_TARGET : MARK_MISSED,
                  result->path ? shown_end(picture, result->to) : result->to, route_pen(answer, i));
    }
}
