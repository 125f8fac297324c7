/* Fields, finders and tables, when any one allocation fails. */
#include "base/fail.h"
#include "support/allocations.h"
#include "support/buildings.h"
#include "support/maps.h"
#include "support/suite.h"

static const bmpway_grid *given_grid;

/* Doors and costs set by hand, exclusions, and a finder that gives routes. */
static bmpway_status use_core(int number, bmpway_grid **grid, bmpway_field **field, bmpway_finder **finder,
                              double *outcome, bmpway_error *error) {
    dice die = dice_from(number);
    bmpway_point base = some_free_cell(&die, given_grid);
    bmpway_search search = {RULES(number % 2 ? 8 : 4, number % 4 == 3 ? 2 : 1, 0), &base, 1};
    TRY(bmpway_grid_copy(given_grid, grid, error));
    if (number % 4 == 2) {
        TRY(bmpway_grid_set_door(*grid, base, BMPWAY_EAST, false, error));
        TRY(bmpway_grid_set_cost(*grid, base, 3, error));
    }
    TRY(bmpway_field_create(*grid, field, error));
    TRY(bmpway_field_exclude(*field, some_free_cell(&die, *grid), error));
    TRY(bmpway_field_build(*field, &search, error));
    *outcome = (double)bmpway_field_reached_count(*field);
    TRY(bmpway_finder_create(*grid, &search.rules, finder, error));
    for (int i = 0; i < 40; i++) {
        bmpway_route *route = NULL;
        bmpway_status status = bmpway_finder_find(*finder, base, some_free_cell(&die, *grid), NULL, &route, error);
        *outcome += route ? round(bmpway_route_length(route)) : 0;
        bmpway_route_destroy(route);
        TRY(status == BMPWAY_NO_ROUTE ? BMPWAY_OK : status);
    }
    return BMPWAY_OK;
}

static bmpway_status run_core(int number, double *outcome, bmpway_error *error) {
    bmpway_grid *grid = NULL;
    bmpway_field *field = NULL;
    bmpway_finder *finder = NULL;
    bmpway_status status = use_core(number, &grid, &field, &finder, outcome, error);
    bmpway_finder_destroy(finder);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
    return status;
}

START_TEST(the_core_survives_each_failure) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 60, 0.1);
    given_grid = grid;
    fail_each_allocation(run_core, _i);
    bmpway_grid_destroy(grid);
}
END_TEST

enum { PLACES = 24 };

/* A table, and enough queries between the same places for a finder to prepare its graph to the end. */
static bmpway_status measure_pairs(int number, double *outcome, bmpway_error *error) {
    dice die = dice_from(number);
    bmpway_point cells[PLACES];
    bmpway_region regions[PLACES];
    for (int i = 0; i < PLACES; i++) {
        cells[i] = some_free_cell(&die, given_grid);
        regions[i] = (bmpway_region){&cells[i], 1};
    }
    bmpway_pairs pairs = {RULES(number % 2 ? 8 : BMPWAY_MOVES_ANY, 1, 0),
                          regions,
                          PLACES,
                          regions,
                          number < 2 ? PLACES : 2,
                          .threads = 1};
    double lengths[PLACES * PLACES];
    TRY(bmpway_grid_measure_table(given_grid, &pairs, lengths, error));
    *outcome = lengths[1];
    bmpway_finder *finder = NULL;
    bmpway_status status = bmpway_finder_create(given_grid, &pairs.rules, &finder, error);
    for (int i = 0; i < PLACES * PLACES && (status == BMPWAY_OK || status == BMPWAY_NO_ROUTE); i++) {
        status = bmpway_finder_find(finder, cells[i / PLACES], cells[i % PLACES], &lengths[i], NULL, error);
        *outcome += status == BMPWAY_OK ? round(lengths[i]) : 0;
    }
    if (status == BMPWAY_OK || status == BMPWAY_NO_ROUTE) {
        bmpway_batch batch = {.ends = cells, .count = PLACES / 2, .threads = 1};
        status = bmpway_finder_measure(finder, &batch, lengths, error);
        *outcome += status == BMPWAY_OK ? round(lengths[0]) : 0;
    }
    bmpway_finder_destroy(finder);
    return status;
}

START_TEST(a_table_and_a_prepared_finder_survive_each_failure) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(200, 200, &grid, NULL));
    for (int32_t i = 30; i < 110; i++) {
        build_block(grid, (bmpway_point){i, i}, (bmpway_point){i + 40, i});
    }
    given_grid = grid;
    fail_each_allocation(measure_pairs, _i);
    bmpway_grid_destroy(grid);
}
END_TEST

/* The wave comes back to each tile of a serpentine many times, so its list of layers has to grow. */
static bmpway_status walk_serpentine(int number, double *outcome, bmpway_error *error) {
    bmpway_point base = {0, 0};
    bmpway_search search = {RULES(4, 1, 0), &base, 1};
    bmpway_field *field = NULL;
    TRY(bmpway_field_create(given_grid, &field, error));
    bmpway_status status = number ? bmpway_field_exclude(field, (bmpway_point){0, 39}, error) : BMPWAY_OK;
    status = status == BMPWAY_OK ? bmpway_field_build(field, &search, error) : status;
    *outcome = bmpway_field_distance(field, (bmpway_point){1, 39});
    bmpway_field_destroy(field);
    return status;
}

START_TEST(a_winding_wave_survives_each_failure) {
    bmpway_grid *grid = serpentine_grid(400, 40);
    given_grid = grid;
    fail_each_allocation(walk_serpentine, _i);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Rules with 4 and 8 moves, and with a radius. A repair that lacks memory may also give way to a whole build. */
static bmpway_status repair_after_edit(int number, double *outcome, bmpway_error *error) {
    bmpway_point base = {0, 0};
    bmpway_search search = {RULES(number % 2 ? 8 : 4, 1, number > 1 ? 1.5 : 0), &base, 1};
    bmpway_grid *grid = NULL;
    bmpway_field *field = NULL;
    bmpway_status status = bmpway_grid_create(90, 90, &grid, error);
    status = status == BMPWAY_OK ? bmpway_field_create(grid, &field, error) : status;
    for (int32_t y = 0; y < 3 && status == BMPWAY_OK; y++) {
        bmpway_grid_set_free(grid, (bmpway_point){70, y}, false, NULL);
        status = bmpway_field_build(field, &search, error);
        *outcome = bmpway_field_distance(field, (bmpway_point){89, 0});
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
    return status;
}

START_TEST(a_repair_survives_each_failure) {
    fail_each_allocation(repair_after_edit, _i);
}
END_TEST

/* As a game does each frame: a cell changes, and the base moves. */
START_TEST(building_again_allocates_nothing) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 200, 0.05);
    bmpway_point base = some_free_cell(&die, grid);
    bmpway_search search = {RULES(_i % 2 ? 8 : 4, 1, _i % 3), &base, 1};
    bmpway_field *field = built_field(grid, &search.rules, base);
    start_counting_allocations();
    for (int frame = 0; frame < 20; frame++) {
        EXPECT_OK(bmpway_grid_set_free(grid, some_free_cell(&die, grid), frame % 2, NULL));
        base = some_free_cell(&die, grid);
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
    }
    ck_assert_int_eq(stop_counting_allocations(), 0);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({the_core_survives_each_failure, 8}, {a_table_and_a_prepared_finder_survive_each_failure, 4},
      {a_winding_wave_survives_each_failure, 2}, {a_repair_survives_each_failure, 4},
      {building_again_allocates_nothing, 12})
