/* Distances far beyond a byte, on maps where the wave comes back to a tile after long detours. */
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"
#include "wave/field.h"

#include <stdlib.h>

enum { LARGEST = 420, MOST_BASES = 24 };

/* Mazes with a few loops; and barriers, doors and posts that are only just few enough to let a walker through. */
static bmpway_grid *winding_grid(dice *die, int kind, bmpway_rules *rules) {
    if (kind == 0) {
        return maze_grid(die, LARGEST, 0.003 * roll(die, 0, 3));
    }
    static const double densities[] = {0, 0.37, 0, 0.145};
    bmpway_grid *grid = scattered_grid(die, LARGEST, densities[kind]);
    if (kind == 2) {
        close_some_doors(die, grid, 0.47);
    }
    rules->width = kind == 3 ? 2 : 1;
    return grid;
}

static void expect_distances(const bmpway_field *field, const double *want) {
    int32_t width = bmpway_grid_width(field->grid);
    double row[LARGEST + 1];
    double greatest = -1;
    for (int32_t i = 0; i < width * bmpway_grid_height(field->grid); i++) {
        bmpway_point cell = {i % width, i / width};
        if (cell.x == 0) {
            bmpway_field_distance_row(field, cell.y, row);
        }
        EXPECT(row[cell.x] == want[i], "at level %d cell %d is %g, not %g", field->level, i, row[cell.x], want[i]);
        EXPECT(bmpway_field_distance(field, cell) == want[i], "cell %d differs from its row", i);
        greatest = want[i] < INFINITY ? fmax(greatest, want[i]) : greatest;
    }
    bmpway_point farthest;
    ck_assert(bmpway_field_farthest(field, &farthest) == (greatest >= 0));
    if (greatest >= 0) {
        bmpway_route *route = NULL;
        EXPECT_OK(bmpway_route_trace(field, farthest, &route, NULL));
        double walked = oracle_walk(field->grid, &field->rules, bmpway_route_points(route), bmpway_route_count(route));
        ck_assert_double_eq(walked, greatest);
        bmpway_route_destroy(route);
    }
}

START_TEST(long_detours_keep_their_distances) {
    dice die = dice_from(_i);
    bmpway_point bases[MOST_BASES];
    bmpway_search search = {bmpway_default_rules(), bases, _i % 3 ? 2 : MOST_BASES};
    bmpway_grid *grid = winding_grid(&die, _i % 4, &search.rules);
    for (size_t i = 0; i < search.base_count; i++) {
        bases[i] = some_free_cell(&die, grid);
    }
    search.rules.max_distance = _i % 5 ? INFINITY : (double)roll(&die, 150, 700);
    double *want = oracle_distances(grid, &search.rules, bases, search.base_count);
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    for (field->level = VECTOR_PORTABLE; field->level <= best_vector_level(); field->level++) {
        field_clear(field);
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        expect_distances(field, want);
    }
    free(want);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

static bmpway_point serpentine_cell(int32_t length, int32_t steps) {
    int32_t y = steps / length;
    return (bmpway_point){y % 2 ? length - 1 - steps % length : steps % length, y};
}

/* As the length grows, the wave comes back to a tile at every age of its epoch. */
START_TEST(a_serpentine_of_any_length_is_counted_right) {
    for (int32_t length = 1 + _i; length < 300; length += 4) {
        bmpway_grid *grid = serpentine_grid(length, 12);
        bmpway_rules rules = bmpway_default_rules();
        bmpway_field *field = built_field(grid, &rules, (bmpway_point){0, 0});
        for (int32_t i = 0; i < 12 * length; i++) {
            bmpway_point cell = serpentine_cell(length, i);
            EXPECT(bmpway_field_distance(field, cell) == i, "with length %d, step %d is wrong", length, i);
        }
        bmpway_field_destroy(field);
        bmpway_grid_destroy(grid);
    }
}
END_TEST

START_TEST(a_wave_that_stops_in_a_corridor_knows_whether_it_is_whole) {
    enum { LENGTH = 40, ROWS = 9 };
    bmpway_grid *grid = serpentine_grid(LENGTH, ROWS);
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    for (int32_t steps = 0; steps < LENGTH * ROWS; steps++) {
        bmpway_point target = serpentine_cell(LENGTH, steps);
        bmpway_search search = {bmpway_default_rules(), &(bmpway_point){0, 0}, 1, &(bmpway_region){&target, 1}, 1};
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        EXPECT(bmpway_field_reached_count(field) == steps + 1, "the wave to step %d kept too much or little", steps);
        EXPECT(bmpway_field_is_whole(field) == (steps == LENGTH * ROWS - 1), "at step %d", steps);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* One tile, which is given distances in any order that a wave could. */
START_TEST(a_tile_gives_back_the_last_distance_that_each_cell_was_given) {
    dice die = dice_from(_i);
    step_tile tile = {0};
    step_store store = {&tile};
    EXPECT(LIST_RESERVE(&store.epochs, 1), "no memory");
    int32_t want[TILE_CELLS] = {0};
    for (int32_t floor = 1 + _i % 2 * 2000000000, turn = 0; turn < 200; turn++, floor += roll(&die, 0, 1 + _i)) {
        node at = roll(&die, 0, _i % 3 ? TILE_CELLS - 1 : 5);
        int32_t steps = floor + roll(&die, 0, MOST_LEAD);
        if (turn % 7 == 0) {
            unset_steps(&store, at);
            want[at] = 0;
        } else if (!want[at] || steps < want[at]) {
            set_steps(&store, &tile, at, want[at] = steps, floor);
        }
        for (at = 0; at < TILE_CELLS; at++) {
            EXPECT((tile.reached & node_bit(at) ? steps_of(&store, at) : 0) == want[at], "cell %u is wrong", at);
        }
    }
    free(store.epochs.items);
}
END_TEST

SUITE({long_detours_keep_their_distances, 60}, {a_serpentine_of_any_length_is_counted_right, 4},
      {a_wave_that_stops_in_a_corridor_knows_whether_it_is_whole, 1},
      {a_tile_gives_back_the_last_distance_that_each_cell_was_given, 40})
