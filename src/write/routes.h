/* The formats of coordinates. Each prints a whole answer. */
#ifndef BMPWAY_WRITE_ROUTES_H
#define BMPWAY_WRITE_ROUTES_H

#include "query/answer.h"
#include "write/printer.h"

#include <bmpway/io.h>

void print_text_routes(printer *out, const bmpway_answer *answer, const bmpway_report_options *options);
void print_csv_routes(printer *out, const bmpway_answer *answer, const bmpway_report_options *options);
void print_json_routes(printer *out, const bmpway_answer *answer, const bmpway_report_options *options);

/* For a format with room for one list a route: its waypoints if it has any, else its cells. NULL for no list. */
static inline const bmpway_route *listed_route(const bmpway_result *result, const bmpway_report_options *options) {
    if (!options->paths) {
        return NULL;
    }
    return result->waypoints ? result->waypoints : result->path;
}

/* "x,y" in metres, for a cell of a ROS map. */
static inline char *put_position(char *at, const bmpway_map *map, bmpway_point cell) {
    bmpway_position position = {0, 0};
    bmpway_map_to_world(map, cell, &position);
    at = put_decimal(at, position.x);
    *at++ = ',';
    return put_decimal(at, position.y);
}

#endif
