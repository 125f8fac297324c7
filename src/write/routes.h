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

/* "x,y", for a point of the plane. */
static inline char *put_pair(char *at, double x, double y) {
    return put_decimal(put_text(put_decimal(at, x), ","), y);
}

/* The same in metres, on a ROS map. */
static inline char *put_position(char *at, const bmpway_map *map, bmpway_vertex point) {
    bmpway_point cell = {(int32_t)point.x, (int32_t)point.y};
    bmpway_position centre = {0, 0};
    bmpway_map_to_world(map, cell, &centre);
    double across = (point.x - cell.x) * map->resolution;
    double up = (cell.y - point.y) * map->resolution;
    return put_pair(at, centre.x + across * cos(map->yaw) - up * sin(map->yaw),
                    centre.y + across * sin(map->yaw) + up * cos(map->yaw));
}

#endif
