/* Fields and routes under every combination of rules: against the oracle, and by their properties. */
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"
#include "wave/field.h"

#include <stdlib.h>

enum { FEW_BASES = 4, MOST_BASES = 120 };

typedef struct {
    dice die;
    bmpway_grid *grid;
    bmpway_field *field;
    bmpway_point bases[MOST_BASES];
    bmpway_search search;
    int32_t width, cells;
} trial;

static bmpway_grid *grid_for(dice *die, const bmpway_rules *rules) {
    double body = rules->width + 2 * rules->radius;
    if (body > 1) {
        return scattered_grid(die, rules->width > 4 ? 40 : 75, (0.1 + 0.6 * roll_share(die)) / (body * body));
    }
    static const double loops[] = {0, 0.002, 0.02, 0.1};
    int kind = roll(die, 0, 3);
    bmpway_grid *grid =
        kind == 0 ? maze_grid(die, 140, loops[roll(die, 0, 3)]) : scattered_grid(die, 140, roll(die, 0, 4) * 0.1);
    if (kind == 1) {
        close_some_doors(die, grid, 0.2 * roll(die, 1, 2));
    }
    return grid;
}

/* The trial points into itself, so it is made in place. */
static void trial_start(trial *test, int seed) {
    static const int32_t widths[] = {1, 1, 1, 1, 2, 2, 3, 4, 7};
    static const double radii[] = {0, 0, 0, 0, 1, 1.5, 2.9};
    *test = (trial){.die = dice_from(seed), .search = bmpway_default_search()};
    dice *die = &test->die;
    bmpway_rules *rules = &test->search.rules;
    rules->moves = seed % 2 ? 8 : 4;
    rules->width = widths[roll(die, 0, COUNT_OF(widths) - 1)];
    rules->radius = radii[roll(die, 0, COUNT_OF(radii) - 1)];
    test->grid = grid_for(die, rules);
    rules->cut_corners = seed % 10 == 3 && rules->width == 1 && !grid_has_walls(test->grid);
    if (seed % 3 == 0) {
        give_costs(die, test->grid, roll(die, 0, 1) ? 3 : 65535, roll(die, 0, 1) ? 1 : 0.013F);
    }
    test->search.bases = test->bases;
    test->search.base_count = roll(die, 1, seed % 7 < 2 ? MOST_BASES : FEW_BASES); /* a flood of many fronts, or few */
    for (size_t i = 0; i < test->search.base_count; i++) {
        test->bases[i] = some_free_cell(die, test->grid);
    }
    test->width = bmpway_grid_width(test->grid);
    test->cells = test->width * bmpway_grid_height(test->grid);
    EXPECT_OK(bmpway_field_create(test->grid, &test->field, NULL));
}

static void trial_end(trial *test) {
    bmpway_field_destroy(test->field);
    bmpway_grid_destroy(test->grid);
}

static bmpway_point cell_of(const trial *test, int32_t index) {
    return (bmpway_point){index % test->width, index / test->width};
}

/* Builds the field, and gives its distances as read by rows. */
static double *build(trial *test) {
    EXPECT_OK(bmpway_field_build(test->field, &test->search, NULL));
    double *distances = calloc(test->cells, sizeof *distances);
    EXPECT(distances, "no memory");
    for (int32_t i = 0; i < test->cells; i += test->width) {
        bmpway_field_distance_row(test->field, i / test->width, distances + i);
    }
    return distances;
}

static double length_between(trial *test, bmpway_point from, bmpway_point to) {
    test->bases[0] = from;
    test->search.base_count = 1;
    EXPECT_OK(bmpway_field_build(test->field, &test->search, NULL));
    return bmpway_field_distance(test->field, to);
}

static bool visit_all(bmpway_field *field, const bmpway_step *step, void *user) {
    (void)field, (void)step, (void)user;
    return true;
}

START_TEST(the_field_is_the_oracles) {
    trial test;
    trial_start(&test, _i);
    test.search.rules.max_distance = _i % 5 ? INFINITY : roll(&test.die, 0, 60) + 0.001;
    double *got = build(&test);
    double *want = oracle_distances(test.grid, &test.search.rules, test.bases, test.search.base_count);
    int32_t reached = 0;
    int32_t farthest = -1;
    for (int32_t i = 0; i < test.cells; i++) {
        EXPECT(nearly_equal(got[i], want[i]), "cell %d is %g, not %g", i, got[i], want[i]);
        EXPECT(bmpway_field_distance(test.field, cell_of(&test, i)) == got[i], "cell %d differs from its row", i);
        reached += got[i] < INFINITY;
        farthest = got[i] < INFINITY && (farthest < 0 || got[i] > got[farthest]) ? i : farthest;
    }
    bmpway_point found;
    ck_assert(bmpway_field_is_whole(test.field));
    ck_assert_int_eq(bmpway_field_reached_count(test.field), reached);
    ck_assert_int_eq(bmpway_field_farthest(test.field, &found) ? found.y * test.width + found.x : -1, farthest);
    free(got);
    free(want);
    trial_end(&test);
}
END_TEST

