/* Routes as one table, with a row for each point. Without coordinates, a route has one row: its end and its length. */
#include "write/routes.h"

/* The columns from x on, up to those that only a table of lengths has. */
static char *put_place(char *at, const printer *out, const bmpway_map *map, bmpway_point cell, double distance) {
    *at++ = ',';
    at = put_cell(at, out->numerals, cell);
    *at++ = ',';
    at = put_length(at, distance);
    if (map->kind == BMPWAY_MAP_ROS) {
        *at++ = ',';
        at = put_position(at, map, centre_of(cell));
    }
    return at;
}

static void print_rows(printer *out, const bmpway_map *map, size_t number, const bmpway_route *route,
                       const double *distances) {
    const bmpway_point *points = bmpway_route_points(route);
    char *at = out->at;
    for (size_t step = 0, count = bmpway_route_count(route); step < count; step++) {
        at = put_whole(printer_room(out, at), number);
        *at++ = ',';
        at = put_place(put_whole(at, step), out, map, points[step], distances[step]);
        *at++ = '\n';
    }
    out->at = at;
}

static bool print_route(printer *out, const bmpway_answer *answer, size_t number, const bmpway_route *route,
                        block *memory) {
    double *distances = block_reserve(memory, bmpway_route_count(route), sizeof *distances);
    if (!distances) {
        return false;
    }
    const bmpway_field *field = answer->panels[number % answer->panel_count].field;
    bmpway_rules rules = bmpway_field_rules(field);
    if (measures_costs(answer->map, &rules)) {
        bmpway_route_costs(field, route, distances);
    } else {
        bmpway_route_distances(route, distances);
    }
    print_rows(out, answer->map, number, route, distances);
    return true;
}

static void print_length_row(printer *out, const bmpway_map *map, size_t number, const bmpway_result *result) {
    char *at = put_text(put_whole(printer_room(out, out->at), number), ",");
    at = put_place(at, out, map, result->to, result->length);
    if (map->resolution > 0) {
        at = put_length(put_text(at, ","), result->metres);
    }
    out->at = put_text(at, "\n");
}

void print_csv_routes(printer *out, const bmpway_answer *answer, const bmpway_report_options *options) {
    const bmpway_map *map = answer->map;
    print_text(out, "route,step,x,y,distance");
    print_text(out, map->kind == BMPWAY_MAP_ROS ? ",x_m,y_m" : "");
    print_text(out, map->resolution > 0 && !options->paths ? ",distance_m\n" : "\n");
    block memory = {0};
    for (size_t i = 0; i < bmpway_answer_count(answer) && !out->lacks_memory; i++) {
        const bmpway_result *result = bmpway_answer_result(answer, i);
        const bmpway_route *route = listed_route(result, options);
        if (route) {
            out->lacks_memory = !print_route(out, answer, i, route, &memory);
        } else if (!options->paths) {
            print_length_row(out, map, i, result);
        }
    }
    block_release(&memory);
}
