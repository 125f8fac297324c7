/* A program as the manual of 0.1.0 had them: one header, defaults, and members set by name or by position. It also pins
 * the size of each struct that programs fill in, since compiled programs depend on it. It is both C and C++. */
#include <assert.h>
#include <bmpway/io.h>
#include <math.h>

#define KEEPS_SIZE(type, size) static_assert(sizeof(void *) != 8 || sizeof(type) == (size), #type " changed its size")

KEEPS_SIZE(bmpway_error, 1056);
KEEPS_SIZE(bmpway_rules, 128);
KEEPS_SIZE(bmpway_search, 272);
KEEPS_SIZE(bmpway_hooks, 24);
KEEPS_SIZE(bmpway_progress, 16);
KEEPS_SIZE(bmpway_load_options, 200);
KEEPS_SIZE(bmpway_place, 40);
KEEPS_SIZE(bmpway_places, 24);
KEEPS_SIZE(bmpway_request, 312);
KEEPS_SIZE(bmpway_query, 32);
KEEPS_SIZE(bmpway_scenario, 16);
KEEPS_SIZE(bmpway_picture_options, 144);
KEEPS_SIZE(bmpway_terminal, 12);
KEEPS_SIZE(bmpway_report_options, 88);

static bool finds_in_memory(bmpway_error *error) {
    const uint8_t cells[3][4] = {{1, 1, 1, 1}, {0, 0, 0, 1}, {1, 1, 1, 1}};
    const bmpway_rules rules = {4, 1, 0, INFINITY};
    const bmpway_point from = {0, 0};
    const bmpway_point to = {0, 2};
    bmpway_grid *grid = NULL;
    bmpway_finder *finder = NULL;
    double length = 0;
    bool failed = bmpway_grid_from_bytes(4, 3, &cells[0][0], 4, &grid, error) ||
                  bmpway_finder_create(grid, &rules, &finder, error) ||
                  bmpway_finder_find(finder, from, to, &length, NULL, error);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
    return !failed && length == 8;
}

static bool solves_a_file(const char *picture_path, bmpway_error *error) {
    bmpway_load_options load = bmpway_default_load_options();
    bmpway_request request = bmpway_default_request();
    bmpway_picture_options picture = bmpway_default_picture_options();
    bmpway_report_options report = {.format = BMPWAY_FORMAT_TEXT, .paths = false};
    request.rules.width = 2;
    bmpway_map *map = NULL;
    bmpway_answer *answer = NULL;
    bool failed = bmpway_places_add(&request.from, "0,0", error) || bmpway_places_add(&request.to, "29,29", error) ||
                  bmpway_map_load("samples/labirint.png", &load, &map, error) ||
                  bmpway_solve(map, &request, &answer, error) ||
                  bmpway_write_picture(answer, &picture, picture_path, error) ||
                  bmpway_write_routes(answer, &report, stdout, error);
    bool is_right = !failed && bmpway_answer_result(answer, 0)->length == 124;
    bmpway_answer_destroy(answer);
    bmpway_map_destroy(map);
    bmpway_places_clear(&request.from);
    bmpway_places_clear(&request.to);
    return is_right;
}

int main(int count, char **arguments) {
    bmpway_error error = {BMPWAY_OK, "a length is wrong"};
    if (count != 2 || !finds_in_memory(&error) || !solves_a_file(arguments[1], &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