START_TEST(every_kernel_agrees_with_the_plain_wave_to_the_last_bit) {
    trial test;
    trial_start(&test, 1000 + _i);
    bmpway_point target = some_free_cell(&test.die, test.grid);
    test.search.targets = &(bmpway_region){&target, 1};
    test.search.target_count = _i % 4 == 0;
    test.search.hooks.before_visit = visit_all;
    double *want = build(&test);
    bool is_whole = bmpway_field_is_whole(test.field);
    bmpway_route *plain_route = NULL;
    bmpway_status plain_status = bmpway_route_trace(test.field, target, &plain_route, NULL);

    test.search.hooks.before_visit = NULL;
    for (vector_level level = VECTOR_PORTABLE; level <= best_vector_level(); level++) {
        test.field->level = level;
        field_clear(test.field);
        double *got = build(&test);
        for (int32_t i = 0; i < test.cells; i++) {
            EXPECT(got[i] == want[i], "at level %d cell %d is %.17g, not %.17g", level, i, got[i], want[i]);
        }
        ck_assert_int_eq(bmpway_field_is_whole(test.field), is_whole);
        bmpway_route *route = NULL;
        ck_assert_int_eq(bmpway_route_trace(test.field, target, &route, NULL), plain_status);
        if (route && plain_route) {
            ck_assert_uint_eq(bmpway_route_count(route), bmpway_route_count(plain_route));
            ck_assert_mem_eq(bmpway_route_points(route), bmpway_route_points(plain_route),
                             bmpway_route_count(route) * sizeof(bmpway_point));
        }
        bmpway_route_destroy(route);
        free(got);
    }
    bmpway_route_destroy(plain_route);
    free(want);
    trial_end(&test);
}
END_TEST

START_TEST(exclusions_give_the_same_field_with_hooks_and_without) {
    trial test;
    trial_start(&test, 1500 + _i);
    for (int32_t i = 0; i < 1 + test.cells / 20; i++) {
        EXPECT_OK(bmpway_field_exclude(test.field, some_free_cell(&test.die, test.grid), NULL));
    }
    double *got = build(&test);
    test.search.hooks.before_visit = visit_all;
    double *want = build(&test);
    for (int32_t i = 0; i < test.cells; i++) {
        EXPECT(got[i] == want[i], "cell %d is %.17g, not %.17g", i, got[i], want[i]);
    }
    free(got);
    free(want);
    trial_end(&test);
}
END_TEST

START_TEST(a_route_obeys_its_rules_and_has_the_fields_length) {
    trial test;
    trial_start(&test, 2000 + _i);
    free(build(&test));
    for (int tries = 0; tries < 4; tries++) {
        bmpway_point target = some_free_cell(&test.die, test.grid);
        double distance = bmpway_field_distance(test.field, target);
        bmpway_route *route = NULL;
        ck_assert_int_eq(bmpway_route_trace(test.field, target, &route, NULL),
                         distance < INFINITY ? BMPWAY_OK : BMPWAY_NO_ROUTE);
        if (route) {
            const bmpway_point *points = bmpway_route_points(route);
            size_t count = bmpway_route_count(route);
            ck_assert(bmpway_field_distance(test.field, points[0]) == 0 && bmpway_route_length(route) == distance);
            ck_assert_mem_eq(&points[count - 1], &target, sizeof target);
            ck_assert(nearly_equal(oracle_walk(test.grid, &test.search.rules, points, count), distance));
        }
        bmpway_route_destroy(route);
    }
    trial_end(&test);
}
END_TEST

