/* The finder against the oracles, and its graph at each stage of preparation against the wave. */
#include "route/finder/legs.h"
#include "route/finder/search.h"
#include "support/buildings.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/queries.h"
#include "support/suite.h"
#include "support/visibility.h"

#include <math.h>

/* Asks for 60 routes from one cell. */
static void expect_oracles_answers(dice *die, bmpway_finder *finder, const bmpway_grid *grid,
                                   const bmpway_rules *rules) {
    bmpway_point from = some_free_cell(die, grid);
    double *distances = rules->moves == BMPWAY_MOVES_ANY ? visibility_distances(grid, &from, 1)
                                                         : oracle_distances(grid, rules, &from, 1);
    for (int i = 0; i < 60; i++) {
        bmpway_point to = i ? some_free_cell(die, grid) : from;
        double wanted = distances[to.y * bmpway_grid_width(grid) + to.x];
        wanted = wanted <= rules->max_distance ? wanted : INFINITY;
        double length = -1;
        bmpway_route *route = NULL;
        bmpway_status status = bmpway_finder_find(finder, from, to, &length, i % 10 ? NULL : &route, NULL);
        EXPECT(status == (wanted < INFINITY ? BMPWAY_OK : BMPWAY_NO_ROUTE), "status %d", status);
        EXPECT(nearly_equal(length, wanted), "%g, not %g", length, wanted);
        if (status == BMPWAY_OK && i % 10 == 0) {
            expect_found_route(grid, rules, route, from, to, wanted);
        }
        bmpway_route_destroy(route);
    }
    free(distances);
}

static void expect_oracles_answers_thrice(dice *die, const bmpway_grid *grid, const bmpway_rules *rules) {
    bmpway_finder *finder = NULL;
    EXPECT_OK(bmpway_finder_create(grid, rules, &finder, NULL));
    for (int i = 0; i < 3; i++) {
        expect_oracles_answers(die, finder, grid, rules);
    }
    bmpway_finder_destroy(finder);
}

