/* Loading, answering and writing, when any one allocation fails. */
#include "base/fail.h"
#include "base/memory.h"
#include "load/codec/decode.h"
#include "support/allocations.h"
#include "support/rasters.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <bmpway/io.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *map, *from, *to, *picture;
    bmpway_request request;
    const char *costs, *scenario;
} commands[] = {
    {"samples/labirint.png", "0,0", "29,29", "a.png", {.rules = RULES(4, 2, 0), .compare = true}},
    {"samples/labirint.bmp", "top", "29,29", "a.bmp", {.rules = RULES(8, 1, 0), .widest = true}},
    {"samples/labirint.png", "0,0", "29,29", "a.jpg", {.rules = RULES(4, 9, 0)}},
    {"samples/labirint.png", "@samples/points.csv", "farthest", "a.html", {.rules = RULES(8, 1, 0), .smooth = true}},
    {"samples/maze.png", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0), .centre = true}},
    {"samples/floorplan.png", "green", "farthest", "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/warehouse.yaml", "0m,0m", "farthest", "a.png", {.rules = RULES(8, 1, 2)}},
    {"samples/terrain.png", "0,0", "farthest", "a.tga", {.rules = RULES(8, 1, 0)}, "samples/terrain-costs.png"},
    {"samples/labirint.png",
     "0,0",
     "29,29",
     "a.png",
     {.rules = RULES(BMPWAY_MOVES_ANY, 1, 0), .widest = true, .centre = true}},
    {"samples/labirint.png",
     "@samples/points.csv",
     "29,29",
     "a.png",
     {.rules = {BMPWAY_MOVES_ANY, 3, 0, INFINITY, .clearance = 2}, .smooth = true}},
    {"samples/rooms.txt", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/rooms-no-way-out.txt", NULL, NULL, "a.html", {.rules = RULES(4, 1, 0)}},
    {"samples/micromouse.txt", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/grid.txt", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/arena.map", .scenario = "samples/arena.map.scen"},
};

typedef struct {
    bmpway_map *map;
    bmpway_request request;
    bmpway_scenario scenario;
    bmpway_answer *answer;
    FILE *stream;
} holdings;

/* Replaces a map by its unpacked copy. */
static bmpway_status repack(bmpway_map **map, bmpway_error *error) {
    size_t size = bmpway_map_pack(*map, NULL);
    void *bytes = malloc(size);
    if (!bytes) {
        return FAIL_NO_MEMORY(error);
    }
    bmpway_map_pack(*map, bytes);
    bmpway_map_destroy(*map);
    bmpway_status status = bmpway_map_unpack(bytes, size, map, error);
    free(bytes);
    return status;
}

static bmpway_status answer_command(int number, holdings *held, bmpway_error *error) {
    bmpway_load_options options = bmpway_default_load_options();
    options.colours = (uint32_t[]){BMPWAY_GREEN};
    options.colour_count = commands[number].from && !strcmp(commands[number].from, "green");
    options.threshold = commands[number].from && strstr(commands[number].map, ".png") ? 128 : options.threshold;
    TRY(bmpway_map_load(commands[number].map, &options, &held->map, error));
    if (commands[number].costs) {
        TRY(bmpway_map_load_costs(held->map, commands[number].costs, error));
    }
    TRY(repack(&held->map, error));
    if (commands[number].scenario) {
        TRY(bmpway_scenario_load(commands[number].scenario, held->map, &held->scenario, error));
        return bmpway_solve_scenario(held->map, &held->scenario, (bmpway_progress){0}, &held->answer, error);
    }
    if (commands[number].from) {
        TRY(bmpway_places_add(&held->request.from, commands[number].from, error));
        TRY(bmpway_places_add(&held->request.to, commands[number].to, error));
    }
    held->request.snap = held->request.paths = held->request.whole_field = true;
    held->request.most_points = SIZE_MAX;
    return bmpway_solve(held->map, &held->request, &held->answer, error);
}

static bmpway_status write_command(int number, const holdings *held, bmpway_error *error) {
    bmpway_report_options report = {.format = (bmpway_format)(number % 3), .paths = true};
    TRY(bmpway_write_routes(held->answer, &report, held->stream, error));
    if (commands[number].picture) {
        bmpway_picture_options options = bmpway_default_picture_options();
        options.scale = 2;
        options.arrows = number % 2;
        options.contours = number % 3 * 5;
        TRY(bmpway_write_picture(held->answer, &options, commands[number].picture, error));
        TRY(bmpway_show_picture(held->answer, &options, (bmpway_terminal){80, 24, number % 2}, held->stream, error));
        TRY(bmpway_write_array(held->answer, (bmpway_array)(number % 3), number % 2 ? "a.npy" : "a.csv", error));
    }
    return bmpway_write_grid(held->map, "grid.png", error);
}

static bmpway_status run_command(int number, double *outcome, bmpway_error *error) {
    holdings held = {.request = commands[number].request, .stream = fopen("/dev/null", "w")};
    bmpway_status status = answer_command(number, &held, error);
    for (size_t i = 0; status == BMPWAY_OK && i < bmpway_answer_count(held.answer); i++) {
        *outcome += bmpway_answer_result(held.answer, i)->length;
    }
    status = status == BMPWAY_OK ? write_command(number, &held, error) : status;
    fclose(held.stream);
    bmpway_answer_destroy(held.answer);
    bmpway_scenario_clear(&held.scenario);
    bmpway_places_clear(&held.request.from);
    bmpway_places_clear(&held.request.to);
    bmpway_map_destroy(held.map);
    return status;
}

START_TEST(a_whole_command_survives_each_failure) {
    enter_workshop();
    fail_each_allocation(run_command, _i);
    ck_assert_int_eq(count_files(), commands[_i].picture ? 3 : 1);
}
END_TEST

static specimen picture;

/* A threshold spares each specimen the search for a maze, which test_allocation_answers.c covers. */
static bmpway_status load_specimen(int number, double *outcome, bmpway_error *error) {
    bmpway_load_options options = bmpway_default_load_options();
    if (!is_array(&(source){picture.bytes, picture.size})) {
        options.threshold = 128;
        options.outside = BMPWAY_OUTSIDE_ALLOW;
    }
    options.cell = number < 48 ? 1 + number % 5 / 4 : 1;
    bmpway_map *map = NULL;
    TRY(bmpway_map_parse(picture.bytes, picture.size, "specimen", &options, &map, error));
    *outcome = (double)bmpway_grid_row(bmpway_map_grid(map), 0)[0];
    bmpway_map_destroy(map);
    return BMPWAY_OK;
}

START_TEST(each_decoder_survives_each_failure) {
    static raster_values values;
    if (_i < 48) {
        specimen_make(&picture, 7 * _i);
    } else {
        raster_specimen(&picture, 9 * (_i - 48), values);
    }
    fail_each_allocation(load_specimen, _i);
}
END_TEST

SUITE({a_whole_command_survives_each_failure, COUNT_OF(commands)}, {each_decoder_survives_each_failure, 56})