START_TEST(a_row_of_directions_is_the_cells_own) {
    trial test;
    trial_start(&test, 3000 + _i);
    double *distances = build(&test);
    uint8_t directions[256];
    float headings[256][2];
    for (vector_level level = VECTOR_PORTABLE; level <= best_vector_level(); level++) {
        test.field->level = level;
        for (int32_t i = 0; i < test.cells; i++) {
            bmpway_point cell = cell_of(&test, i);
            if (cell.x == 0) {
                bmpway_field_direction_row(test.field, cell.y, directions);
                bmpway_field_heading_row(test.field, cell.y, headings[0]);
            }
            bmpway_direction back = bmpway_field_direction(test.field, cell);
            bool is_reached = distances[i] < INFINITY;
            EXPECT(directions[cell.x] == back, "cell %d differs from its row", i);
            EXPECT((back != BMPWAY_NOWHERE) == (is_reached && distances[i] > 0), "cell %d has direction %d", i, back);
            bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, back);
            double length = fmax(hypot(step.x, step.y), 1);
            EXPECT(headings[cell.x][0] == (float)(step.x / length) && headings[cell.x][1] == (float)(step.y / length),
                   "cell %d has another heading", i);
            EXPECT(back == BMPWAY_NOWHERE || test.search.rules.width > 1 ||
                       bmpway_field_distance(test.field, bmpway_neighbour(cell, back)) < distances[i],
                   "cell %d leads astray", i);
        }
    }
    free(distances);
    trial_end(&test);
}
END_TEST

START_TEST(any_rows_of_shades_are_the_cells_own_and_nothing_else_is_written) {
    enum { STRIDE = 256, ROWS = 160, UNWRITTEN = 254 };
    trial test;
    trial_start(&test, 3500 + _i);
    free(build(&test));
    const bmpway_shading shading = {_i % 4 ? 0.05F : 2.5F, 200};
    static uint8_t shades[ROWS * STRIDE];
    for (vector_level level = VECTOR_PORTABLE; level <= best_vector_level(); level++) {
        test.field->level = level;
        int32_t top = roll(&test.die, -9, 20);
        int32_t count = roll(&test.die, 0, ROWS - 1);
        memset(shades, UNWRITTEN, sizeof shades);
        bmpway_field_shade_rows(test.field, top, count, &shading, shades, STRIDE);
        for (int32_t i = 0; i < ROWS * STRIDE; i++) {
            double distance = bmpway_field_distance(test.field, (bmpway_point){i % STRIDE, top + i / STRIDE});
            int shade =
                distance < INFINITY ? (int)fminf((float)distance * shading.shades_per_unit, 200) : BMPWAY_NO_SHADE;
            shade = i % STRIDE < test.width && i / STRIDE < count ? shade : UNWRITTEN;
            EXPECT(shades[i] == shade, "byte %d is %d, not %d", i, shades[i], shade);
        }
    }
    trial_end(&test);
}
END_TEST

START_TEST(the_nearest_base_is_as_near_as_any) {
    trial test;
    trial_start(&test, 4000 + _i);
    double *distances = build(&test);
    int32_t *nearest = malloc(test.cells * sizeof *nearest);
    EXPECT(nearest, "no memory");
    EXPECT_OK(bmpway_field_nearest_bases(test.field, nearest, NULL));
    for (int32_t base = 0; base < (int32_t)test.search.base_count; base++) {
        double *alone = oracle_distances(test.grid, &test.search.rules, &test.bases[base], 1);
        for (int32_t i = 0; i < test.cells; i++) {
            EXPECT(distances[i] < INFINITY ? nearest[i] >= 0 && nearest[i] < (int32_t)test.search.base_count
                                           : nearest[i] == -1,
                   "cell %d", i);
            EXPECT(nearest[i] != base || nearly_equal(alone[i], distances[i]), "cell %d has a farther base", i);
        }
        free(alone);
    }
    free(nearest);
    free(distances);
    trial_end(&test);
}
END_TEST

START_TEST(a_route_comes_from_the_nearest_base) {
    trial test;
    trial_start(&test, 4500 + _i);
    test.search.hooks.before_visit = _i % 5 ? NULL : visit_all;
    free(build(&test));
    int32_t *nearest = malloc(test.cells * sizeof *nearest);
    EXPECT(nearest, "no memory");
    EXPECT_OK(bmpway_field_nearest_bases(test.field, nearest, NULL));
    for (int32_t i = 0; i < test.cells; i++) {
        bmpway_route *route = NULL;
        bmpway_route_trace(test.field, cell_of(&test, i), &route, NULL);
        EXPECT(route ? is_same_cell(bmpway_route_points(route)[0], test.bases[nearest[i]]) : nearest[i] == -1,
               "cell %d has two bases", i);
        bmpway_route_destroy(route);
    }
    free(nearest);
    trial_end(&test);
}
END_TEST

