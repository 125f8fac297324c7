#include "wave/eikonal/lines.h"

/* In cells: enough to show in print, and too little to add more than 0.05% to a segment. */
#define LEAN (1.0 / 64)

/* A segment's way along one axis, in half cells. */
typedef struct {
    int32_t first; /* the column or row that it starts in; if it runs along a grid line, the one after that */
    int32_t step;
    int64_t ahead, length; /* to the next grid line, and to the end */
    ptrdiff_t bits, costs; /* from one cell to the next along the axis, in the plane and among the costs */
} axis;

INLINE axis axis_between(double from, double to, size_t bit_stride, size_t cost_stride) {
    int32_t start = (int32_t)(2 * from) + 1;
    int32_t way = (int32_t)(2 * to) + 1 - start;
    int32_t step = way < 0 ? -1 : 1;
    return (axis){(start - (way < 0)) / 2,      step, 2 - start % 2, abs(way), step * (ptrdiff_t)bit_stride,
                  step * (ptrdiff_t)cost_stride};
}

/* A cell, by its bit in the plane of open cells and by its cost. */
typedef struct {
    const uint64_t *words;
    int64_t bit;
    const float *cost;
} cursor;

INLINE cursor moved(cursor at, const axis *along, int64_t cells) {
    return (cursor){at.words, at.bit + cells * along->bits, at.cost + cells * along->costs};
}

INLINE bool is_open(cursor at) {
    return at.words[(uint64_t)at.bit / 64] >> (uint64_t)at.bit % 64 & 1;
}

/* A segment by its first cell and its axes. */
typedef struct {
    cursor at;
    axis major, minor;
} segment;

INLINE segment segment_between(const bmpway_field *field, bmpway_vertex from, bmpway_vertex to) {
    const plane *open = eikonal_of(field)->open;
    axis x = axis_between(from.x, to.x, 1, 1);
    axis y = axis_between(from.y, to.y, 64 * open->stride, field->graph.costs.stride);
    bmpway_point first = {x.first, y.first};
    cursor at = {open->words, 64 * (int64_t)open->stride * first.y + first.x, cost_at(&field->graph.costs, first)};
    return x.length >= y.length ? (segment){at, x, y} : (segment){at, y, x};
}

static bool is_on_border(bmpway_vertex from, bmpway_vertex to) {
    return !is_centre(from) && (from.x == to.x || from.y == to.y);
}

/* The costs of the cells on either side of a segment along a grid line: to its north or west, and then the others. */
typedef struct {
    double sums[2];
    bool is_uneven; /* two open cells across from each other differ */
} border;

static border border_along(segment way) {
    border found = {{0, 0}, false};
    for (int64_t done = 0; done < way.major.length; done += 2, way.at = moved(way.at, &way.major, 1)) {
        cursor before = moved(way.at, &way.minor, -1);
        found.sums[0] += is_open(before) ? *before.cost : INFINITY;
        found.sums[1] += is_open(way.at) ? *way.at.cost : INFINITY;
        found.is_uneven |= is_open(before) && is_open(way.at) && *before.cost != *way.at.cost;
    }
    return found;
}

/* Each turn goes one cell along the major axis, through one cell or two, and no branch depends on which. The way is
 * measured in units that put every crossing at a whole number. */
INLINE double mean_cost(cursor at, const axis *major, const axis *minor) {
    const int64_t unit = MAX(minor->length, 1);
    const int64_t whole = major->length * unit;
    int64_t turn = minor->length ? minor->ahead * major->length : whole;
    double sum = 0;
    for (int64_t done = 0, end = major->ahead * unit;; done = end, end += 2 * unit) {
        end = MIN(end, whole);
        int64_t turns = turn < end;
        int64_t split = MIN(turn, end);
        cursor second = moved(at, minor, turns);
        if (!is_open(at) || !is_open(second)) {
            return INFINITY;
        }
        sum += *at.cost * (double)(split - done) + *second.cost * (double)(end - split);
        if (end == whole) {
            return sum / (double)whole;
        }
        at = moved(second, major, 1);
        if (turn == end) {
            if (!is_open(at) && !is_open(moved(second, minor, 1))) {
                return INFINITY;
            }
            at = moved(at, minor, 1);
            turns = 1;
        }
        turn += turns * 2 * major->length;
    }
}

double line_cost(const bmpway_field *field, bmpway_vertex from, bmpway_vertex to) {
    if (is_on_border(from, to)) {
        border sides = border_along(segment_between(field, from, to));
        return MIN(sides.sums[0], sides.sums[1]);
    }
    segment way = segment_between(field, from, to);
    return way.major.length ? mean_cost(way.at, &way.major, &way.minor) * vertex_distance(from, to) : 0;
}

bool leans_aside(const bmpway_field *field, bmpway_vertex from, bmpway_vertex to, bmpway_vertex *middle) {
    if (!is_on_border(from, to)) {
        return false;
    }
    border sides = border_along(segment_between(field, from, to));
    double lean = sides.sums[0] < sides.sums[1] ? -LEAN : LEAN;
    *middle =
        (bmpway_vertex){(from.x + to.x) / 2 + lean * (from.x == to.x), (from.y + to.y) / 2 + lean * (from.y == to.y)};
    return sides.is_uneven;
}

static line_offer best_round(const bmpway_field *field, const line_search *search, bmpway_point middle) {
    line_offer best = {.distance = INFINITY};
    box cells = box_overlap(box_grown(cell_box(middle), 1), plane_box(&field->reached));
    for (bmpway_point cell = {.y = cells.top}; cell.y < cells.bottom; cell.y++) {
        for (cell.x = cells.left; cell.x < cells.right; cell.x++) {
            double distance = cell_distance(field, cell);
            if (distance < search->limit &&
                (!search->labels || search->labels[cell_index(field, cell)] == search->label)) {
                distance += line_cost(field, centre_of(cell), search->to);
                best = distance < best.distance ? (line_offer){cell, distance} : best;
            }
        }
    }
    return best;
}

line_offer best_line(const bmpway_field *field, const line_search *search) {
    const bmpway_vertex to = search->to;
    const int32_t reach = search->reach;
    line_offer best = best_round(field, search, cell_of(to));
    line_offer last = best;
    for (int32_t span = 1; span < reach && last.distance < INFINITY;) {
        span = MIN(2 * span, reach);
        bmpway_vertex way = {last.from.x - to.x, last.from.y - to.y};
        double scale = span / MAX(fabs(way.x), fabs(way.y));
        bmpway_vertex guess = {to.x + way.x * scale + 0.5, to.y + way.y * scale + 0.5};
        last = best_round(field, search, cell_of(guess));
        best = last.distance <= best.distance ? last : best;
    }
    return best;
}
