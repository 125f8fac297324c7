#include "wave/eikonal/lines.h"

#include "base/axis_walk.h"

/* The segment runs along a grid line, from corner to corner. */
static double border_cost(const bmpway_field *field, axis_walk x, axis_walk y) {
    double sum = 0;
    unsigned last_sides = 3;
    for (int32_t i = 0; i <= x.left + y.left; i++) {
        unsigned sides = 0;
        float cost = 0;
        for (int32_t side = 0; side < 2; side++) {
            bmpway_point cell = {x.at + i * x.step - side * x.is_on_border, y.at + i * y.step - side * y.is_on_border};
            if (plane_get(eikonal_of(field)->open, cell)) {
                sides |= 1U << side;
                cost = MAX(cost, *cost_at(&field->graph.costs, cell));
            }
        }
        if (!(sides & last_sides)) {
            return INFINITY;
        }
        last_sides = sides;
        sum += cost;
    }
    return sum;
}

INLINE bool is_open(const plane *open, int32_t x, int32_t y) {
    return row_bit(plane_row(open, y), x);
}

/* The way along the segment is measured in units in which it is `columns` times `rows` long, so that every crossing is
 * at an exact number. */
static double mean_cost(const bmpway_field *field, axis_walk x, axis_walk y) {
    const plane *open = eikonal_of(field)->open;
    double columns = x.step ? x.length : 1;
    double rows = y.step ? y.length : 1;
    double whole = columns * rows;
    double next_column = x.step ? x.ahead * rows : whole;
    double next_row = y.step ? y.ahead * columns : whole;
    double sum = 0;
    for (double done = 0; is_open(open, x.at, y.at);) {
        double next = MIN(MIN(next_column, next_row), whole);
        sum += *cost_at(&field->graph.costs, (bmpway_point){x.at, y.at}) * (next - done);
        done = next;
        if (done == whole) {
            return sum / whole;
        }
        if (next_column == next_row && !is_open(open, x.at + x.step, y.at) && !is_open(open, x.at, y.at + y.step)) {
            break;
        }
        if (next_column == done) {
            x.at += x.step;
            next_column += rows;
        }
        if (next_row == done) {
            y.at += y.step;
            next_row += columns;
        }
    }
    return INFINITY;
}

double line_cost(const bmpway_field *field, bmpway_vertex from, bmpway_vertex to) {
    axis_walk x = start_axis(from.x, to.x);
    axis_walk y = start_axis(from.y, to.y);
    if (x.is_on_border || y.is_on_border) {
        return border_cost(field, x, y);
    }
    return mean_cost(field, x, y) * vertex_distance(from, to);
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
