/* Searches under a program's own rules: hooks and exclusions. */
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    bmpway_grid *grid;
    bmpway_field *field;
    bmpway_point base;
    bmpway_search search;
    bmpway_point subject; /* the cell that the test's hook is about */
    bmpway_step last;
    int visits;
} scene;

static void scene_start(scene *test, bmpway_grid *grid, bmpway_point base, bmpway_point subject) {
    *test = (scene){.grid = grid, .base = base, .subject = subject, .search = bmpway_default_search()};
    test->search.bases = &test->base;
    test->search.base_count = 1;
    test->search.hooks.user = test;
    EXPECT_OK(bmpway_field_create(grid, &test->field, NULL));
}

static void scene_draw(scene *test, const char *drawing) {
    scene_start(test, grid_from_drawing(drawing), mark_in_drawing(drawing, 'S'), mark_in_drawing(drawing, 'x'));
}

static void scene_roll(scene *test, dice *die, int seed) {
    bmpway_grid *grid = scattered_grid(die, 50, 0.2);
    if (seed % 3 == 0) {
        give_costs(die, grid, 9, 1);
    }
    bmpway_point base = some_free_cell(die, grid);
    scene_start(test, grid, base, some_free_cell(die, grid));
    test->search.rules.moves = seed % 2 ? 8 : 4;
}

static void scene_end(scene *test) {
    bmpway_field_destroy(test->field);
    bmpway_grid_destroy(test->grid);
}

static double distance_to(scene *test, bmpway_point cell) {
    EXPECT_OK(bmpway_field_build(test->field, &test->search, NULL));
    return bmpway_field_distance(test->field, cell);
}

static bool same(bmpway_point a, bmpway_point b) {
    return a.x == b.x && a.y == b.y;
}

static void check_step(const bmpway_field *field, const bmpway_step *step) {
    EXPECT(same(bmpway_neighbour(step->cell, step->back), step->parent), "the direction misses the parent");
    double length = bmpway_grid_step_length(bmpway_field_grid(field), step->parent, step->cell);
    double want = step->back == BMPWAY_NOWHERE ? 0 : bmpway_field_distance(field, step->parent) + length;
    EXPECT(step->distance == want, "a step gives %g, not %g", step->distance, want);
}

static bool check_visit(bmpway_field *field, const bmpway_step *step, void *user) {
    scene *test = user;
    check_step(field, step);
    EXPECT(step->distance >= test->last.distance, "a visit is out of order");
    test->last = *step;
    test->visits++;
    return true;
}

static bmpway_verdict check_queueing(bmpway_field *field, const bmpway_step *step, void *user) {
    check_step(field, step);
    EXPECT(same(step->parent, ((scene *)user)->last.cell), "a step is not from the visited cell");
    return BMPWAY_ALLOW;
}

START_TEST(each_cell_is_visited_once_in_order_of_distance) {
    dice die = dice_from(_i);
    scene test;
    scene_roll(&test, &die, _i);
    test.search.hooks.before_visit = check_visit;
    test.search.hooks.before_queue = check_queueing;
    ck_assert(distance_to(&test, test.base) == 0);
    ck_assert_int_eq(test.visits, bmpway_field_reached_count(test.field));
    ck_assert(bmpway_field_is_whole(test.field));
    scene_end(&test);
}
END_TEST

static bool stop_at_subject(bmpway_field *field, const bmpway_step *step, void *user) {
    return check_visit(field, step, user) && !same(step->cell, ((scene *)user)->subject);
}

START_TEST(a_hook_ends_the_search_with_just_the_visited_cells_reached) {
    dice die = dice_from(100 + _i);
    scene test;
    scene_roll(&test, &die, _i);
    double want = distance_to(&test, test.subject);
    test.search.hooks.before_visit = stop_at_subject;
    ck_assert(distance_to(&test, test.subject) == want);
    ck_assert_int_eq(bmpway_field_reached_count(test.field), test.visits);
    ck_assert_int_eq(bmpway_field_is_whole(test.field), want == INFINITY);
    scene_end(&test);
}
END_TEST

/* With 4 moves, an excluded cell is to the wave what a barrier is. */
START_TEST(exclusions_bar_the_wave_and_leave_the_grid_alone) {
    dice die = dice_from(200 + _i);
    scene test;
    scene_roll(&test, &die, 2 * _i);
    bmpway_grid *barred = NULL;
    EXPECT_OK(bmpway_grid_copy(test.grid, &barred, NULL));
    for (int i = 0; i < 40; i++) {
        bmpway_point cell = some_free_cell(&die, test.grid);
        if (!same(cell, test.base)) {
            EXPECT_OK(bmpway_field_exclude(test.field, cell, NULL));
            EXPECT_OK(bmpway_grid_set_free(barred, cell, false, NULL));
            ck_assert(bmpway_field_is_excluded(test.field, cell) && bmpway_grid_is_free(test.grid, cell));
        }
    }
    distance_to(&test, test.base);
    double *want = oracle_distances(barred, &test.search.rules, &test.base, 1);
    int32_t width = bmpway_grid_width(barred);
    for (int32_t i = 0; i < width * bmpway_grid_height(barred); i++) {
        double got = bmpway_field_distance(test.field, (bmpway_point){i % width, i / width});
        EXPECT(nearly_equal(got, want[i]), "cell %d is %g, not %g", i, got, want[i]);
    }
    free(want);
    bmpway_grid_destroy(barred);
    scene_end(&test);
}
END_TEST