START_TEST(an_early_stop_keeps_just_what_is_as_near_as_the_last_target) {
    trial test;
    trial_start(&test, 5000 + _i);
    double *whole = build(&test);
    bmpway_point cells[3];
    double at[3];
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = some_free_cell(&test.die, test.grid);
        at[i] = bmpway_field_distance(test.field, cells[i]);
    }
    double horizon = fmax(at[0], fmin(at[1], at[2]));
    test.search.targets = (bmpway_region[]){{cells, 1}, {cells + 1, 2}};
    test.search.target_count = 2;
    double *part = build(&test);
    bool is_whole = true;
    for (int32_t i = 0; i < test.cells; i++) {
        EXPECT(part[i] == (whole[i] <= horizon ? whole[i] : INFINITY), "cell %d is %g of %g", i, part[i], whole[i]);
        is_whole &= part[i] == whole[i];
    }
    ck_assert(is_whole || !bmpway_field_is_whole(test.field));
    ck_assert(horizon < INFINITY || bmpway_field_is_whole(test.field));
    free(whole);
    free(part);
    trial_end(&test);
}
END_TEST

START_TEST(swapping_the_ends_changes_no_length) {
    trial test;
    trial_start(&test, 6000 + _i);
    bmpway_point one = test.bases[0];
    bmpway_point other = some_free_cell(&test.die, test.grid);
    ck_assert(nearly_equal(length_between(&test, one, other), length_between(&test, other, one)));
    trial_end(&test);
}
END_TEST

static bmpway_point mirrored(const trial *test, bmpway_point cell) {
    return (bmpway_point){test->width - 1 - cell.x, cell.y};
}

START_TEST(mirroring_changes_no_length) {
    trial test;
    trial_start(&test, 7000 + _i);
    bmpway_point from = test.bases[0];
    bmpway_point to = some_free_cell(&test.die, test.grid);
    double length = length_between(&test, from, to);
    bmpway_grid *original = NULL;
    EXPECT_OK(bmpway_grid_copy(test.grid, &original, NULL));
    for (int32_t i = 0; i < test.cells; i++) {
        bmpway_point cell = cell_of(&test, i);
        bmpway_point image = mirrored(&test, cell);
        bmpway_grid_set_free(test.grid, image, bmpway_grid_is_free(original, cell), NULL);
        bmpway_grid_set_door(test.grid, image, BMPWAY_WEST, bmpway_grid_door_is_open(original, cell, BMPWAY_EAST),
                             NULL);
        bmpway_grid_set_door(test.grid, image, BMPWAY_SOUTH, bmpway_grid_door_is_open(original, cell, BMPWAY_SOUTH),
                             NULL);
        if (grid_has_costs(original)) {
            bmpway_grid_set_cost(test.grid, image, *cost_at(&original->costs, cell), NULL);
        }
    }
    ck_assert(nearly_equal(length_between(&test, mirrored(&test, from), mirrored(&test, to)), length));
    bmpway_grid_destroy(original);
    trial_end(&test);
}
END_TEST

START_TEST(a_wider_route_is_never_shorter_and_the_widest_is_the_last) {
    trial test;
    trial_start(&test, 8000 + _i);
    if (!grid_has_walls(test.grid) && !test.search.rules.cut_corners) {
        bmpway_point target = some_free_cell(&test.die, test.grid);
        int32_t widest = test.search.rules.width = 1;
        for (double length = 0; length < INFINITY; test.search.rules.width++) {
            double wider = length_between(&test, test.bases[0], target);
            EXPECT(wider >= length, "width %d is shorter", test.search.rules.width);
            widest = wider < INFINITY ? test.search.rules.width : widest;
            length = wider;
        }
        EXPECT_OK(bmpway_field_build_widest(test.field, &test.search, (bmpway_region){&target, 1}, NULL));
        ck_assert_int_eq(bmpway_field_rules(test.field).width, widest);
    }
    trial_end(&test);
}
END_TEST

SUITE({the_field_is_the_oracles, 300}, {every_kernel_agrees_with_the_plain_wave_to_the_last_bit, 300},
      {exclusions_give_the_same_field_with_hooks_and_without, 100},
      {a_route_obeys_its_rules_and_has_the_fields_length, 100}, {a_row_of_directions_is_the_cells_own, 60},
      {any_rows_of_shades_are_the_cells_own_and_nothing_else_is_written, 60}, {the_nearest_base_is_as_near_as_any, 100},
      {a_route_comes_from_the_nearest_base, 100}, {an_early_stop_keeps_just_what_is_as_near_as_the_last_target, 100},
      {swapping_the_ends_changes_no_length, 60}, {mirroring_changes_no_length, 60},
      {a_wider_route_is_never_shorter_and_the_widest_is_the_last, 60})
