/* Places, the map's own ends, and what the user is told when they will not do. */
#include "support/maps.h"
#include "support/requests.h"
#include "support/suite.h"
#include "support/texts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char ROOMS[] = "..#..../"
                            "..#..../"
                            "......./"
                            "#######/"
                            "#...###";

static void expect_ends(const bmpway_answer *answer, size_t index, const char *ends) {
    const bmpway_result *result = bmpway_answer_result(answer, index);
    char text[64];
    snprintf(text, sizeof text, "%d,%d %d,%d %g", result->from.x, result->from.y, result->to.x, result->to.y,
             result->length);
    ck_assert_str_eq(text, ends);
}

static void expect_note(const bmpway_answer *answer, const char *words) {
    EXPECT(strstr(bmpway_answer_notes(answer), words), "no '%s' in: %s", words, bmpway_answer_notes(answer));
}

static const struct {
    const char *from, *to;
    const char *words;
    bmpway_status status;
    bmpway_setting setting;
} refusals[] = {
    {"2,0", "0,0", "the start 2,0 is a barrier; the nearest free cell is 1,0", BMPWAY_BLOCKED, BMPWAY_SETTING_SNAP},
    {"0,0", "7,0", "the target 7,0 is outside the 7x5 map", BMPWAY_OUTSIDE, BMPWAY_SETTING_SNAP},
    {"0,0", "0,-1", "snapping moves it", BMPWAY_OUTSIDE, BMPWAY_SETTING_SNAP},
    {"2,0", "0,3", "invert them", BMPWAY_BLOCKED, BMPWAY_SETTING_INVERT},
    {"farthest", "0,0", "only be a target", BMPWAY_INVALID},
    {"0,0", "1m,2m", "ROS map", BMPWAY_INVALID},
    {"0,0", "blue", "nothing on the map is blue", BMPWAY_INVALID},
    {"#12ab00", "", "#12ab00", BMPWAY_INVALID},
    {"", "", "give the ends", BMPWAY_INVALID, BMPWAY_SETTING_ENDS},
    {"", "0,0", "give the ends", BMPWAY_INVALID, BMPWAY_SETTING_ENDS},
};

START_TEST(a_bad_place_is_refused_with_its_fix) {
    bmpway_map *map = map_of_grid(grid_from_drawing(ROOMS));
    bmpway_request request = request_for(refusals[_i].from, refusals[_i].to);
    bmpway_answer *answer = NULL;
    bmpway_error error;
    expect_refusal(bmpway_solve(map, &request, &answer, &error), &error, refusals[_i].status, refusals[_i].words);
    ck_assert_int_eq(error.setting, refusals[_i].setting);
    ck_assert_ptr_null(answer);
    finish_query(map, &request, answer);
}

START_TEST(snapping_moves_points_and_says_so) {
    bmpway_map *map = map_of_grid(grid_from_drawing(ROOMS));
    bmpway_request request = request_for("2,0", "900,2 -5,0 -6,0 -7,0");
    request.snap = true;
    bmpway_answer *answer = answer_for(map, &request);
    expect_ends(answer, 0, "1,0 6,2 7");
    expect_note(answer, "moved the start 2,0 to the free cell 1,0");
    expect_note(answer, "moved 2 more");
    finish_query(map, &request, answer);
}

/* 2,1 is nearer to the room on the right than to any cell of its own side that has room. */
START_TEST(snapping_finds_room_on_the_points_own_side) {
    bmpway_map *map = map_of_grid(grid_from_drawing("##.#.../##.#.../##.#.../##.#.../......./......."));
    bmpway_request request = request_for("2,1", "5,5");
    request.snap = true;
    request.rules.width = 2;
    request.compare = _i;
    bmpway_answer *answer = answer_for(map, &request);
    expect_ends(answer, 0, _i ? "2,1 5,5 7" : "2,4 5,5 4");
    finish_query(map, &request, answer);
}

