#include "wave/eikonal/lines.h"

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

/* The segment runs along a grid line, from corner to corner. */
static double border_cost(cursor at, const axis *major, const axis *minor) {
    double sum = 0;
    unsigned last_sides = 3;
    for (int64_t done = 0; done < major->length; done += 2, at = moved(at, major, 1)) {
        cursor other = moved(at, minor, -1);
        unsigned sides = (unsigned)is_open(at) | (unsigned)is_open(other) << 1;
        if (!(sides & last_sides)) {
            return INFINITY;
        }
        last_sides = sides;
        sum += MAX(sides & 1 ? *at.cost : 0, sides & 2 ? *other.cost : 0);
    }
    return sum;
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
    const plane *open = eikonal_of(field)->open;
    axis x = axis_between(from.x, to.x, 1, 1);
    axis y = axis_between(from.y, to.y, 64 * open->stride, field->graph.costs.stride);
    bmpway_point first = {x.first, y.first};
    cursor at = {open->words, 64 * (int64_t)open->stride * first.y + first.x, cost_at(&field->graph.costs, first)};
    axis major = x.length >= y.length ? x : y;
    axis minor = x.length >= y.length ? y : x;
    if (!minor.length && !is_centre(from)) {
        return border_cost(at, &major, &minor);
    }
    return major.length ? mean_cost(at, &major, &minor) * vertex_distance(from, to) : 0;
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
    const int32_t reach = eikonal_of(field)->reach;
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
