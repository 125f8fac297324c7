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
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        expect_distances(field, want);
    }
    free(want);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* As the length grows, the wave comes back to a tile at every age of its layer. */
START_TEST(a_serpentine_of_any_length_is_counted_right) {
    for (int32_t length = 1 + _i; length < 300; length += 4) {
        bmpway_grid *grid = serpentine_grid(length, 12);
        bmpway_rules rules = bmpway_default_rules();
        bmpway_field *field = built_field(grid, &rules, (bmpway_point){0, 0});
        for (int32_t i = 0; i < 12 * length; i++) {
            int32_t y = i / length;
            bmpway_point cell = {y % 2 ? length - 1 - i % length : i % length, y};
            EXPECT(bmpway_field_distance(field, cell) == i, "with length %d, step %d is wrong", length, i);
        }
        bmpway_field_destroy(field);
        bmpway_grid_destroy(grid);
    }
}
END_TEST

SUITE({long_detours_keep_their_distances, 60}, {a_serpentine_of_any_length_is_counted_right, 4})