START_TEST(a_route_between_regions_joins_their_nearest_cells) {
    bmpway_map *map = map_of_grid(grid_from_drawing(ROOMS));
    bmpway_request request = request_for("left", "right bottom");
    bmpway_answer *answer = answer_for(map, &request);
    expect_ends(answer, 0, "0,2 6,2 6");
    expect_ends(answer, 1, "0,2 1,4 inf");
    expect_only_cell((bmpway_region){&bmpway_answer_result(answer, 1)->closest, 1}, 1, 2);
    finish_query(map, &request, answer);
}

static const struct {
    bmpway_map_kind kind;
    const char *from, *to, *ends;
} own_ends[] = {
    {BMPWAY_MAP_CHARACTERS, "", "", "1,1 4,1 3"},    {BMPWAY_MAP_CHARACTERS, "3,1", "", "3,1 4,1 1"},
    {BMPWAY_MAP_CHARACTERS, "", "2,1", "1,1 2,1 1"}, {BMPWAY_MAP_PICTURE, "", "", "1,1 4,1 3"},
    {BMPWAY_MAP_PICTURE, "", "2,1", "1,1 2,1 1"},    {BMPWAY_MAP_PICTURE, "3,1", "", NULL},
};

START_TEST(the_maps_own_ends_fill_in) {
    bmpway_map *map = map_from_file(scratch_text("map", "######\n#S..G#\n######\n"));
    map->kind = own_ends[_i].kind;
    bmpway_request request = request_for(own_ends[_i].from, own_ends[_i].to);
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert_uint_eq(bmpway_answer_count(answer), own_ends[_i].ends != NULL);
    if (own_ends[_i].ends) {
        expect_ends(answer, 0, own_ends[_i].ends);
    }
    finish_query(map, &request, answer);
}

static const struct {
    const char *from, *to;
    bmpway_rules rules;
    const char *words;
    bmpway_setting setting;
} missing_routes[] = {
    {"0,0", "2,4", {4, 1, 0, INFINITY}, "what was taken for barrier", BMPWAY_SETTING_SAVE_GRID},
    {"0,0", "6,0", {4, 1, 0, 5}, "the greatest distance", BMPWAY_SETTING_MAX_DISTANCE},
    {"0,0", "6,0", {4, 2, 0, INFINITY}, "the widest", BMPWAY_SETTING_WIDEST},
    {"0,0", "6,0", {4, 1, 1, INFINITY}, "a smaller radius", BMPWAY_SETTING_RADIUS},
    {"0,0", "6,0", {4, 3, 0, INFINITY}, "width 3 does not fit at the start 0,0; the nearest cell where it does is 3,0"},
    {"6,0",
     "3,0",
     {4, 1, 1, INFINITY},
     "radius 1 does not fit at the target 3,0; the nearest cell where it does is 4,0"},
    {"0,0", "farthest", {4, 9, 0, INFINITY}, "or anywhere on the map"},
};

START_TEST(a_missing_route_is_explained) {
    bmpway_map *map = map_of_grid(grid_from_drawing(ROOMS));
    bmpway_request request = request_for(missing_routes[_i].from, missing_routes[_i].to);
    request.rules = missing_routes[_i].rules;
    map->looks_inverted = _i == 0;
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert(!bmpway_answer_result(answer, 0)->found);
    expect_note(answer, missing_routes[_i].words);
    ck_assert_int_eq(bmpway_answer_note_setting(answer, 0), missing_routes[_i].setting);
    ck_assert_int_eq(strstr(bmpway_answer_notes(answer), "invert") != NULL, map->looks_inverted);
    finish_query(map, &request, answer);
}

START_TEST(with_costs_the_metres_are_those_walked) {
    bmpway_map *map = map_of_grid(grid_from_drawing("..../...."));
    EXPECT_OK(bmpway_grid_set_costs(map->grid, (float[]){2, 0, 50, 2, 2, 2, 2, 2}, NULL));
    map->resolution = 0.5;
    bmpway_request request = request_for("0,0", "3,0");
    request.rules.moves = 4;
    request.paths = _i;
    bmpway_answer *answer = answer_for(map, &request);
    expect_ends(answer, 0, "0,0 3,0 10");
    ck_assert_double_eq(bmpway_answer_result(answer, 0)->metres, 2.5);
    finish_query(map, &request, answer);
}