START_TEST(every_answer_is_the_oracles) {
    dice die = dice_from(_i);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_grid *grid = query_grid(&die, 70);
    rules.moves = _i % 2 ? 8 : 4;
    rules.max_distance = _i % 7 ? INFINITY : roll(&die, 0, 60) + (_i % 2) * 0.01;
    rules.width = _i % 11 == 1 ? 2 : 1;
    rules.radius = _i % 11 == 2 ? 1.5 : 0;
    rules.cut_corners = _i % 11 == 5 && rules.moves == 8;
    if (_i % 11 == 3) {
        close_some_doors(&die, grid, 0.2);
    } else if (_i % 11 == 4) {
        give_costs(&die, grid, 9, 1);
    }
    expect_oracles_answers_thrice(&die, grid, &rules);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(every_answer_at_any_angle_is_the_plain_visibility_graphs) {
    dice die = dice_from(_i);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_grid *grid = query_grid(&die, 32);
    rules.moves = BMPWAY_MOVES_ANY;
    rules.max_distance = _i % 7 ? INFINITY : roll(&die, 0, 30) + 0.01;
    expect_oracles_answers_thrice(&die, grid, &rules);
    bmpway_grid_destroy(grid);
}
END_TEST

static void toggle_some_cells(dice *die, bmpway_grid *grid) {
    bmpway_point kept = some_free_cell(die, grid);
    for (int i = 0; i < 20; i++) {
        bmpway_point cell = {roll(die, 0, bmpway_grid_width(grid) - 1), roll(die, 0, bmpway_grid_height(grid) - 1)};
        EXPECT_OK(bmpway_grid_set_free(grid, cell, is_same_cell(cell, kept) || !bmpway_grid_is_free(grid, cell), NULL));
    }
}

START_TEST(a_finder_follows_each_change_of_its_grid) {
    dice die = dice_from(_i);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_grid *grid = query_grid(&die, 32);
    rules.moves = (int32_t[]){4, 8, BMPWAY_MOVES_ANY}[_i % 3];
    rules.radius = _i % 6 == 1 ? 1 : 0;
    bmpway_finder *finder = NULL;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    for (int change = 0; change < 5; change++) {
        expect_oracles_answers(&die, finder, grid, &rules);
        if (change % 2 == 0 || rules.moves == BMPWAY_MOVES_ANY) {
            toggle_some_cells(&die, grid);
        } else if (rules.moves == 4) {
            close_some_doors(&die, grid, 0.1);
        } else if (change == 1) {
            give_costs(&die, grid, 9, 1);
        } else {
            EXPECT_OK(bmpway_grid_set_costs(grid, NULL, NULL));
        }
    }
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_change_that_the_rules_forbid_is_refused_until_it_is_undone) {
    bmpway_grid *grid = grid_from_drawing("..../....");
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = BMPWAY_MOVES_ANY;
    bmpway_finder *finder = NULL;
    bmpway_point from = {0, 0};
    bmpway_point to = {3, 0};
    double length = 0;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    EXPECT_OK(bmpway_grid_set_door(grid, from, BMPWAY_EAST, false, NULL));
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(bmpway_finder_find(finder, from, to, &length, NULL, NULL), BMPWAY_INVALID);
    }
    EXPECT_OK(bmpway_grid_set_door(grid, from, BMPWAY_EAST, true, NULL));
    EXPECT_OK(bmpway_finder_find(finder, from, to, &length, NULL, NULL));
    ck_assert_double_eq(length, 3);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Half of the targets are near the base, where the ends do not look far at first. With 4 or 8 moves the lengths agree
 * to the last bit. */
static void expect_distances(dice *die, corner_search *search, const bmpway_grid *grid) {
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = search->graph->map.moves;
    double error = rules.moves == BMPWAY_MOVES_ANY ? 1e-8 : 0;
    bmpway_point from = some_free_cell(die, grid);
    bmpway_field *field = built_field(grid, &rules, from);
    for (int i = 0; i < 40; i++) {
        bmpway_point to = some_free_cell(die, grid);
        if (i % 2) {
            bmpway_grid_nearest_free(grid, (bmpway_point){from.x + roll(die, -9, 9), from.y + roll(die, -9, 9)}, &to);
        }
        if (leg_is_open(&search->graph->map, from, to)) {
            continue;
        }
        double wanted = bmpway_field_distance(field, to);
        EXPECT(search_between(search, from, to, i % 3 ? INFINITY : wanted + error), "no memory");
        EXPECT(search->length == wanted || fabs(search->length - wanted) < error, "%d,%d to %d,%d: %.12g, not %.12g",
               from.x, from.y, to.x, to.y, search->length, wanted);
        if (i % 5 == 0 && wanted < INFINITY) {
            bmpway_route *route = route_create();
            EXPECT(route && search_trace(search, route), "no memory");
            expect_found_route(grid, &rules, route, from, to, wanted);
            bmpway_route_destroy(route);
        }
    }
    bmpway_field_destroy(field);
}

static void expect_each_link_once_both_ways(const corner_graph *graph) {
    for (uint32_t from = 0; from < graph->map.count; from++) {
        const corner *at = &graph->corners[from];
        for (const corner_link *link = links_of(graph, at); link < links_end(graph, at); link++) {
            const corner_link *back = link_between(graph, link->to, from);
            EXPECT(link_between(graph, from, link->to) == link, "corner %u has a link twice", from);
            EXPECT(back && back->length == link->length && back->departure == reversed(link->arrival), "no way back");
        }
    }
}

START_TEST(no_stage_of_preparation_changes_a_distance) {
    dice die = dice_from(_i);
    bmpway_grid *grid = _i % 4 ? query_grid(&die, 110) : town_grid(&die, 300, roll(&die, 1, 12));
    prepared_graph prepared = {.graph.map = corner_map_of(&grid->free, (int32_t[]){4, 8, BMPWAY_MOVES_ANY}[_i % 3])};
    corner_search search = search_on(&prepared);
    corner_graph *graph = &prepared.graph;
    label_set *labels = &search.start.labels;
    EXPECT(graph_survey(graph) && labels_reset(labels, graph), "no memory");
    labels->stamp = (uint16_t)(UINT16_MAX - 2 * roll(&die, 1, 100) - 1); /* so that the stamps run out */
    if (is_any_angle(&graph->map)) {
        expect_distances(&die, &search, grid);
    }
    EXPECT(graph_link_until(graph, UINT64_MAX) && graph->is_complete, "no memory");
    expect_each_link_once_both_ways(graph);
    for (int stage = 0, landmark_stage = roll(&die, 0, 3); stage < 4; stage++) {
        uint64_t limit = stage == 3 ? UINT64_MAX : graph->effort + UINT64_C(25) * stage * graph->map.count;
        EXPECT(contract_until(graph, &prepared.contraction, limit), "no memory");
        EXPECT(stage != landmark_stage || landmarks_place(&prepared.landmarks, graph), "no memory");
        expect_distances(&die, &search, grid);
    }
    ck_assert(prepared.contraction.is_finished);
    if (graph->core_size <= CORE_TABLE_LIMIT) {
        EXPECT(core_table_fill(&prepared.table, graph), "no memory");
        expect_distances(&die, &search, grid);
    }
    search_release(&search);
    prepared_graph_release(&prepared);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_graph_past_its_limit_stays_incomplete_and_still_answers) {
    dice die = dice_from(_i);
    bmpway_grid *grid = town_grid(&die, 90, 30);
    prepared_graph prepared = {.graph.map = corner_map_of(&grid->free, BMPWAY_MOVES_ANY)};
    corner_search search = search_on(&prepared);
    EXPECT(graph_survey(&prepared.graph), "no memory");
    prepared.graph.link_limit = prepared.graph.map.count / 4;
    EXPECT(graph_link_until(&prepared.graph, UINT64_MAX), "no memory");
    ck_assert(prepared.graph.is_too_large != prepared.graph.is_complete);
    ck_assert(prepared.graph.is_too_large || prepared.graph.map.count < 50);
    expect_distances(&die, &search, grid);
    search_release(&search);
    prepared_graph_release(&prepared);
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
            expect_found_route(grid, &rules, route, from, to, length);
        }
        bmpway_route_destroy(route);
    }
    bmpway_finder_destroy(finder);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Rubble this thick has pockets of every size. Each edit is undone, so one field serves. */
