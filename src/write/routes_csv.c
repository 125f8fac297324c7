/* Routes as one table, with a row for each point. Without coordinates, a route has one row: its end and its length. */
#include "write/routes.h"

#include <math.h>

/* The columns from x on. */
static char *put_row_end(char *at, const printer *out, const bmpway_map *map, bmpway_point cell, double distance) {
    *at++ = ',';
    at = put_cell(at, out->numerals, cell);
    *at++ = ',';
    at = put_length(at, distance);
    if (map->kind == BMPWAY_MAP_ROS) {
        *at++ = ',';
        at = put_position(at, map, cell);
    }
    *at++ = '\n';
    return at;
}

/* Waypoints are no neighbours, but there are none on a map with costs. */
static double stretch_length(const bmpway_map *map, bmpway_point from, bmpway_point to) {
    if (map->costed) {
        return bmpway_grid_step_length(map->costed, from, to);
    }
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    return sqrt(dx * dx + dy * dy);
}

static void print_rows(printer *out, const bmpway_map *map, size_t number, const bmpway_route *route) {
    const bmpway_point *points = bmpway_route_points(route);
    char *at = out->at;
    double distance = 0;
    for (size_t step = 0, count = bmpway_route_count(route); step < count; step++) {
        distance += step ? stretch_length(map, points[step - 1], points[step]) : 0;
        at = put_whole(printer_room(out, at), number);
        *at++ = ',';
        at = put_row_end(put_whole(at, step), out, map, points[step], distance);
    }
    out->at = at;
}

void print_csv_routes(printer *out, const bmpway_answer *answer, const bmpway_report_options *options) {
    print_text(out, "route,step,x,y,distance");
    print_text(out, answer->map->kind == BMPWAY_MAP_ROS ? ",x_m,y_m\n" : "\n");
    for (size_t i = 0; i < bmpway_answer_count(answer); i++) {
        const bmpway_result *result = bmpway_answer_result(answer, i);
        const bmpway_route *route = listed_route(result, options);
        if (route) {
            print_rows(out, answer->map, i, route);
        } else if (!options->paths) {
            char *at = put_text(put_whole(printer_room(out, out->at), i), ",");
            out->at = put_row_end(at, out, answer->map, result->to, result->length);
        }
    }
}
