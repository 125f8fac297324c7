/* Maps, answers and tables that never see a file. */
#include "support/maps.h"
#include "support/oracle.h"
#include "support/requests.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static bmpway_map *map_from(bmpway_grid *grid, double resolution) {
    bmpway_load_options options = bmpway_default_load_options();
    options.resolution = resolution;
    bmpway_map *map = NULL;
    EXPECT_OK(bmpway_map_from_grid(grid, &options, &map, NULL));
    bmpway_grid_destroy(grid);
    return map;
}

START_TEST(pixels_of_each_layout_give_one_map) {
    static const char drawing[] = "..#.."
                                  "..#.."
                                  ".....";
    enum { WIDTH = 5, HEIGHT = 3, STRIDE = 23 };
    int32_t channels = (const int32_t[]){1, 3, 4}[_i];
    uint8_t bytes[HEIGHT][STRIDE];
    memset(bytes, 255, sizeof bytes);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        memset(&bytes[i / WIDTH][(ptrdiff_t)i % WIDTH * channels], drawing[i] == '#' ? 0 : 255, MIN(channels, 3));
    }
    bmpway_pixels pixels = {WIDTH, HEIGHT, channels, bytes[0], STRIDE};
    bmpway_map *map = NULL, *refused = NULL;
    EXPECT_OK(bmpway_map_from_pixels(&pixels, NULL, &map, NULL));
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        ck_assert(bmpway_grid_is_free(bmpway_map_grid(map), (bmpway_point){i % WIDTH, i / WIDTH}) ==
                  (drawing[i] == '.'));
    }
    pixels.stride = 4;
    ck_assert_int_eq(bmpway_map_from_pixels(&pixels, NULL, &refused, NULL), BMPWAY_INVALID);
    ck_assert_ptr_null(refused);
    bmpway_map_destroy(map);
}

START_TEST(solving_again_after_edits_is_as_solving_afresh) {
    dice die = dice_from(_i);
    bmpway_map *map = map_from(scattered_grid(&die, 60, 0.1), 0);
    bmpway_point start = some_free_cell(&die, map->grid), target = some_free_cell(&die, map->grid);
    bmpway_request request = bmpway_default_request();
    add_cell(&request.from, start);
    add_cell(&request.to, target);
    bmpway_answer *kept = NULL;
    EXPECT_OK(bmpway_survey(map, &kept, NULL));
    for (int turn = 0; turn < 12; turn++) {
        bmpway_point corner = some_free_cell(&die, map->grid);
        EXPECT_OK(bmpway_map_set_box(map, corner, (bmpway_point){corner.x + 3, corner.y - 2}, roll(&die, 0, 1), NULL));
        bmpway_map_set_cells(map, (bmpway_region){(bmpway_point[]){start, target}, 2}, true);
        request.rules.moves = (const int32_t[]){4, 8, BMPWAY_MOVES_ANY}[turn / 4];
        request.compare = turn % 4 == 3;
        request.rules.width = 1 + request.compare;
        EXPECT_OK(bmpway_solve_again(kept, &request, NULL));
        bmpway_answer *fresh = answer_for(map, &request);
        ck_assert_uint_eq(bmpway_answer_count(kept), bmpway_answer_count(fresh));
        ck_assert_int_eq(bmpway_answer_unreached(kept), bmpway_answer_unreached(fresh));
        for (size_t i = 0; i < bmpway_answer_count(kept); i++) {
            ck_assert(bmpway_answer_result(kept, i)->length == bmpway_answer_result(fresh, i)->length);
        }
        bmpway_answer_destroy(fresh);
    }
    bmpway_map_set_cells(map, (bmpway_region){&start, 1}, false);
    ck_assert_int_eq(bmpway_solve_again(kept, &request, NULL), BMPWAY_BLOCKED);
    ck_assert(!bmpway_answer_count(kept) && !bmpway_answer_field(kept));
    finish_query(map, &request, kept);
}

START_TEST(a_table_is_in_metres_at_any_angle_where_there_is_a_scale) {
    bmpway_map *map = map_from(grid_from_drawing(".....#./.....#./.....#./.....#."), _i * 0.5);
    bmpway_request request = request_for("0,0 4,3 right", "");
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_solve_table(map, &request, &answer, NULL));
    const bmpway_table *table = bmpway_answer_table(answer);
    double apart = _i ? 2.5 : 7;
    const double lengths[] = {0, apart, INFINITY, apart, 0, INFINITY, INFINITY, INFINITY, 0};
    ck_assert(table->rows == 3 && table->columns == 3 && table->in_metres == _i);
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        ck_assert(nearly_equal(table->lengths[i], lengths[i]));
    }
    finish_query(map, &request, answer);
}

START_TEST(a_centred_comparison_has_no_negative_difference) {
    dice die = dice_from(_i);
    bmpway_map *map = map_from(scattered_grid(&die, 40, 0.04), 0);
    bmpway_request request = bmpway_default_request();
    request.compare = request.centre = true;
    request.rules.width = 3;
    for (int i = 0; i < 12; i++) {
        add_cell(i < 4 ? &request.from : &request.to, some_free_cell(&die, map->grid));
    }
    bmpway_answer *answer = answer_for(map, &request);
    for (size_t i = 0; i < bmpway_answer_count(answer); i += 2) {
        const bmpway_result *standard = bmpway_answer_result(answer, i);
        ck_assert(standard->width == 1 && standard->length <= bmpway_answer_result(answer, i + 1)->length);
    }
    finish_query(map, &request, answer);
}

START_TEST(a_scenario_pays_the_maps_costs) {
    bmpway_grid *grid = grid_from_drawing("...");
    EXPECT_OK(bmpway_grid_set_costs(grid, (float[]){2, 4, 8}, NULL));
    bmpway_map *map = map_from(grid, 0);
    bmpway_scenario scenario = {&(bmpway_query){{0, 0}, {2, 0}, 2, 0}, 1};
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_solve_scenario(map, &scenario, (bmpway_progress){0}, &answer, NULL));
    ck_assert_double_eq(bmpway_answer_result(answer, 0)->length, 9);
    bmpway_answer_destroy(answer);
    bmpway_map_destroy(map);
}

START_TEST(an_answer_borrows_a_programs_field) {
    bmpway_map *map = map_from(grid_from_drawing("..#./..#."), 0);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_point base = {0, 0};
    bmpway_field *field = built_field(map->grid, &rules, base);
    bmpway_route *route = NULL;
    EXPECT_OK(bmpway_route_trace(field, (bmpway_point){1, 1}, &route, NULL));
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_answer_from_field(map, field, (bmpway_region){&base, 1}, (const bmpway_route *[]){route}, 1,
                                       &answer, NULL));
    ck_assert(bmpway_answer_result(answer, 0)->length == 2 && bmpway_answer_unreached(answer) == 2);
    bmpway_request request = request_for("3,0", "3,1");
    EXPECT_OK(bmpway_solve_again(answer, &request, NULL));
    ck_assert(bmpway_field_distance(field, base) == 0 && bmpway_route_count(route) == 3);
    bmpway_route_destroy(route);
    bmpway_field_destroy(field);
    finish_query(map, &request, answer);
}

SUITE({pixels_of_each_layout_give_one_map, 3}, {solving_again_after_edits_is_as_solving_afresh, 20},
      {a_table_is_in_metres_at_any_angle_where_there_is_a_scale, 2},
      {a_centred_comparison_has_no_negative_difference, 40}, {a_scenario_pays_the_maps_costs},
      {an_answer_borrows_a_programs_field})
