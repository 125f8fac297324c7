/* How far along a route each of its points lies. */
#include "route/route.h"
#include "route/segment.h"
#include "wave/field.h"

/* No centre of a cell that a line touches is farther from it than half a diagonal. */
#define GREATEST_OFFSET 0.7072

/* How far along the segment `point` lies, or the segment's length if the point is beside a later one. */
static double distance_along(bmpway_vertex from, bmpway_vertex to, bmpway_vertex point) {
    double length = vertex_distance(from, to);
    double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    double aside = (point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x);
    double behind = MIN(along, 0);
    bool is_beside = sqrt(aside * aside + behind * behind) < GREATEST_OFFSET * length;
    return is_beside ? MIN(MAX(along, 0) / length, length) : length;
}

static void measure_along_line(const bmpway_route *route, double *distances) {
    const bmpway_vertex *from = route->line.items;
    const bmpway_vertex *last = from + route->line.count - 1;
    double before = 0; /* the length of the line up to `from` */
    for (size_t i = 1; i < route->count; i++) {
        double along = 0;
        for (; from < last; from++, along = 0) {
            double length = vertex_distance(from[0], from[1]);
            along = i + 1 < route->count ? distance_along(from[0], from[1], centre_of(route->items[i])) : length;
            if (along < length) {
                break;
            }
            before += length;
        }
        distances[i] = MAX(distances[i - 1], before + along);
    }
}

void bmpway_route_distances(const bmpway_route *route, double *distances) {
    distances[0] = 0;
    if (route->line.count) {
        measure_along_line(route, distances);
        return;
    }
    for (size_t i = 1; i < route->count; i++) {
        distances[i] = distances[i - 1] + vertex_distance(centre_of(route->items[i - 1]), centre_of(route->items[i]));
    }
}

/* A line that was traced on this field has the field's distances beside it. On any other route, the segments between
 * the points are added up. */
void bmpway_route_costs(const bmpway_field *field, const bmpway_route *route, double *costs) {
    size_t last = route->count - 1;
    bool is_traced_line = route->line.count && bmpway_field_distance(field, route->items[last]) == route->length;
    const cost_map *cell_costs = field_check_current(field, NULL) == BMPWAY_OK ? &field->graph.costs : &(cost_map){0};
    costs[0] = 0;
    for (size_t i = 1; i <= last; i++) {
        double cost = is_traced_line ? bmpway_field_distance(field, route->items[i])
                                     : costs[i - 1] + segment_cost(cell_costs, route->items[i - 1], route->items[i]);
        costs[i] = is_traced_line ? MIN(MAX(cost, costs[i - 1]), route->length) : cost;
    }
    for (size_t i = 1; i < last && !is_traced_line; i++) {
        costs[i] *= route->length / costs[last];
    }
    costs[last] = route->length;
}
