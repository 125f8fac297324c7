/* The line is made of segments whose real cost has been added up, so it is open, and costs what the field says or very
 * nearly. Each goes to a nearer vertex: the source of a fan, or else the best cell within reach. Where the route
 * curves, a long segment costs more than short ones, so the vertices are closest together where it curves most. */
#include "wave/eikonal/trace.h"

#include "base/line_cells.h"
#include "wave/eikonal/descent.h"
#include "wave/eikonal/labels.h"
#include "wave/eikonal/lines.h"

/* Segments in one line, and the segment that joins their ends, differ in cost by less than this share. */
#define ROUNDING 1e-9

static bmpway_vertex next_vertex(const bmpway_field *field, const int32_t *labels, bmpway_vertex at) {
    bmpway_point cell = cell_of(at);
    if (!is_centre(at)) {
        return after_hop(at, corner_named(eikonal_of(field), cell)->back);
    }
    bmpway_vertex source;
    if (comes_by_fan(field, cell, &source)) {
        return source;
    }
    line_search search = {at, MOST_REACH, cell_distance(field, cell), labels,
                          labels ? labels[cell_index(field, cell)] : 0};
    return centre_of(best_line(field, &search).from);
}

/* Drops every other vertex at most, so that a long straight stretch takes few passes and each is linear. Gives the
 * number that are left. */
static size_t drop_vertices(const bmpway_field *field, bmpway_vertex *line, size_t count) {
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (i + 1 < count) {
            double by_vertex = line_cost(field, line[i - 1], line[i]) + line_cost(field, line[i], line[i + 1]);
            i += line_cost(field, line[i - 1], line[i + 1]) <= by_vertex * (1 + ROUNDING);
        }
        line[kept++] = line[i];
    }
    return kept;
}

/* Adds a vertex to each segment that leans aside. False if there is no memory. */
static bool lean_segments(const bmpway_field *field, traced_route *route) {
    size_t count = route->line.count;
    if (!LIST_RESERVE(&route->line, 2 * count)) {
        return false;
    }
    bmpway_vertex *line = route->line.items;
    const bmpway_vertex *old = memcpy(line + count, line, count * sizeof *line);
    route->line.count = 1;
    for (size_t i = 1; i < count; i++) {
        route->line.count += leans_aside(field, old[i - 1], old[i], &line[route->line.count]);
        line[route->line.count++] = old[i];
    }
    return true;
}

bool trace_over_costs(const bmpway_field *field, bmpway_point reached, traced_route *route) {
    const int32_t *labels = field->bases.count > 1 ? base_labels(field) : NULL;
    bmpway_vertex at = centre_of(reached);
    bool has_memory = (labels || field->bases.count == 1) && LIST_PUSH(&route->line, at);
    while (has_memory && !(is_centre(at) && cell_distance(field, cell_of(at)) == 0)) {
        at = next_vertex(field, labels, at);
        has_memory = LIST_PUSH(&route->line, at);
    }
    for (size_t before = 0; has_memory && route->line.count != before;) {
        before = route->line.count;
        route->line.count = drop_vertices(field, route->line.items, before);
    }
    return has_memory && lean_segments(field, route) &&
           walk_beside_line(eikonal_of(field)->open, route->line.items, route->line.count, &route->cells);
}
