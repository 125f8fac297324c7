/* Routes as plain text: a comment line for each, and then one "x,y" a line. */
#include "write/routes.h"

static void print_heading(printer *out, const bmpway_map *map, const bmpway_result *result) {
    print_cell(out, "# from ", result->from, "");
    print_cell(out, " to ", result->to, "");
    print_length(out, " width ", result->true_width);
    if (!result->found) {
        print_text(out, " no route");
        if (result->has_closest) {
            print_cell(out, " closest ", result->closest, "");
        }
        return;
    }
    print_length(out, " length ", result->length);
    if (map->resolution > 0) {
        print_length(out, " metres ", result->metres);
    }
    if (result->waypoints) {
        print_length(out, " waypoints ", (double)bmpway_route_count(result->waypoints));
    }
}

static void print_lines(printer *out, const bmpway_route *route) {
    const bmpway_point *points = bmpway_route_points(route);
    const uint64_t *numerals = out->numerals;
    char *at = out->at;
    for (size_t i = 0, count = bmpway_route_count(route); i < count; i++) {
        at = put_cell(printer_room(out, at), numerals, points[i]);
        *at++ = '\n';
    }
    out->at = at;
}

void print_text_routes(printer *out, const bmpway_answer *answer, const bmpway_report_options *options) {
    for (size_t i = 0; i < bmpway_answer_count(answer); i++) {
        print_heading(out, answer->map, bmpway_answer_result(answer, i));
        print_text(out, "\n");
        const bmpway_route *route = listed_route(bmpway_answer_result(answer, i), options);
        if (route) {
            print_lines(out, route);
        }
    }
}
