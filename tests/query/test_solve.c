/* Answers on seeded random maps, against the oracle. */
#include "support/maps.h"
#include "support/oracle.h"
#include "support/requests.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_BASES = 4 };

typedef struct {
    bmpway_map *map;
    bmpway_request request;
    bmpway_point bases[MOST_BASES];
    size_t base_count;
} trial;

static trial make_trial(int seed, double density, int target_count) {
    dice die = dice_from(seed);
    trial made = {map_of_grid(scattered_grid(&die, 24, density)), bmpway_default_request()};
    made.base_count = (size_t)roll(&die, 1, MOST_BASES);
    for (size_t i = 0; i < made.base_count; i++) {
        add_cell(&made.request.from, made.bases[i] = some_free_cell(&die, made.map->grid));
    }
    for (int i = 0; i < target_count; i++) {
        add_cell(&made.request.to, some_free_cell(&die, made.map->grid));
    }
    made.request.rules.moves = roll(&die, 0, 1) ? 8 : 4;
    made.request.paths = roll(&die, 0, 1);
    made.request.whole_field = roll(&die, 0, 1);
    return made;
}

static double *true_distances(const trial *test, int32_t width, const bmpway_point *bases, size_t count) {
    bmpway_rules rules = test->request.rules;
    rules.width = width;
    return oracle_distances(test->map->grid, &rules, bases, count);
}

static double true_length(const trial *test, int32_t width, const bmpway_point *bases, size_t count, bmpway_point to) {
    double *distances = true_distances(test, width, bases, count);
    double length = distances[to.y * bmpway_grid_width(test->map->grid) + to.x];
    free(distances);
    return length;
}

static bool same_cell(bmpway_point a, bmpway_point b) {
    return a.x == b.x && a.y == b.y;
}

static void expect_closest(const trial *test, const bmpway_result *result) {
    int32_t width = bmpway_grid_width(test->map->grid);
    double *distances = true_distances(test, result->width, test->bases, test->base_count);
    double gap = result->has_closest ? hypot(result->closest.x - result->to.x, result->closest.y - result->to.y) : 1e9;
    for (int32_t i = 0; i < width * bmpway_grid_height(test->map->grid); i++) {
        div_t cell = div(i, width);
        EXPECT(isinf(distances[i]) || hypot(cell.rem - result->to.x, cell.quot - result->to.y) >= gap - 1e-9,
               "a reached cell is closer");
    }
    EXPECT(!result->has_closest || isfinite(distances[result->closest.y * width + result->closest.x]), "not reached");
    EXPECT(!result->approach == !(result->has_closest && test->request.paths), "the approach is stray or missing");
    free(distances);
}

static void expect_true_result(const trial *test, const bmpway_result *result, size_t target, int32_t width) {
    bmpway_point to = test->request.to.items[target].cell;
    double length = true_length(test, width, test->bases, test->base_count, to);
    EXPECT(result->target == target && result->width == width && same_cell(result->to, to), "of another question");
    EXPECT(nearly_equal(result->length, length) && result->found == isfinite(length), "%g, not %g", result->length,
           length);
    EXPECT(!result->path == !(result->found && test->request.paths), "the path is stray or missing");
    if (!result->found) {
        expect_closest(test, result);
        return;
    }
    EXPECT(nearly_equal(true_length(test, width, &result->from, 1, to), length), "it starts at no nearest base");
    if (result->path) {
        bmpway_rules rules = test->request.rules;
        rules.width = width;
        const bmpway_point *points = bmpway_route_points(result->path);
        size_t count = bmpway_route_count(result->path);
        EXPECT(same_cell(points[0], result->from) && same_cell(points[count - 1], to), "the path has other ends");
        EXPECT(nearly_equal(oracle_walk(test->map->grid, &rules, points, count), length), "the path is longer");
    }
}

static int32_t true_widest(const trial *test, size_t target) {
    int32_t width = 1;
    while (isfinite(true_length(test, width + 1, test->bases, test->base_count, test->request.to.items[target].cell))) {
        width++;
    }
    return width;
}

START_TEST(each_target_gets_its_shortest_route) {
    trial test = make_trial(_i, 0.3, 5);
    bmpway_answer *answer = answer_for(test.map, &test.request);
    ck_assert_uint_eq(bmpway_answer_count(answer), 5);
    for (size_t i = 0; i < 5; i++) {
        expect_true_result(&test, bmpway_answer_result(answer, i), i, 1);
    }
    finish_query(test.map, &test.request, answer);
}