START_TEST(a_scenario_is_held_against_its_own_lengths) {
    bmpway_map *map = map_of_grid(grid_from_drawing(ROOMS));
    bmpway_query rows[] = {
        {{0, 0}, {1, 1}, 1.41, 0.005}, {{0, 0}, {2, 4}, 0, 0.5}, {{0, 0}, {0, 2}, 3, 0.5}, {{2, 0}, {0, 0}, 2, 0.5}};
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_solve_scenario(map, &(bmpway_scenario){rows, 4}, (bmpway_progress){0}, &answer, NULL));
    expect_ends(answer, 0, "0,0 1,1 1.41421");
    expect_ends(answer, 3, "2,0 0,0 inf");
    expect_note(answer, "2 of 4 lengths agree");
    expect_note(answer, "from 0,0 to 0,2: 2 here, and 3 in the file");
    bmpway_answer_destroy(answer);
    bmpway_map_destroy(map);
}

START_TEST(a_table_names_the_places_where_the_body_does_not_fit) {
    bmpway_map *map = map_of_grid(grid_from_drawing("#.....#"));
    bmpway_request request = request_for("1,0 3,0", "1,0 5,0");
    request.rules.radius = 1;
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_solve_table(map, &request, &answer, NULL));
    ck_assert_str_eq(bmpway_answer_notes(answer),
                     "a body of radius 1 does not fit at the start 1,0; the nearest cell where it does is 2,0\n"
                     "a body of radius 1 does not fit at the target 5,0; the nearest cell where it does is 4,0\n");
    finish_query(map, &request, answer);
}

/* A square hall with a door at the top, and its outside closed. */
static bmpway_map *hall_map(void) {
    enum { SIDE = 40, HEADER = sizeof "P5 40 40 255\n" - 1 };
    uint8_t picture[HEADER + SIDE * SIDE] = "P5 40 40 255\n";
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        bool is_wall = MAX(abs(x - 20), abs(y - 20)) == 12 && !(y == 8 && abs(x - 20) < 4);
        picture[HEADER + i] = is_wall ? 0 : 255;
    }
    bmpway_load_options options = bmpway_default_load_options();
    options.outside = BMPWAY_OUTSIDE_BLOCK;
    bmpway_map *map = NULL;
    EXPECT_OK(bmpway_map_parse(picture, sizeof picture, "hall.pgm", &options, &map, NULL));
    return map;
}

START_TEST(the_farthest_cell_is_not_in_a_closed_outside) {
    bmpway_map *map = hall_map();
    bmpway_request request = request_for("38,38", "farthest");
    bmpway_answer *answer = answer_for(map, &request);
    expect_ends(answer, 0, "38,38 9,31 84");
    finish_query(map, &request, answer);
}

START_TEST(a_closed_outside_takes_no_clearance_from_a_doorway) {
    bmpway_map *map = hall_map();
    bmpway_request request = request_for("20,8", "20,20");
    request.rules.clearance = 4;
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert_ptr_nonnull(strstr(bmpway_answer_notes(answer), "outside"));
    ck_assert_double_eq(bmpway_answer_result(answer, 0)->length, 12);
    ck_assert_double_eq(bmpway_answer_result(answer, 0)->clearance, 4);
    finish_query(map, &request, answer);
}

SUITE({the_farthest_cell_is_not_in_a_closed_outside}, {a_closed_outside_takes_no_clearance_from_a_doorway},
      {a_table_names_the_places_where_the_body_does_not_fit}, {a_bad_place_is_refused_with_its_fix, COUNT_OF(refusals)},
      {snapping_moves_points_and_says_so}, {snapping_finds_room_on_the_points_own_side, 2},
      {a_route_between_regions_joins_their_nearest_cells}, {the_maps_own_ends_fill_in, COUNT_OF(own_ends)},
      {a_missing_route_is_explained, COUNT_OF(missing_routes)}, {with_costs_the_metres_are_those_walked, 2},
      {a_scenario_is_held_against_its_own_lengths})
