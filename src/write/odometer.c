#include "write/odometer.h"

#include "base/geometry.h"

static odometer_method method_for(const bmpway_field *field, const bmpway_route *route, bool is_waypoints) {
    bool has_line = bmpway_route_line_count(route) > 1;
    double length = bmpway_route_length(route);
    if (fabs(length - bmpway_route_walked(route)) <= 1e-9 * length) {
        return has_line ? BY_LINE : BY_POINTS;
    }
    return has_line || is_waypoints || bmpway_field_rules(field).clearance > 0 ? BY_FIELD : BY_STEPS;
}

odometer odometer_for(const bmpway_field *field, const bmpway_route *route, bool is_waypoints) {
    return (odometer){.field = field,
                      .route = route,
                      .points = bmpway_route_points(route),
                      .count = bmpway_route_count(route),
                      .method = method_for(field, route, is_waypoints)};
}

/* The point of the segment from ends[0] to ends[1] that is nearest to `point`. */
static bmpway_vertex nearest_on_segment(const bmpway_vertex *ends, bmpway_vertex point) {
    double dx = ends[1].x - ends[0].x;
    double dy = ends[1].y - ends[0].y;
    double ahead = (point.x - ends[0].x) * dx + (point.y - ends[0].y) * dy;
    double share = ahead <= 0 ? 0 : fmin(ahead / (dx * dx + dy * dy), 1);
    return (bmpway_vertex){ends[0].x + share * dx, ends[0].y + share * dy};
}

static double distance_along_line(odometer *meter, bmpway_vertex point) {
    const bmpway_vertex *ends = bmpway_route_line(meter->route) + meter->segment;
    bmpway_vertex nearest = nearest_on_segment(ends, point);
    for (; meter->segment + 2 < bmpway_route_line_count(meter->route); meter->segment++, ends++) {
        bmpway_vertex next = nearest_on_segment(ends + 1, point);
        if (vertex_distance(next, point) > vertex_distance(nearest, point)) {
            break;
        }
        meter->segment_start += vertex_distance(ends[0], ends[1]);
        nearest = next;
    }
    return meter->segment_start + vertex_distance(ends[0], nearest);
}

static double measure(odometer *meter, bmpway_point before, bmpway_point point) {
    switch (meter->method) {
    case BY_POINTS:
        return meter->distance + vertex_distance(centre_of(before), centre_of(point));
    case BY_LINE:
        return distance_along_line(meter, centre_of(point));
    case BY_STEPS:
        return meter->distance + bmpway_grid_step_length(bmpway_field_grid(meter->field), before, point);
    default:
        return bmpway_route_length(meter->route) * bmpway_field_distance(meter->field, point) /
               bmpway_field_distance(meter->field, meter->points[meter->count - 1]);
    }
}

double odometer_read(odometer *meter, size_t index) {
    double length = bmpway_route_length(meter->route);
    if (index + 1 == meter->count) {
        return length;
    }
    if (index > 0) {
        double measured = measure(meter, meter->points[index - 1], meter->points[index]);
        meter->distance = measured > meter->distance ? MIN(measured, length) : meter->distance;
    }
    return meter->distance;
}