/* So many that the bases come from a map of them, and no longer from tracing. */
START_TEST(many_targets_without_paths_know_their_bases) {
    trial test = make_trial(_i, 0.1, 250);
    test.request.paths = false;
    bmpway_answer *answer = answer_for(test.map, &test.request);
    for (size_t i = 0; i < 250; i += 7) {
        expect_true_result(&test, bmpway_answer_result(answer, i), i, 1);
    }
    finish_query(test.map, &test.request, answer);
}

START_TEST(a_comparison_alternates_standard_and_wide) {
    trial test = make_trial(_i, 0.08, 3);
    test.request.compare = true;
    test.request.rules.width = 2 + _i % 2;
    bmpway_answer *answer = answer_for(test.map, &test.request);
    ck_assert_uint_eq(bmpway_answer_count(answer), 6);
    for (size_t i = 0; i < 6; i++) {
        expect_true_result(&test, bmpway_answer_result(answer, i), i / 2, i % 2 ? test.request.rules.width : 1);
    }
    ck_assert_int_eq(bmpway_field_rules(bmpway_answer_field(answer)).width, test.request.rules.width);
    finish_query(test.map, &test.request, answer);
}

START_TEST(each_target_gets_its_own_greatest_width) {
    trial test = make_trial(_i, 0.06, 6);
    test.request.widest = true;
    test.request.compare = _i % 2;
    bmpway_answer *answer = answer_for(test.map, &test.request);
    int32_t narrowest = INT32_MAX;
    for (size_t i = 0; i < 6; i++) {
        int32_t width = true_widest(&test, i);
        narrowest = MIN(narrowest, width);
        expect_true_result(&test, bmpway_answer_result(answer, test.request.compare ? 2 * i + 1 : i), i, width);
    }
    ck_assert_int_eq(bmpway_field_rules(bmpway_answer_field(answer)).width, narrowest);
    finish_query(test.map, &test.request, answer);
}

START_TEST(farthest_is_that_of_the_standard_field) {
    trial test = make_trial(_i, 0.1, 0);
    EXPECT_OK(bmpway_places_add(&test.request.to, "farthest", NULL));
    test.request.compare = true;
    test.request.rules.width = 2;
    bmpway_answer *answer = answer_for(test.map, &test.request);
    const bmpway_result *standard = bmpway_answer_result(answer, 0);
    double *distances = true_distances(&test, 1, test.bases, test.base_count);
    double greatest = 0;
    for (int32_t i = 0; i < bmpway_grid_width(test.map->grid) * bmpway_grid_height(test.map->grid); i++) {
        greatest = isfinite(distances[i]) ? fmax(greatest, distances[i]) : greatest;
    }
    ck_assert(nearly_equal(standard->length, greatest));
    ck_assert(same_cell(standard->to, bmpway_answer_result(answer, 1)->to));
    free(distances);
    finish_query(test.map, &test.request, answer);
}

START_TEST(the_wave_stops_early_only_if_it_may) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(500, 500, &grid, NULL));
    bmpway_map *map = map_of_grid(grid);
    bmpway_request request = request_for("0,0", "3,3");
    request.whole_field = _i;
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert_int_eq(bmpway_field_reached_count(bmpway_answer_field(answer)) == 250000, _i);
    finish_query(map, &request, answer);
}

START_TEST(past_the_most_points_routes_keep_their_lengths) {
    bmpway_map *map = map_of_grid(grid_from_drawing("......"));
    bmpway_request request = request_for("0,0", "5,0 4,0 3,0");
    request.most_points = 7;
    bmpway_answer *answer = answer_for(map, &request);
    for (size_t i = 0; i < 3; i++) {
        ck_assert_double_eq(bmpway_answer_result(answer, i)->length, 5 - (double)i);
        ck_assert_int_eq(bmpway_answer_result(answer, i)->path != NULL, i < 2);
    }
    finish_query(map, &request, answer);
}

SUITE({past_the_most_points_routes_keep_their_lengths}, {each_target_gets_its_shortest_route, 80},
      {many_targets_without_paths_know_their_bases, 12}, {a_comparison_alternates_standard_and_wide, 40},
      {each_target_gets_its_own_greatest_width, 30}, {farthest_is_that_of_the_standard_field, 20},
      {the_wave_stops_early_only_if_it_may, 2})
