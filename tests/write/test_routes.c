/* Coordinates in each format, to the letter. */
#include "support/maps.h"
#include "support/requests.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static void expect_report(const bmpway_answer *answer, bmpway_report_options options, const char *wanted) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    EXPECT_OK(bmpway_write_routes(answer, &options, stream, NULL));
    fclose(stream);
    ck_assert_str_eq(text, wanted);
    free(text);
}

static bmpway_seconds fixed_seconds(void *user) {
    (void)user;
    return (bmpway_seconds){0.5, 2, 0.000125};
}

START_TEST(a_route_and_a_missing_one) {
    bmpway_map *map = map_of_grid(grid_from_drawing("..#./#.#."));
    bmpway_request request = request_for("0,0", "1,1 3,0");
    bmpway_answer *answer = answer_for(map, &request);
    expect_report(
        answer, (bmpway_report_options){BMPWAY_FORMAT_TEXT, true},
        "# from 0,0 to 1,1 width 1 length 2\n0,0\n1,0\n1,1\n# from 0,0 to 3,0 width 1 no route closest 1,0\n");
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_CSV, true},
                  "route,step,x,y,distance\n0,0,0,0,0\n0,1,1,0,1\n0,2,1,1,2\n");
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_CSV, false},
                  "route,step,x,y,distance\n0,,1,1,2\n1,,3,0,inf\n");
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_JSON, true, fixed_seconds},
                  "{\"map\": {\"width\": 4, \"height\": 2},\n \"reached\": 3, \"unreached\": 2,\n \"routes\": [\n"
                  "  {\"from\": [0,0], \"to\": [1,1], \"moves\": 4, \"width\": 1, \"found\": true, \"length\": 2, "
                  "\"path\": [[0,0],[1,0],[1,1]]},\n"
                  "  {\"from\": [0,0], \"to\": [3,0], \"moves\": 4, \"width\": 1, \"found\": false, \"length\": null, "
                  "\"closest\": [1,0], \"path\": []}],\n"
                  " \"seconds\": {\"load\": 0.5, \"search\": 2, \"write\": 0.000125}}\n");
    finish_query(map, &request, answer);
}

START_TEST(a_comparison_in_which_nothing_wide_is_reached) {
    bmpway_map *map = map_of_grid(grid_from_drawing("..."));
    bmpway_request request = request_for("0,0", "2,0");
    request.compare = true;
    request.rules.width = 2;
    bmpway_answer *answer = answer_for(map, &request);
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_JSON, false},
                  "{\"map\": {\"width\": 3, \"height\": 1},\n \"reached\": 0, \"unreached\": 3,\n \"routes\": [\n"
                  "  {\"from\": [0,0], \"to\": [2,0], \"moves\": 4, \"width\": 1, \"found\": true, \"length\": 2},\n"
                  "  {\"from\": [0,0], \"to\": [2,0], \"moves\": 4, \"width\": 2, \"found\": false, \"length\": null, "
                  "\"difference\": null, \"closest\": null}]}\n");
    finish_query(map, &request, answer);
}

START_TEST(waypoints_in_the_metres_of_a_ros_map) {
    bmpway_map *map = map_of_grid(grid_from_drawing("...../...../...../....."));
    map->kind = BMPWAY_MAP_ROS;
    map->resolution = 0.5;
    map->origin = (bmpway_position){-1, 10};
    bmpway_request request = request_for("0,0", "1.3m,10.2m");
    request.smooth = true;
    request.rules.moves = 4;
    bmpway_answer *answer = answer_for(map, &request);
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_TEXT, true},
                  "# from 0,0 to 4,3 width 1 length 7 metres 3.5 waypoints 2\n0,0\n4,3\n");
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_CSV, true},
                  "route,step,x,y,distance,x_m,y_m\n0,0,0,0,0,-0.75,11.75\n0,1,4,3,5,1.25,10.25\n");
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_CSV, false},
                  "route,step,x,y,distance,x_m,y_m,distance_m\n0,,4,3,7,1.25,10.25,3.5\n");
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_JSON, false},
                  "{\"map\": {\"width\": 5, \"height\": 4, \"resolution\": 0.5},\n \"reached\": 20, \"unreached\": "
                  "0,\n \"routes\": [\n"
                  "  {\"from\": [0,0], \"to\": [4,3], \"moves\": 4, \"width\": 1, \"width_m\": 0.5, \"found\": true, "
                  "\"length\": 7, \"length_m\": 3.5, "
                  "\"waypoints_length\": 5, \"waypoints_length_m\": 2.5, \"waypoints\": [[0,0],[4,3]], "
                  "\"waypoints_m\": [[-0.75,11.75],[1.25,10.25]]}]}\n");
    finish_query(map, &request, answer);
}

