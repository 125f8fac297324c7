/* A field that is built again after edits, against a fresh one. */
#include "support/maps.h"
#include "support/suite.h"
#include "wave/field.h"

#include <stdlib.h>

enum { LARGEST = 200, MOST_BASES = 5, EDITS = 25 };

typedef struct {
    dice die;
    bmpway_grid *grid;
    bmpway_field *field;
    bmpway_point bases[MOST_BASES];
    bmpway_search search;
    bool has_doors;
} game;

static void game_start(game *test, int seed) {
    *test = (game){.die = dice_from(seed), .search = bmpway_default_search()};
    dice *die = &test->die;
    bmpway_rules *rules = &test->search.rules;
    int kind = roll(die, 0, 5);
    test->has_doors = kind < 2;
    test->grid = kind == 0   ? serpentine_grid(roll(die, 100, LARGEST), roll(die, 2, 40))
                 : kind == 2 ? maze_grid(die, LARGEST, 0.01 * roll(die, 0, 3))
                             : scattered_grid(die, LARGEST, kind == 3 ? 0.01 : 0.09 * roll(die, 0, 4));
    if (kind == 1) {
        close_some_doors(die, test->grid, 0.3);
    }
    rules->moves = seed % 2 ? 8 : 4;
    rules->cut_corners = seed % 10 == 1 && !test->has_doors;
    rules->radius = kind == 3 ? 0.9 * roll(die, 0, 4) : 0;
    rules->max_distance = seed % 7 ? INFINITY : (double)roll(die, 0, 300);
    if (seed % 3 == 0) {
        give_costs(die, test->grid, 9, 0.7F);
    }
    test->search.bases = test->bases;
    test->search.base_count = roll(die, 0, 1) ? 1 : MOST_BASES;
    for (size_t i = 0; i < test->search.base_count; i++) {
        test->bases[i] = some_free_cell(die, test->grid);
    }
    EXPECT_OK(bmpway_field_create(test->grid, &test->field, NULL));
    test->field->level = (vector_level)roll(die, VECTOR_PORTABLE, best_vector_level());
}

static void game_end(game *test) {
    bmpway_field_destroy(test->field);
    bmpway_grid_destroy(test->grid);
}

/* A cell off the map is refused, and changes nothing. */
static void edit_cell(game *test, bmpway_point cell, int kind, bool opens) {
    if (kind == 0) {
        (opens ? bmpway_field_include : bmpway_field_exclude)(test->field, cell, NULL);
    } else if (kind <= 2 && test->has_doors) {
        bmpway_grid_set_door(test->grid, cell, (bmpway_direction)roll(&test->die, 0, 3), opens, NULL);
    } else if (kind <= 3 && bmpway_grid_has_costs(test->grid)) {
        bmpway_grid_set_cost(test->grid, cell, (opens ? 0.3F : 11) * (float)roll(&test->die, 0, 3), NULL);
    } else {
        bmpway_grid_set_free(test->grid, cell, opens, NULL);
    }
}

static void edit_square(game *test, bmpway_point corner) {
    int side = roll(&test->die, 1, 6);
    int kind = roll(&test->die, 0, 5);
    bool opens = roll(&test->die, 0, 1);
    for (int i = 0; i < side * side; i++) {
        edit_cell(test, (bmpway_point){corner.x + i % side, corner.y + i / side}, kind, opens);
    }
    for (size_t i = 0; i < test->search.base_count; i++) {
        bmpway_grid_set_free(test->grid, test->bases[i], true, NULL);
    }
}

static bmpway_field *fresh_field(const game *test) {
    bmpway_field *fresh = NULL;
    EXPECT_OK(bmpway_field_create(test->grid, &fresh, NULL));
    for (bmpway_point cell = {0, 0}; cell.y < bmpway_grid_height(test->grid); cell.y++) {
        for (cell.x = 0; test->field->has_exclusions && cell.x < bmpway_grid_width(test->grid); cell.x++) {
            if (bmpway_field_is_excluded(test->field, cell)) {
                EXPECT_OK(bmpway_field_exclude(fresh, cell, NULL));
            }
        }
    }
    EXPECT_OK(bmpway_field_build(fresh, &test->search, NULL));
    return fresh;
}

static void expect_same_row(const bmpway_field *fields[2], int32_t y) {
    double distances[2][LARGEST + 1];
    uint8_t directions[2][LARGEST + 1];
    for (int i = 0; i < 2; i++) {
        bmpway_field_distance_row(fields[i], y, distances[i]);
        bmpway_field_direction_row(fields[i], y, directions[i]);
    }
    for (int32_t x = 0; x < bmpway_grid_width(fields[0]->grid); x++) {
        bmpway_point cell = {x, y};
        EXPECT(distances[0][x] == distances[1][x], "%d,%d is %g, not %g", x, y, distances[0][x], distances[1][x]);
        EXPECT(directions[0][x] == directions[1][x], "the direction of %d,%d differs", x, y);
        EXPECT(plane_get(&fields[0]->reached, cell) == (distances[1][x] < INFINITY), "%d,%d is miscounted", x, y);
        EXPECT(bmpway_field_fits(fields[0], cell) == bmpway_field_fits(fields[1], cell), "%d,%d fits wrongly", x, y);
    }
}