START_TEST(under_costs_the_first_query_after_an_edit_finds_any_route) {
    dice die = dice_from(_i);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(330, 330, &grid, NULL));
    for (int i = 0; i < 330 * 330; i++) {
        EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){i % 330, i / 330}, roll_share(&die) > 0.38, NULL));
    }
    give_costs(&die, grid, 9, 1);
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = 8;
    rules.cut_corners = _i % 4 == 0;
    bmpway_finder *finder = NULL;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    bmpway_point from = some_free_cell(&die, grid);
    bmpway_field *field = built_field(grid, &rules, from);
    for (int i = 0; i < 30; i++) {
        bmpway_point to = some_free_cell(&die, grid);
        if (i % 3) {
            bmpway_grid_nearest_free(grid, (bmpway_point){from.x + roll(&die, -9, 9), from.y + roll(&die, -9, 9)}, &to);
        }
        EXPECT_OK(bmpway_grid_set_free(grid, to, false, NULL));
        EXPECT_OK(bmpway_grid_set_free(grid, to, true, NULL));
        double length = -1;
        bmpway_finder_find(finder, from, to, &length, NULL, NULL);
        EXPECT(length == bmpway_field_distance(field, to), "query %d gives %g", i, length);
    }
    bmpway_field_destroy(field);
    bmpway_finder_destroy(finder);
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
    double length = 0;
    bmpway_batch batch = bmpway_default_batch();
    EXPECT_OK(bmpway_finder_measure(finder, &batch, &length, NULL));
    batch.ends = (bmpway_point[]){from, {3, 0}};
    batch.count = 1;
    ck_assert_int_eq(bmpway_finder_measure(finder, &batch, &length, NULL), BMPWAY_OUTSIDE);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({every_answer_is_the_oracles, 200}, {every_answer_at_any_angle_is_the_plain_visibility_graphs, 120},
      {a_finder_follows_each_change_of_its_grid, 60}, {a_change_that_the_rules_forbid_is_refused_until_it_is_undone},
      {no_stage_of_preparation_changes_a_distance, 150},
      {a_graph_past_its_limit_stays_incomplete_and_still_answers, 20},
      {an_aimed_wave_gives_the_whole_fields_distance_to_the_last_bit, 60},
      {under_costs_the_first_query_after_an_edit_finds_any_route, 8}, {two_near_cells_find_the_way_round_a_long_wall},
      {bad_rules_and_bad_ends_are_refused})
