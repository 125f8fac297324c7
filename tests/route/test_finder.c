/* The finder against the oracle, and its network at each stage of improvement against the wave. */
#include "route/finder/contract.h"
#include "route/finder/search.h"
#include "support/buildings.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <math.h>

static bmpway_grid *some_grid(dice *die, int32_t largest) {
    switch (roll(die, 0, 2)) {
    case 0:
        return maze_grid(die, largest, roll(die, 0, 1) * 0.1);
    case 1:
        return scattered_grid(die, largest, pow(roll_share(die), 2) * 0.45);
    default:
        return town_grid(die, largest, roll(die, 1, 40));
    }
}

static void expect_route(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_route *route,
                         bmpway_point from, bmpway_point to, double length) {
    EXPECT(is_same_cell(route->items[0], from) && is_same_cell(route->items[route->count - 1], to), "wrong ends");
    EXPECT(nearly_equal(oracle_walk(grid, rules, route->items, route->count), length), "the cells are a longer way");
    EXPECT(nearly_equal(route->length, length), "the route has the wrong length");
}

START_TEST(every_answer_is_the_oracles) {
    dice die = dice_from(_i);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_grid *grid = some_grid(&die, 70);
    rules.moves = _i % 2 ? 8 : 4;
    rules.max_distance = _i % 7 ? INFINITY : roll(&die, 0, 60) + (_i % 2) * 0.01;
    rules.width = _i % 11 == 1 ? 2 : 1;
    rules.radius = _i % 11 == 2 ? 1.5 : 0;
    if (_i % 11 == 3) {
        close_some_doors(&die, grid, 0.2);
    } else if (_i % 11 == 4) {
        give_costs(&die, grid, 9, 1);
    }
    bmpway_finder *finder = NULL;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    for (int i = 0; i < 3; i++) {
        bmpway_point from = some_free_cell(&die, grid);
        double *distances = oracle_distances(grid, &rules, &from, 1);
        for (int j = 0; j < 60; j++) {
            bmpway_point to = j ? some_free_cell(&die, grid) : from;
            double wanted = distances[to.y * bmpway_grid_width(grid) + to.x];
            double length = -1;
            bmpway_route *route = NULL;
            bmpway_status status = bmpway_finder_find(finder, from, to, &length, j % 10 ? NULL : &route, NULL);
            EXPECT(status == (wanted < INFINITY ? BMPWAY_OK : BMPWAY_NO_ROUTE), "status %d", status);
            EXPECT(nearly_equal(length, wanted), "%g, not %g", length, wanted);
            if (status == BMPWAY_OK && j % 10 == 0) {
                expect_route(grid, &rules, route, from, to, wanted);
            }
            bmpway_route_destroy(route);
        }
        free(distances);
    }
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Half of the targets are near the base, where the ends do not look far at first. */
static void expect_distances(dice *die, network *net, corner_search *search, bmpway_field *field, int32_t moves) {
    const bmpway_grid *grid = bmpway_field_grid(field);
    bmpway_point from = some_free_cell(die, grid);
    bmpway_search wave = {.rules = bmpway_default_rules(), .bases = &from, .base_count = 1};
    wave.rules.moves = moves;
    EXPECT_OK(bmpway_field_build(field, &wave, NULL));
    for (int i = 0; i < 40; i++) {
        bmpway_point to = some_free_cell(die, grid);
        if (i % 2) {
            bmpway_grid_nearest_free(grid, (bmpway_point){from.x + roll(die, -9, 9), from.y + roll(die, -9, 9)}, &to);
        }
        double wanted = bmpway_field_distance(field, to);
        EXPECT(search_between(search, net, from, to, i % 3 ? INFINITY : wanted), "no memory");
        EXPECT(search->length == wanted, "%d,%d to %d,%d: %g, not %g", from.x, from.y, to.x, to.y, search->length,
               wanted);
        if (i == 0 && wanted < INFINITY) {
            bmpway_route *route = route_create();
            EXPECT(route && search_trace(search, net, route), "no memory");
            expect_route(grid, &wave.rules, route, from, to, wanted);
            bmpway_route_destroy(route);
        }
    }
}

START_TEST(no_improvement_of_the_network_changes_a_distance) {
    dice die = dice_from(_i);
    int32_t moves = _i % 2 ? 8 : 4;
    bmpway_grid *grid = _i % 3 ? some_grid(&die, 140) : town_grid(&die, 300, roll(&die, 1, 12));
    bmpway_field *field = NULL;
    network net = {.stamp = UINT32_MAX - 2 * (uint32_t)roll(&die, 1, 200) - 1}; /* so that the stamps run out */
    corner_search search = {0};
    contraction progress = {0};
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    EXPECT(network_start(&net, &grid->free, moves == 8), "no memory");
    expect_distances(&die, &net, &search, field, moves);
    EXPECT(network_complete(&net), "no memory");
    for (int stage = 0, landmark_stage = roll(&die, 0, 3); stage < 4; stage++) {
        uint64_t limit = stage == 3 ? UINT64_MAX : net.effort + UINT64_C(15) * stage * net.map.count;
        EXPECT(contract_until(&net, &progress, limit), "no memory");
        EXPECT(stage != landmark_stage || landmarks_place(&net), "no memory");
        expect_distances(&die, &net, &search, field, moves);
    }
    ck_assert(progress.is_finished);
    search_release(&search);
    network_release(&net);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Rubble has so many corners that waves take the first queries, as they take all under costs or a width. */
START_TEST(an_aimed_wave_gives_the_whole_fields_distance_to_the_last_bit) {
    dice die = dice_from(_i);
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = _i % 4 ? 8 : 4;
    rules.width = _i % 5 == 1 ? 2 : 1;
    bmpway_grid *grid = scattered_grid(&die, 220, rules.width > 1 ? 0.06 : 0.25);
    if (_i % 3 == 0) {
        give_costs(&die, grid, _i % 2 ? 2 : 500, _i % 9 ? 0.013F : 77);
    }
    bmpway_point from = some_free_cell(&die, grid);
    bmpway_field *field = built_field(grid, &rules, from);
    bmpway_finder *finder = NULL;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    for (int i = 0; i < 60; i++) {
        bmpway_point to = some_free_cell(&die, grid);
        double length = -1;
        bmpway_route *route = NULL;
        bmpway_finder_find(finder, from, to, &length, i % 10 ? NULL : &route, NULL);
        EXPECT(length == bmpway_field_distance(field, to), "query %d gives %.17g", i, length);
        if (route) {
            expect_route(grid, &rules, route, from, to, length);
        }
        bmpway_route_destroy(route);
    }
    bmpway_finder_destroy(finder);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(two_near_cells_find_the_way_round_a_long_wall) {
    bmpway_grid *grid = NULL;
    bmpway_finder *finder = NULL;
    bmpway_rules rules = bmpway_default_rules();
    EXPECT_OK(bmpway_grid_create(1000, 1000, &grid, NULL));
    for (int32_t y = 10; y < 1000; y++) {
        EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){500, y}, false, NULL));
    }
    double length = 0;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    EXPECT_OK(bmpway_finder_find(finder, (bmpway_point){498, 900}, (bmpway_point){502, 900}, &length, NULL, NULL));
    ck_assert_double_eq(length, 891 + 4 + 891);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(bad_rules_and_bad_ends_are_refused) {
    bmpway_grid *grid = grid_from_drawing(".#./.#.");
    bmpway_rules rules = bmpway_default_rules();
    bmpway_finder *finder = NULL;
    bmpway_route *route = NULL;
    bmpway_error error;
    bmpway_point from = {0, 0};
    rules.moves = 6;
    ck_assert_int_eq(bmpway_finder_create(grid, &rules, &finder, NULL), BMPWAY_INVALID);
    ck_assert_ptr_null(finder);
    rules.moves = 8;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    ck_assert_int_eq(bmpway_finder_find(finder, from, (bmpway_point){3, 0}, NULL, &route, NULL), BMPWAY_OUTSIDE);
    ck_assert_int_eq(bmpway_finder_find(finder, (bmpway_point){1, 1}, from, NULL, &route, NULL), BMPWAY_BLOCKED);
    ck_assert_int_eq(bmpway_finder_find(finder, from, (bmpway_point){2, 1}, NULL, &route, &error), BMPWAY_NO_ROUTE);
    ck_assert_str_eq(error.message, "there is no route from 0,0 to 2,1");
    ck_assert_ptr_null(route);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({every_answer_is_the_oracles, 200}, {no_improvement_of_the_network_changes_a_distance, 120},
      {an_aimed_wave_gives_the_whole_fields_distance_to_the_last_bit, 60},
      {two_near_cells_find_the_way_round_a_long_wall}, {bad_rules_and_bad_ends_are_refused})
