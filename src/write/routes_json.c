/* An answer as one JSON object, with a line for each route. */
#include "write/routes.h"

#include <math.h>

static void print_key(printer *out, const char *key, const char *suffix) {
    print_text(out, ", \"");
    print_text(out, key);
    print_text(out, suffix);
    print_text(out, "\": ");
}

/* JSON has no infinity. */
static void print_number(printer *out, const char *key, const char *suffix, double value) {
    print_key(out, key, suffix);
    if (isfinite(value)) {
        print_length(out, "", value);
    } else {
        print_text(out, "null");
    }
}

/* The cells of a route, or their positions in `world` if that is not NULL. */
static void print_points(printer *out, const bmpway_route *route, const bmpway_map *world) {
    const bmpway_point *points = route ? bmpway_route_points(route) : NULL;
    const uint64_t *numerals = out->numerals;
    char *at = put_text(out->at, "[");
    for (size_t i = 0, count = route ? bmpway_route_count(route) : 0; i < count; i++) {
        at = printer_room(out, at);
        at = i ? put_text(at, ",[") : put_text(at, "[");
        at = world ? put_position(at, world, centre_of(points[i])) : put_cell(at, numerals, points[i]);
        *at++ = ']';
    }
    out->at = put_text(at, "]");
}

/* The same for the ends and bends of its line. */
static void print_line(printer *out, const bmpway_route *route, const bmpway_map *world) {
    const bmpway_vertex *line = route ? bmpway_route_line(route) : NULL;
    print_text(out, "[");
    for (size_t i = 0, count = route ? bmpway_route_line_count(route) : 0; i < count; i++) {
        print_text(out, i ? ",[" : "[");
        char *at = world ? put_position(out->at, world, line[i]) : put_pair(out->at, line[i].x, line[i].y);
        out->at = put_text(at, "]");
    }
    print_text(out, "]");
}

typedef void list_printer(printer *out, const bmpway_route *route, const bmpway_map *world);

static void print_list(printer *out, const char *key, list_printer *print, const bmpway_route *route,
                       const bmpway_map *map) {
    print_key(out, key, "");
    print(out, route, NULL);
    if (map->kind == BMPWAY_MAP_ROS) {
        print_key(out, key, "_m");
        print(out, route, map);
    }
}

static void print_lengths(printer *out, const char *key, double length, double metres, const bmpway_map *map) {
    print_number(out, key, "", length);
    if (map->resolution > 0) {
        print_number(out, key, "_m", metres);
    }
}

/* `standard` is the result that this one is compared with, or NULL. */
static void print_result(printer *out, const bmpway_map *map, const bmpway_result *result,
                         const bmpway_result *standard, bool paths) {
    print_cell(out, "{\"from\": [", result->from, "]");
    print_cell(out, ", \"to\": [", result->to, "]");
    print_key(out, "moves", "");
    print_text(out, result->moves == BMPWAY_MOVES_ANY ? "\"any\"" : result->moves == 8 ? "8" : "4");
    print_lengths(out, "width", result->true_width, result->true_width * map->resolution, map);
    print_text(out, result->found ? ", \"found\": true" : ", \"found\": false");
    print_lengths(out, "length", result->length, result->metres, map);
    if (standard) {
        print_lengths(out, "difference", result->length - standard->length, result->metres - standard->metres, map);
    }
    if (!isnan(result->clearance)) {
        print_lengths(out, "clearance", result->clearance, result->clearance * map->resolution, map);
    }
    if (result->has_closest) {
        print_cell(out, ", \"closest\": [", result->closest, "]");
    } else if (!result->found) {
        print_text(out, ", \"closest\": null");
    }
    if (result->waypoints) {
        double length = bmpway_route_length(result->waypoints);
        print_lengths(out, "waypoints_length", length, bmpway_route_walked(result->waypoints) * map->resolution, map);
        print_list(out, "waypoints", print_points, result->waypoints, map);
    }
    if (paths && result->moves == BMPWAY_MOVES_ANY) {
        print_list(out, "line", print_line, result->path, map);
    }
    if (paths) {
        print_list(out, "path", print_points, result->path, map);
    }
    print_text(out, "}");
}

static void print_seconds(printer *out, const bmpway_report_options *options) {
    printer_flush(out);
    bmpway_seconds seconds = options->seconds(options->user);
    print_text(out, ",\n \"seconds\": {\"load\": ");
    out->at = put_text(put_decimal(out->at, seconds.load), ", \"search\": ");
    out->at = put_text(put_decimal(out->at, seconds.search), ", \"write\": ");
    out->at = put_text(put_decimal(out->at, seconds.write), "}");
}

void print_json_routes(printer *out, const bmpway_answer *answer, const bmpway_report_options *options) {
    const bmpway_map *map = answer->map;
    const bmpway_field *field = bmpway_answer_field(answer);
    print_length(out, "{\"map\": {\"width\": ", bmpway_grid_width(map->grid));
    print_number(out, "height", "", bmpway_grid_height(map->grid));
    if (map->resolution > 0) {
        print_number(out, "resolution", "", map->resolution);
    }
    print_length(out, "},\n \"reached\": ", field ? (double)bmpway_field_reached_count(field) : 0);
    int64_t unreached = bmpway_answer_unreached(answer);
    if (unreached >= 0) {
        print_number(out, "unreached", "", (double)unreached);
    }
    print_text(out, ",\n \"routes\": [");
    for (size_t i = 0; i < bmpway_answer_count(answer); i++) {
        const bmpway_result *result = bmpway_answer_result(answer, i);
        const bmpway_result *standard = &answer->panels[STANDARD_PANEL].results[result->target];
        print_text(out, i ? ",\n  " : "\n  ");
        print_result(out, map, result, result != standard ? standard : NULL, options->paths);
    }
    print_text(out, "]");
    if (options->seconds) {
        print_seconds(out, options);
    }
    print_text(out, "}\n");
}
