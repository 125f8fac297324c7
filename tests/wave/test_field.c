/* A field at its edges: refusals, long routes, large maps, missing routes, cancelling and threads. */
#include "support/maps.h"
#include "support/suite.h"
#include "wave/field.h"

#include <pthread.h>

static bmpway_grid *open_grid(int32_t width, int32_t height) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(width, height, &grid, NULL));
    return grid;
}

static bmpway_status build_status(bmpway_field *field, bmpway_rules rules, bmpway_point base) {
    bmpway_search search = {.rules = rules, .bases = &base, .base_count = 1};
    bmpway_status status = bmpway_field_build(field, &search, NULL);
    EXPECT(status == BMPWAY_OK || bmpway_field_reached_count(field) == 0, "a failed build left cells reached");
    return status;
}

START_TEST(a_search_with_no_meaning_is_refused_and_empties_the_field) {
    bmpway_grid *grid = grid_from_drawing("..#/...");
    const bmpway_rules sound = bmpway_default_rules();
    const bmpway_rules unsound[] = {{6, 1, 0, INFINITY},   {4, 0, 0, INFINITY}, {4, 1, -1, INFINITY},
                                    {4, 1, NAN, INFINITY}, {4, 1, 0, -1},       {4, 1, 0, NAN}};
    bmpway_point corner = {0, 0};
    bmpway_field *field = built_field(grid, &sound, corner);
    for (size_t i = 0; i < COUNT_OF(unsound); i++) {
        ck_assert_int_eq(build_status(field, unsound[i], corner), BMPWAY_INVALID);
    }
    ck_assert_int_eq(build_status(field, sound, (bmpway_point){2, 0}), BMPWAY_BLOCKED);
    ck_assert_int_eq(build_status(field, sound, (bmpway_point){-1, 0}), BMPWAY_OUTSIDE);
    ck_assert(bmpway_field_distance(field, corner) == INFINITY);

    EXPECT_OK(bmpway_grid_set_door(grid, corner, BMPWAY_EAST, false, NULL));
    ck_assert_int_eq(build_status(field, (bmpway_rules){4, 2, 0, INFINITY}, corner), BMPWAY_INVALID);
    EXPECT_OK(bmpway_grid_set_cost(grid, corner, 1e30F, NULL));
    ck_assert_int_eq(build_status(field, sound, corner), BMPWAY_LIMIT);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(rules_that_do_not_go_together_name_the_setting_at_fault) {
    static const struct {
        bmpway_rules rules;
        bool has_door;
        bmpway_setting setting;
    } refusals[] = {{{4, 1, .cut_corners = true}, false, BMPWAY_SETTING_CUT_CORNERS},
                    {{BMPWAY_MOVES_ANY, 1, .cut_corners = true}, false, BMPWAY_SETTING_CUT_CORNERS},
                    {{8, 2, .cut_corners = true}, false, BMPWAY_SETTING_CUT_CORNERS},
                    {{8, 1, .true_width = 2.5}, false, BMPWAY_SETTING_WIDTH},
                    {{8, 1, .clearance = -1}, false, BMPWAY_SETTING_CLEARANCE},
                    {{BMPWAY_MOVES_ANY, 1}, true, BMPWAY_SETTING_MOVES},
                    {{8, 1, .cut_corners = true}, true, BMPWAY_SETTING_CUT_CORNERS},
                    {{4, 1, 1.5}, true, BMPWAY_SETTING_RADIUS}};
    bmpway_grid *grid = grid_from_drawing(".#/#.");
    bmpway_point corner = {0, 0};
    bmpway_field *field = built_field(grid, &(bmpway_rules){BMPWAY_MOVES_AUTO, 1, 0, 9, .cut_corners = true}, corner);
    ck_assert(bmpway_field_rules(field).moves == 8 && bmpway_field_reached_count(field) == 2);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        bmpway_error error;
        EXPECT_OK(bmpway_grid_set_door(grid, corner, BMPWAY_EAST, !refusals[i].has_door, NULL));
        ck_assert_int_eq(bmpway_field_build(field, &(bmpway_search){refusals[i].rules, &corner, 1}, &error),
                         BMPWAY_INVALID);
        ck_assert_int_eq(error.setting, refusals[i].setting);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* A serpentine two cells wide, so that diagonals are open, with a cost that no binary fraction holds. */
START_TEST(a_route_of_a_million_steps_does_not_drift) {
    enum { SIDE = 1802 };
    const float cost = 0.1F;
    bmpway_grid *grid = open_grid(SIDE, SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        bmpway_point cell = {i % SIDE, i / SIDE};
        bool is_wall = cell.y % 3 == 2 && (cell.y % 6 == 2 ? cell.x < SIDE - 2 : cell.x >= 2);
        bmpway_grid_set_cost(grid, cell, is_wall ? 0 : cost, NULL);
    }
    bmpway_field *field = built_field(grid, &(bmpway_rules){8, 1, 0, INFINITY}, (bmpway_point){0, 0});
    bmpway_point end;
    bmpway_route *route = NULL;
    ck_assert(bmpway_field_farthest(field, &end));
    EXPECT_OK(bmpway_route_trace(field, end, &route, NULL));
    const bmpway_point *at = bmpway_route_points(route);
    double steps[2] = {0, 0};
    for (size_t i = 1; i < bmpway_route_count(route); i++) {
        steps[at[i].x != at[i - 1].x && at[i].y != at[i - 1].y]++;
    }
    ck_assert(steps[0] > 1e6 && steps[1] > 500);
    ck_assert_double_eq_tol(bmpway_route_length(route) / ((steps[0] + steps[1] * M_SQRT2) * cost), 1, 1e-9);
    bmpway_route_destroy(route);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* The square is large enough for a pager. */
START_TEST(the_longest_sides_and_a_large_square_are_right_at_their_corners) {
    static const bmpway_point corners[] = {{BMPWAY_MAX_SIDE - 1, 0}, {0, BMPWAY_MAX_SIDE - 1}, {2099, 2099}};
    bmpway_point corner = corners[_i];
    bmpway_grid *grid = open_grid(corner.x + 1, corner.y + 1);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_field *field = built_field(grid, &rules, corner);
    ck_assert(bmpway_field_distance(field, (bmpway_point){0, 0}) == corner.x + corner.y);
    ck_assert_int_eq(bmpway_field_reached_count(field), (int64_t)(corner.x + 1) * (corner.y + 1));
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(the_closest_cell_is_the_nearest_in_a_line_and_then_by_distance) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 150, 0.42);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_field *field = built_field(grid, &rules, some_free_cell(&die, grid));
    bmpway_point targets[] = {some_free_cell(&die, grid), some_free_cell(&die, grid)};
    double least[2] = {INFINITY, INFINITY};
    bmpway_point want = {0, 0};
    for (int32_t i = 0, width = bmpway_grid_width(grid); i < width * bmpway_grid_height(grid); i++) {
        bmpway_point cell = {i % width, i / width};
        double distance = bmpway_field_distance(field, cell);
        for (int t = 0; t <= _i % 2 && distance < INFINITY; t++) {
            double gap = pow(cell.x - targets[t].x, 2) + pow(cell.y - targets[t].y, 2);
            if (gap < least[0] || (gap == least[0] && distance < least[1])) {
                least[0] = gap;
                least[1] = distance;
                want = cell;
            }
        }
    }
    bmpway_point got;
    ck_assert(bmpway_field_closest(field, (bmpway_region){targets, 1 + _i % 2}, &got));
    ck_assert(got.x == want.x && got.y == want.y);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

static bool cancel_midway(double done, void *user) {
    double *last = user;
    EXPECT(done >= *last && done <= 1, "progress went from %g to %g", *last, done);
    *last = done;
    return done < 0.1;
}

START_TEST(progress_can_cancel_and_the_field_serves_again) {
    bmpway_grid *grid = open_grid(2600, 2600);
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    double done = 0;
    bmpway_search search = {{_i ? 8 : 4, 1, 0, INFINITY}, &(bmpway_point){0, 0}, 1, .progress = {cancel_midway, &done}};
    ck_assert_int_eq(bmpway_field_build(field, &search, NULL), BMPWAY_CANCELLED);
    ck_assert(done >= 0.1 && bmpway_field_reached_count(field) == 0);
    ck_assert_int_eq(build_status(field, (bmpway_rules){4, 1, 0, 2}, (bmpway_point){50, 50}), BMPWAY_OK);
    ck_assert_int_eq(bmpway_field_reached_count(field), 13);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

typedef struct {
    const bmpway_grid *grid;
    int seed;
    uint64_t digest;
} errand;

static void digest_word(uint64_t *digest, uint64_t word) {
    *digest = roll_bits(&(dice){*digest ^ word});
}

/* Sums up the length and every point of the longest route from a random base, under several rules. */
static void *digest_routes(void *user) {
    static const bmpway_rules rules[] = {{4, 1, 0, INFINITY}, {8, 1, 0, INFINITY}, {4, 2, 0, 90}, {8, 2, 1, INFINITY}};
    errand *work = user;
    dice die = dice_from(work->seed);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        bmpway_field *field = built_field(work->grid, &rules[i], some_free_cell(&die, work->grid));
        bmpway_point end;
        bmpway_route *route = NULL;
        if (bmpway_field_farthest(field, &end) && bmpway_route_trace(field, end, &route, NULL) == BMPWAY_OK) {
            digest_word(&work->digest, queue_code(bmpway_route_length(route)));
            for (size_t step = 0; step < bmpway_route_count(route); step++) {
                bmpway_point at = bmpway_route_points(route)[step];
                digest_word(&work->digest, (uint64_t)at.x << 32 | (uint64_t)at.y);
            }
        }
        bmpway_route_destroy(route);
        bmpway_field_destroy(field);
    }
    return NULL;
}

START_TEST(threads_share_a_grid) {
    dice die = dice_from(5);
    bmpway_grid *grid = scattered_grid(&die, 300, 0.04);
    pthread_t threads[4];
    errand errands[COUNT_OF(threads)];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        errands[i] = (errand){grid, (int)i, 0};
        ck_assert_int_eq(pthread_create(&threads[i], NULL, digest_routes, &errands[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        errand alone = {grid, (int)i, 0};
        digest_routes(&alone);
        pthread_join(threads[i], NULL);
        ck_assert(alone.digest != 0 && errands[i].digest == alone.digest);
    }
    bmpway_grid_destroy(grid);
}
END_TEST

/* The digest was taken on x86-64. It changes only if the choice among equally short routes is meant to. */
START_TEST(routes_are_the_same_on_every_processor) {
    errand work = {0};
    for (work.seed = 0; work.seed < 30; work.seed++) {
        dice die = dice_from(work.seed);
        bmpway_grid *grid = work.seed % 3 ? scattered_grid(&die, 200, 0.05) : maze_grid(&die, 200, 0.1);
        if (work.seed % 2) {
            give_costs(&die, grid, 255, 0.37F);
        }
        work.grid = grid;
        digest_routes(&work);
        bmpway_grid_destroy(grid);
    }
    ck_assert_uint_eq(work.digest, UINT64_C(10378025553700698034));
}
END_TEST

SUITE({rules_that_do_not_go_together_name_the_setting_at_fault},
      {a_search_with_no_meaning_is_refused_and_empties_the_field}, {a_route_of_a_million_steps_does_not_drift},
      {the_longest_sides_and_a_large_square_are_right_at_their_corners, 3},
      {the_closest_cell_is_the_nearest_in_a_line_and_then_by_distance, 60},
      {progress_can_cancel_and_the_field_serves_again, 2}, {threads_share_a_grid},
      {routes_are_the_same_on_every_processor})