START_TEST(a_line_at_any_angle) {
    bmpway_map *map = map_of_grid(grid_from_drawing(".#./.#./..."));
    map->kind = BMPWAY_MAP_ROS;
    map->resolution = 2;
    bmpway_request request = request_for("0,1", "1,2");
    request.rules.moves = BMPWAY_MOVES_ANY;
    bmpway_answer *answer = answer_for(map, &request);
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_CSV, true},
                  "route,step,x,y,distance,x_m,y_m\n0,0,0,1,0,1,3\n0,1,0,2,0.70710678,1,1\n0,2,1,2,1.41421356,3,1\n");
    expect_report(
        answer, (bmpway_report_options){BMPWAY_FORMAT_JSON, true},
        "{\"map\": {\"width\": 3, \"height\": 3, \"resolution\": 2},\n \"reached\": 7, \"unreached\": 0,\n"
        " \"routes\": [\n  {\"from\": [0,1], \"to\": [1,2], \"moves\": \"any\", \"width\": 1, \"width_m\": 2, "
        "\"found\": true, \"length\": 1.41421356, \"length_m\": 2.82842712, \"line\": [[0,1],[1,2]], "
        "\"line_m\": [[1,3],[3,1]], \"path\": [[0,1],[0,2],[1,2]], \"path_m\": [[1,3],[1,1],[3,1]]}]}\n");
    finish_query(map, &request, answer);
}

START_TEST(the_distance_column_adds_up_costs) {
    bmpway_map *map = map_of_grid(grid_from_drawing("..."));
    EXPECT_OK(bmpway_grid_set_costs(map->grid, (float[]){1, 4, 10}, NULL));
    bmpway_request request = request_for("0,0", "2,0");
    bmpway_answer *answer = answer_for(map, &request);
    expect_report(answer, (bmpway_report_options){BMPWAY_FORMAT_CSV, true},
                  "route,step,x,y,distance\n0,0,0,0,0\n0,1,1,0,2.5\n0,2,2,0,9.5\n");
    finish_query(map, &request, answer);
}

/* The field that stays is the narrow route's, whose wave stops before it gets to the wide one's end. */
START_TEST(the_costs_of_a_clearance_add_up_at_each_width) {
    bmpway_map *map = map_of_grid(grid_from_drawing("#.###/...../....."));
    bmpway_request request = request_for("1,1", "4,1 1,0");
    request.rules.clearance = 2;
    request.widest = true;
    request.whole_field = false;
    bmpway_answer *answer = answer_for(map, &request);
    const bmpway_route *route = bmpway_answer_result(answer, 0)->path;
    const bmpway_point *points = bmpway_route_points(route);
    double costs[15], sum = 0, last_cost = 0;
    bmpway_route_costs(bmpway_answer_field(answer), route, costs);
    for (size_t i = 0; i < bmpway_route_count(route); i++) {
        double room = points[i].x == 1 ? hypot(1, points[i].y) : points[i].y;
        double cost = 1 + 9 * pow(fmax(0, 1 - room / 2), 2);
        sum += i ? (cost + last_cost) / 2 : 0;
        last_cost = cost;
        ck_assert_double_eq_tol(costs[i], sum, 1e-5);
    }
    finish_query(map, &request, answer);
}

SUITE({the_costs_of_a_clearance_add_up_at_each_width}, {a_route_and_a_missing_one},
      {a_comparison_in_which_nothing_wide_is_reached}, {waypoints_in_the_metres_of_a_ros_map}, {a_line_at_any_angle},
      {the_distance_column_adds_up_costs})
