/* Tables against a whole field from each source. */
#include "base/geometry.h"
#include "support/buildings.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_REGIONS = 60, MOST_CELLS = 3 };

typedef struct {
    bmpway_point cells[MOST_REGIONS][MOST_CELLS];
    bmpway_region regions[MOST_REGIONS];
} region_set;

/* With `anywhere`, some cells are barriers or off the map. */
static void scatter_regions(dice *die, const bmpway_grid *grid, int32_t most_cells, bool anywhere, region_set *set) {
    for (int i = 0; i < MOST_REGIONS; i++) {
        set->regions[i] = (bmpway_region){set->cells[i], (size_t)roll(die, 1, most_cells)};
        for (int j = 0; j < MOST_CELLS; j++) {
            set->cells[i][j] = some_free_cell(die, grid);
            set->cells[i][j].x -= anywhere && roll(die, 0, 3) == 0;
        }
    }
}

static void expect_fields_lengths(const bmpway_grid *grid, const bmpway_pairs *pairs, const double *lengths) {
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    for (size_t source = 0; source < pairs->source_count; source++) {
        bmpway_search search = {pairs->rules, pairs->sources[source].cells, pairs->sources[source].count};
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        for (size_t target = 0; target < pairs->target_count; target++, lengths++) {
            double wanted = INFINITY;
            for (size_t i = 0; i < pairs->targets[target].count; i++) {
                wanted = fmin(wanted, bmpway_field_distance(field, pairs->targets[target].cells[i]));
            }
            EXPECT(nearly_equal(*lengths, wanted), "%zu to %zu: %.12g, not %.12g", source, target, *lengths, wanted);
        }
    }
    bmpway_field_destroy(field);
}

static bmpway_rules some_rules(dice *die, bmpway_grid *grid, int number) {
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = (int32_t[]){4, 8, BMPWAY_MOVES_ANY}[number % 3];
    rules.max_distance = number % 7 ? INFINITY : roll(die, 0, 90) + 0.01;
    rules.width = number % 11 == 1 ? 2 : 1;
    rules.radius = number % 11 == 2 ? 1.5 : 0;
    rules.clearance = number % 11 == 3 ? 3 : 0;
    rules.cut_corners = number % 11 == 4 && rules.moves == 8;
    if (number % 11 == 5) {
        give_costs(die, grid, 9, 1);
    } else if (number % 11 == 6 && rules.moves == 4) {
        close_some_doors(die, grid, 0.2);
    }
    return rules;
}

/* Many single cells among few corners go by the hierarchy, and the rest by waves. */
START_TEST(a_table_has_the_fields_lengths_on_any_number_of_threads) {
    dice die = dice_from(_i);
    bmpway_grid *grid = _i % 2 ? town_grid(&die, 200, roll(&die, 0, 12)) : scattered_grid(&die, 50, 0.25);
    bmpway_pairs pairs = bmpway_default_pairs();
    pairs.rules = some_rules(&die, grid, _i);
    region_set sources;
    region_set targets;
    scatter_regions(&die, grid, _i % 5 ? 1 : MOST_CELLS, false, &sources);
    scatter_regions(&die, grid, _i % 5 ? 1 : MOST_CELLS, true, &targets);
    bool is_square = _i % 4 < 2;
    pairs.sources = sources.regions;
    pairs.source_count = (size_t)roll(&die, 0, MOST_REGIONS);
    pairs.targets = is_square ? sources.regions : targets.regions;
    pairs.target_count = is_square ? pairs.source_count : (size_t)roll(&die, 0, MOST_REGIONS);

    static double alone[MOST_REGIONS * MOST_REGIONS];
    static double together[MOST_REGIONS * MOST_REGIONS];
    pairs.threads = 1;
    EXPECT_OK(bmpway_grid_measure_table(grid, &pairs, alone, NULL));
    expect_fields_lengths(grid, &pairs, alone);
    pairs.threads = roll(&die, 2, 4);
    EXPECT_OK(bmpway_grid_measure_table(grid, &pairs, together, NULL));
    for (size_t i = 0; i < pairs.source_count * pairs.target_count; i++) {
        EXPECT(alone[i] == together[i], "threads change entry %zu", i);
    }
    bmpway_grid_destroy(grid);
}
END_TEST

static _Thread_local bool is_caller;

typedef struct {
    int reports, allowed;
    double done;
} audience;

static bool hear(double done, void *user) {
    audience *heard = user;
    EXPECT(is_caller, "a report on another thread");
    EXPECT(done >= heard->done && done <= 1, "%g after %g", done, heard->done);
    heard->done = done;
    return ++heard->reports <= heard->allowed;
}

START_TEST(progress_is_reported_to_the_caller_who_can_cancel) {
    dice die = dice_from(_i);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(150, 150, &grid, NULL));
    build_block(grid, (bmpway_point){20, 70}, (bmpway_point){130, 80});
    region_set set;
    scatter_regions(&die, grid, _i % 2 ? 1 : MOST_CELLS, false, &set);
    audience heard = {.allowed = _i < 2 ? INT32_MAX : _i / 2 - 1};
    bmpway_pairs pairs = {
        bmpway_default_rules(), set.regions, MOST_REGIONS, set.regions, MOST_REGIONS, {hear, &heard}, 3};
    static double lengths[MOST_REGIONS * MOST_REGIONS];
    is_caller = true;
    ck_assert_int_eq(bmpway_grid_measure_table(grid, &pairs, lengths, NULL), _i < 2 ? BMPWAY_OK : BMPWAY_CANCELLED);
    ck_assert(_i < 2 ? heard.done == 1 : heard.reports == heard.allowed + 1);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(bad_sources_and_too_many_entries_are_refused) {
    bmpway_grid *grid = grid_from_drawing(".#.");
    bmpway_point cell = {1, 0};
    bmpway_region region = {&cell, 1};
    bmpway_pairs pairs = {bmpway_default_rules(), &region, 1, &region, 1};
    double length = 0;
    ck_assert_int_eq(bmpway_grid_measure_table(grid, &pairs, &length, NULL), BMPWAY_BLOCKED);
    cell.x = 3;
    ck_assert_int_eq(bmpway_grid_measure_table(grid, &pairs, &length, NULL), BMPWAY_OUTSIDE);
    region.count = 0;
    EXPECT_OK(bmpway_grid_measure_table(grid, &pairs, &length, NULL));
    ck_assert(length == INFINITY);
    pairs.source_count = 10001;
    pairs.target_count = 10000;
    ck_assert_int_eq(bmpway_grid_measure_table(grid, &pairs, &length, NULL), BMPWAY_LIMIT);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_table_has_the_fields_lengths_on_any_number_of_threads, 132},
      {progress_is_reported_to_the_caller_who_can_cancel, 6}, {bad_sources_and_too_many_entries_are_refused})
