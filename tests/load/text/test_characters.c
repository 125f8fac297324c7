/* Character grids, Moving AI maps and their scenario files. */
#include "base/memory.h"
#include "support/oracle.h"
#include "support/random.h"
#include "support/requests.h"
#include "support/suite.h"
#include "support/texts.h"

#include <stdlib.h>
#include <string.h>

START_TEST(a_grid_is_padded_with_barrier) {
    bmpway_map *map = map_from_file(scratch_saved_as("grid.txt", "  ###\n#S. E#\n\n#.\n", _i));
    ck_assert_int_eq(bmpway_map_kind_of(map), BMPWAY_MAP_CHARACTERS);
    expect_cells(map, "..####/#....#/######/#.####");
    expect_only_cell(bmpway_map_start(map), 1, 1);
    expect_only_cell(bmpway_map_goal(map), 4, 1);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(where_spaces_are_the_floor_short_rows_are_floor) {
    bmpway_map *map = map_from_file(scratch_saved_as("grid.txt", "####\n#S      \n\n# G\n", _i));
    expect_cells(map, "####/#.../..../#...");
    bmpway_map_destroy(map);
}
END_TEST

#define LAKE "type octile\nheight 3\nwidth 5\nmap\n.WwW.\n.WgW.\n..s.t\n"

START_TEST(water_is_walked_from_water_only) {
    static const struct {
        const char *from, *to;
        double length;
    } trips[] = {{"1,1", "3,1", 4}, {"0,0", "2,1", 5}, {"0,0", "1,0", INFINITY}, {"1,0", "0,0", INFINITY}};
    bmpway_map *map = map_from_file(scratch_text("lake.map", LAKE));
    bmpway_request request = request_for(trips[_i].from, trips[_i].to);
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert(bmpway_answer_result(answer, 0)->length == trips[_i].length);
    ck_assert_int_eq(strstr(bmpway_answer_notes(answer), "land into water") != NULL, trips[_i].length == INFINITY);

    bmpway_query query = {request.from.items[0].cell, request.to.items[0].cell};
    bmpway_answer_destroy(answer);
    EXPECT_OK(bmpway_solve_scenario(map, &(bmpway_scenario){&query, 1}, (bmpway_progress){0}, &answer, NULL));
    ck_assert(bmpway_answer_result(answer, 0)->length == trips[_i].length);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(water_of_cost_0_is_a_barrier) {
    bmpway_map *map = map_from_file(scratch_text("lake.map", LAKE));
    EXPECT_OK(bmpway_map_load_costs(map, scratch_text("costs", "P2 5 3 9  2 2 0 2 2  2 2 2 2 2  2 2 2 2 2\n"), NULL));
    bmpway_request request = request_for("1,1", "1,0 3,1");
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert_double_eq(bmpway_answer_result(answer, 0)->length, 2);
    ck_assert(!bmpway_answer_result(answer, 1)->found);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(each_row_of_a_table_goes_by_its_own_start) {
    bmpway_map *map = map_from_file(scratch_text("lake.map", LAKE));
    bmpway_request request = request_for(_i ? "0,0 1,1 0,1" : "1,1 0,0 2,0", _i ? "2,1 3,1" : "3,1 2,1");
    const double lengths[][6] = {{4, INFINITY, INFINITY, 5, 2, INFINITY}, {5, INFINITY, INFINITY, 4, 4, INFINITY}};
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_solve_table(map, &request, &answer, NULL));
    for (size_t i = 0; i < COUNT_OF(lengths[_i]); i++) {
        ck_assert(bmpway_answer_table(answer)->lengths[i] == lengths[_i][i]);
    }
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(starts_on_land_and_in_water_are_refused) {
    bmpway_map *map = map_from_file(scratch_text("lake.map", LAKE));
    bmpway_request request = request_for(_i ? "0,0 1,0" : "1,0 0,0", "");
    bmpway_answer *answer = NULL;
    bmpway_error error;
    expect_refusal(bmpway_solve(map, &request, &answer, &error), &error, BMPWAY_INVALID, "starts of one kind");
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(a_moving_ai_map_comes_back) {
    dice die = dice_from(_i);
    int32_t width = roll(&die, 1, 200);
    char text[1024];
    char drawing[1024] = {0};
    int length = sprintf(
        text, _i % 3 ? "type octile\nheight 4\nwidth %d\nmap\n" : "Type\toctile\nwidth\t%d\nheight 4\nmap\n", width);
    for (int32_t i = 0; i < 4 * (width + 1); i++) {
        int sign = i % (width + 1) == width ? 7 : roll(&die, 0, 6);
        text[length++] = ".GS@OTW\n"[sign];
        drawing[i] = "...####/"[sign];
    }
    text[length] = drawing[strlen(drawing) - 1] = '\0';
    bmpway_map *map = map_from_file(scratch_saved_as("a.map", text, _i % WAYS_OF_SAVING));
    ck_assert_int_eq(bmpway_map_kind_of(map), BMPWAY_MAP_MOVING_AI);
    expect_cells(map, drawing);
    ck_assert_uint_eq(bmpway_map_start(map).count + bmpway_map_goal(map).count, 0);
    bmpway_map_destroy(map);
}
END_TEST

static const bad_text malformed[] = {
    {"###\n#x#\n",
     "line 2: expected # for a barrier, . or a space for a free cell, S, G or E, but found \"x\" in column 2"},
    {"###\n#\t#\n", "a tab in column 2"},
    {"###\n#\xE2\x96\x88#\n", "found \"\xE2\x96\x88\" in column 2"},
    {"type hex\n", "line 1: expected \"type octile\""},
    {"type octile\nheight 1\nheight 1\n", "line 3: expected \"height\" and \"width\""},
    {"type octile\nheight 1\nwidth 2\n..\n", "line 4: expected \"map\""},
    {"type octile\nheight 2\nwidth 2\nmap\n..\n.\n", "line 6: expected a row of 2 cells, but found 1"},
    {"type octile\nheight 2\nwidth 2\nmap\n..\n", "line 5: expected 2 rows"},
    {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "line 6: expected the file to end"},
    {"type octile\nheight 1\nwidth 2\nmap\n.#\n", "line 5: expected one of"},
    {"type octile\nheight 999999\nwidth 999999\nmap\n..\n", "limit"},
};

START_TEST(a_malformed_map_is_refused_by_its_line) {
    expect_no_map(malformed[_i]);
}
END_TEST

static bmpway_status load_scenario(const char *text, int way, bmpway_scenario *scenario, bmpway_error *error) {
    bmpway_map *map = map_from_file(scratch_text("grid.txt", "...\n...\n"));
    bmpway_status status = bmpway_scenario_load(scratch_saved_as("a.scen", text, way), map, scenario, error);
    bmpway_map_destroy(map);
    return status;
}

START_TEST(a_scenario_gives_its_queries) {
    bmpway_scenario scenario;
    EXPECT_OK(load_scenario("version 1.0\n0\tmy maps/a 1.map\t3\t2\t0\t1\t2\t0\t2.41421\n\n7 a 3 2 1 1 1 1 0\n", _i,
                            &scenario, NULL));
    ck_assert_uint_eq(scenario.count, 2);
    bmpway_query first = scenario.queries[0];
    ck_assert(first.from.x == 0 && first.from.y == 1 && first.to.x == 2 && first.to.y == 0 && first.length == 2.41421);
    bmpway_scenario_clear(&scenario);
}
END_TEST

START_TEST(the_tolerance_follows_the_files_rounding) {
    static const struct {
        const char *text;
        double last_places[2];
    } files[] = {
        {"version 1\n0 a 3 2 0 0 1 1 2.83\n0 a 3 2 0 0 1 1 244.9\n", {0.01, 0.01}},
        {"version 1\n0 a 3 2 0 0 1 1 2.82843\n0 a 3 2 0 0 1 1 1005.7\n", {1e-5, 0.01}},
        {"version 1\n0 a 3 2 0 0 1 1 4\n0 a 3 2 0 0 1 1 39.80230712\n", {1e-8, 1e-8}},
    };
    bmpway_scenario scenario;
    EXPECT_OK(load_scenario(files[_i].text, 0, &scenario, NULL));
    for (size_t i = 0; i < 2; i++) {
        const bmpway_query *query = &scenario.queries[i];
        ck_assert_double_eq_tol(query->tolerance, files[_i].last_places[i] / 2 + 1e-6 * query->length, 1e-12);
    }
    bmpway_scenario_clear(&scenario);
}
END_TEST

static const bad_text bad_scenarios[] = {
    {"type octile\n", "line 1: expected a scenario file's \"version 1\""},
    {"version 1\n", "at least one query"},
    {"version 1\n0 a 3 2 0 0 1 1 1\n0 a 3 2 0 0 1 1\n", "line 3: expected \"bucket map"},
    {"version 1\n0 a 3 2 0 -1 1 1 1\n", "line 2: expected \"bucket map"},
    {"version 1\n0 a 2 3 0 0 1 1 1\n", "line 2: this query is for a map of 2x3, not 3x2"},
    {"version 1\n0 a 3 2 0 0 1 2 1\n", "line 2: expected both ends within 0,0 to 2,1"},
};

START_TEST(a_malformed_scenario_is_refused_by_its_line) {
    bmpway_scenario scenario;
    bmpway_error error;
    expect_refusal(load_scenario(bad_scenarios[_i].text, 0, &scenario, &error), &error, BMPWAY_BAD_INPUT,
                   bad_scenarios[_i].words);
    ck_assert(!scenario.queries && !scenario.count);
}
END_TEST

START_TEST(the_sample_scenario_has_the_shortest_lengths) {
    bmpway_map *map = map_from_file("samples/arena.map");
    const bmpway_grid *grid = bmpway_map_grid(map);
    bmpway_scenario scenario;
    EXPECT_OK(bmpway_scenario_load("samples/arena.map.scen", map, &scenario, NULL));
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = 8;
    for (const bmpway_query *query = scenario.queries; query < scenario.queries + scenario.count; query++) {
        double *distances = oracle_distances(grid, &rules, &query->from, 1);
        ck_assert_double_eq_tol(distances[query->to.y * bmpway_grid_width(grid) + query->to.x], query->length,
                                query->tolerance);
        free(distances);
    }
    bmpway_scenario_clear(&scenario);
    bmpway_map_destroy(map);
}
END_TEST

SUITE({a_grid_is_padded_with_barrier, WAYS_OF_SAVING},
      {where_spaces_are_the_floor_short_rows_are_floor, WAYS_OF_SAVING}, {water_is_walked_from_water_only, 4},
      {water_of_cost_0_is_a_barrier}, {each_row_of_a_table_goes_by_its_own_start, 2},
      {starts_on_land_and_in_water_are_refused, 2}, {a_moving_ai_map_comes_back, 24},
      {a_malformed_map_is_refused_by_its_line, COUNT_OF(malformed)}, {a_scenario_gives_its_queries, WAYS_OF_SAVING},
      {the_tolerance_follows_the_files_rounding, 3},
      {a_malformed_scenario_is_refused_by_its_line, COUNT_OF(bad_scenarios)},
      {the_sample_scenario_has_the_shortest_lengths})