static void expect_as_if_fresh(game *test) {
    EXPECT_OK(bmpway_field_build(test->field, &test->search, NULL));
    bmpway_field *fresh = fresh_field(test);
    for (int32_t y = 0; y < bmpway_grid_height(test->grid); y++) {
        expect_same_row((const bmpway_field *[]){test->field, fresh}, y);
    }
    bmpway_point farthest[2];
    EXPECT(bmpway_field_reached_count(test->field) == bmpway_field_reached_count(fresh), "the counts differ");
    EXPECT(bmpway_field_is_whole(test->field), "the field is not whole");
    if (bmpway_field_farthest(test->field, &farthest[0]) && bmpway_field_farthest(fresh, &farthest[1])) {
        EXPECT(is_same_cell(farthest[0], farthest[1]), "the farthest cells differ");
    }
    bmpway_field_destroy(fresh);
}

START_TEST(a_repair_gives_what_a_fresh_build_gives) {
    game test;
    game_start(&test, _i);
    bmpway_point corner = {0, 0};
    for (int turn = 0; turn < EDITS; turn++) {
        expect_as_if_fresh(&test);
        if (turn % 2) {
            test.field->visits = INT32_MAX; /* so that the repair does not give way */
        }
        for (int squares = roll(&test.die, 1, 2); squares > 0; squares--) {
            corner = roll(&test.die, 0, 1) ? corner : some_free_cell(&test.die, test.grid);
            edit_square(&test, corner);
        }
    }
    game_end(&test);
}
END_TEST

/* At some length, the far end of the door is 255 steps from the base, and so by its low byte one step nearer. */
START_TEST(a_door_that_opens_beside_the_base_is_taken_at_any_distance) {
    for (int32_t length = 120; length < 140; length++) {
        game test = {.grid = serpentine_grid(length, 4), .search = {bmpway_default_rules(), test.bases, 1}};
        test.field = built_field(test.grid, &test.search.rules, test.bases[0]);
        EXPECT_OK(bmpway_grid_set_door(test.grid, test.bases[0], BMPWAY_SOUTH, true, NULL));
        test.field->visits = INT32_MAX;
        expect_as_if_fresh(&test);
        game_end(&test);
    }
}
END_TEST

START_TEST(a_width_or_a_clearance_follows_edits_too) {
    game test;
    game_start(&test, 1000 + _i);
    if (!test.has_doors) {
        test.search.rules.width = _i % 2 ? 1 : 2;
        test.search.rules.clearance = _i % 2 ? 3 : 0;
    }
    for (int turn = 0; turn < 4; turn++) {
        expect_as_if_fresh(&test);
        edit_square(&test, some_free_cell(&test.die, test.grid));
    }
    game_end(&test);
}
END_TEST

/* A whole build would set the count of visits anew. */
START_TEST(a_small_edit_is_repaired_and_a_far_reaching_one_gives_way) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(300, 300, &grid, NULL));
    bmpway_search search = {{_i ? 8 : 4, 1, 0, INFINITY}, &(bmpway_point){0, 0}, 1};
    bmpway_field *field = built_field(grid, &search.rules, search.bases[0]);
    int64_t visits = ++field->visits;
    EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){200, 100}, false, NULL));
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    ck_assert(field->visits == visits && bmpway_field_reached_count(field) == 300 * 300 - 1);
    visits = field->visits = 100;
    EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){1, 0}, false, NULL));
    EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){0, 1}, false, NULL));
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    ck_assert(field->visits < visits && bmpway_field_reached_count(field) == 1);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_field_whose_grid_has_changed_gives_no_route_until_it_is_built_again) {
    bmpway_grid *grid = grid_from_drawing("..../....");
    EXPECT_OK(bmpway_grid_set_cost(grid, (bmpway_point){0, 1}, 2, NULL));
    bmpway_search search = {bmpway_default_rules(), &(bmpway_point){0, 0}, 1};
    bmpway_field *field = built_field(grid, &search.rules, search.bases[0]);
    bmpway_point middle = {1, 0};
    bmpway_point target = {3, 0};
    bmpway_route *route = NULL;
    bmpway_route *other = NULL;
    EXPECT_OK(bmpway_grid_set_free(grid, middle, true, NULL));
    EXPECT_OK(bmpway_route_trace(field, target, &route, NULL));
    EXPECT_OK(_i == 0   ? bmpway_grid_set_free(grid, middle, false, NULL)
              : _i == 1 ? bmpway_grid_set_cost(grid, middle, 9, NULL)
                        : bmpway_grid_set_costs(grid, NULL, NULL));
    ck_assert_int_eq(bmpway_route_trace(field, target, &other, NULL), BMPWAY_INVALID);
    ck_assert_int_eq(bmpway_route_centre(field, route, &other, NULL), BMPWAY_INVALID);
    ck_assert_int_eq(bmpway_route_smooth(field, route, &other, NULL), BMPWAY_INVALID);
    ck_assert_int_eq(bmpway_field_nearest_bases(field, (int32_t[8]){0}, NULL), BMPWAY_INVALID);
    ck_assert(bmpway_field_distance(field, target) == 3);
    ck_assert_int_eq(bmpway_field_direction(field, target), _i ? BMPWAY_NOWHERE : BMPWAY_WEST);
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    EXPECT_OK(bmpway_route_trace(field, target, &other, NULL));
    ck_assert(bmpway_route_length(other) == (_i < 2 ? 6 : 3));
    bmpway_route_destroy(route);
    bmpway_route_destroy(other);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_repair_gives_what_a_fresh_build_gives, 210}, {a_door_that_opens_beside_the_base_is_taken_at_any_distance},
      {a_width_or_a_clearance_follows_edits_too, 20}, {a_small_edit_is_repaired_and_a_far_reaching_one_gives_way, 2},
      {a_field_whose_grid_has_changed_gives_no_route_until_it_is_built_again, 3})