START_TEST(an_exclusion_holds_until_the_cell_is_included) {
    scene test;
    scene_draw(&test, "Sx./...");
    bmpway_point beyond = {2, 0};
    EXPECT_OK(bmpway_field_exclude(test.field, test.subject, NULL));
    ck_assert(distance_to(&test, beyond) == 4 && distance_to(&test, test.subject) == INFINITY);
    EXPECT_OK(bmpway_field_include(test.field, test.subject, NULL));
    ck_assert(distance_to(&test, beyond) == 2);
    ck_assert_int_eq(bmpway_field_exclude(test.field, (bmpway_point){3, 0}, NULL), BMPWAY_OUTSIDE);
    scene_end(&test);
}
END_TEST

static bmpway_verdict refuse_from_the_west(bmpway_field *field, const bmpway_step *step, void *user) {
    (void)field;
    return same(step->cell, ((scene *)user)->subject) && step->back == BMPWAY_WEST ? BMPWAY_REFUSE : BMPWAY_ALLOW;
}

START_TEST(a_refused_step_is_on_no_route_though_the_distances_would_allow_it) {
    scene test;
    scene_draw(&test, "S../..x");
    test.search.hooks.before_queue = refuse_from_the_west;
    ck_assert(distance_to(&test, test.subject) == 3);
    ck_assert_int_eq(bmpway_field_direction(test.field, test.subject), BMPWAY_NORTH);
    bmpway_route *route = NULL;
    EXPECT_OK(bmpway_route_trace(test.field, test.subject, &route, NULL));
    ck_assert(same(bmpway_route_points(route)[2], (bmpway_point){2, 0}));
    bmpway_route_destroy(route);
    scene_end(&test);
}
END_TEST

static bmpway_verdict exclude_from_the_west(bmpway_field *field, const bmpway_step *step, void *user) {
    return refuse_from_the_west(field, step, user) == BMPWAY_REFUSE ? BMPWAY_EXCLUDE : BMPWAY_ALLOW;
}

START_TEST(a_refusal_is_of_one_step_and_an_exclusion_of_one_build) {
    scene test;
    scene_draw(&test, "Sx/..");
    test.search.hooks.before_queue = refuse_from_the_west;
    ck_assert(distance_to(&test, test.subject) == 3);
    test.search.hooks.before_queue = exclude_from_the_west;
    ck_assert(distance_to(&test, test.subject) == INFINITY && bmpway_field_is_excluded(test.field, test.subject));
    test.search.hooks.before_queue = NULL;
    ck_assert(distance_to(&test, test.subject) == 1 && !bmpway_field_is_excluded(test.field, test.subject));
    scene_end(&test);
}
END_TEST

/* The subject already waits when the base's eastern neighbour shuts it, and it opens again at distance 4. */
static bool shut_for_a_while(bmpway_field *field, const bmpway_step *step, void *user) {
    scene *test = user;
    if (same(step->cell, bmpway_neighbour(test->base, BMPWAY_EAST))) {
        EXPECT_OK(bmpway_field_exclude(field, test->subject, NULL));
    } else if (step->distance == 4) {
        EXPECT_OK(bmpway_field_include(field, test->subject, NULL));
    }
    return check_visit(field, step, user);
}

START_TEST(a_cell_that_is_included_again_is_reached_from_a_later_neighbour) {
    scene test;
    scene_draw(&test, "S../x#./...");
    test.search.hooks.before_visit = shut_for_a_while;
    ck_assert(distance_to(&test, test.subject) == 7);
    ck_assert_int_eq(bmpway_field_direction(test.field, test.subject), BMPWAY_SOUTH);
    ck_assert_int_eq(test.visits, 8);
    scene_end(&test);
}
END_TEST

static bool build_again(bmpway_field *field, const bmpway_step *step, void *user) {
    EXPECT(bmpway_field_build(field, &((scene *)user)->search, NULL) == BMPWAY_INVALID, "a hook built its own field");
    return check_visit(field, step, user);
}

START_TEST(a_hook_cannot_build_its_own_field) {
    scene test;
    scene_draw(&test, "S.x");
    test.search.hooks.before_visit = build_again;
    ck_assert(distance_to(&test, test.subject) == 2);
    scene_end(&test);
}
END_TEST

SUITE({each_cell_is_visited_once_in_order_of_distance, 30},
      {a_hook_ends_the_search_with_just_the_visited_cells_reached, 30},
      {exclusions_bar_the_wave_and_leave_the_grid_alone, 15}, {an_exclusion_holds_until_the_cell_is_included},
      {a_refused_step_is_on_no_route_though_the_distances_would_allow_it},
      {a_refusal_is_of_one_step_and_an_exclusion_of_one_build},
      {a_cell_that_is_included_again_is_reached_from_a_later_neighbour}, {a_hook_cannot_build_its_own_field})
