/* The first stage of a query: legs and sweeps. */
#include "route/finder/finder.h"
#include "route/finder/legs.h"
#include "support/queries.h"
#include "support/suite.h"

#include <math.h>

/* The maps are wide enough for windows of several words. With effort enough a sweep finds any route; with little it may
 * give up, but is never wrong. */
START_TEST(a_sweep_gives_the_fields_distance_to_the_last_bit) {
    dice die = dice_from(_i);
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = _i % 3 ? 8 : 4;
    bmpway_grid *grid = _i % 4 ? scattered_grid(&die, 200, pow(roll_share(&die), 2) * 0.25) : query_grid(&die, 70);
    corner_map map = corner_map_of(&grid->free, rules.moves);
    bmpway_point from = some_free_cell(&die, grid);
    bmpway_field *field = built_field(grid, &rules, from);
    sweep_search search = {0};
    for (int i = 0; i < 20; i++) {
        bmpway_point to = some_free_cell(&die, grid);
        double wanted = bmpway_field_distance(field, to);
        bool must_find = wanted < direct_length(&map, from, to) + 30;
        bool is_found = sweep_between(&search, &map, from, to, must_find ? UINT64_MAX : (uint64_t)roll(&die, 0, 99999));
        EXPECT(is_found || !must_find, "it gave up");
        if (is_found) {
            bmpway_route *route = route_create();
            EXPECT(route && sweep_trace(&search, route), "no memory");
            route->length = direct_length(&map, from, to) + sweep_excess(&search);
            EXPECT(route->length == wanted, "%.12g, not %.12g", route->length, wanted);
            expect_found_route(grid, &rules, route, from, to, wanted);
            bmpway_route_destroy(route);
        }
    }
    sweep_release(&search);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_leg_at_any_angle_touches_corners_but_passes_between_none) {
    bmpway_grid *grid = grid_from_drawing(".#../..#./#.../.#..");
    corner_map map = corner_map_of(&grid->free, BMPWAY_MOVES_ANY);
    ck_assert(leg_is_open(&map, (bmpway_point){0, 0}, (bmpway_point){3, 3}));
    ck_assert(leg_is_open(&map, (bmpway_point){2, 3}, (bmpway_point){0, 1}));
    ck_assert(!leg_is_open(&map, (bmpway_point){1, 1}, (bmpway_point){2, 0}));
    ck_assert(!leg_is_open(&map, (bmpway_point){0, 0}, (bmpway_point){3, 2}));
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(nearly_direct_queries_prepare_nothing) {
    dice die = dice_from(_i);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(300, 300, &grid, NULL));
    for (int i = 0; i < 500; i++) {
        EXPECT_OK(
            bmpway_grid_set_free(grid, (bmpway_point){2 * roll(&die, 0, 149), 2 * roll(&die, 0, 149)}, false, NULL));
    }
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = _i % 2 ? 8 : 4;
    bmpway_finder *finder = NULL;
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    for (int i = 0; i < 200; i++) {
        EXPECT_OK(bmpway_finder_find(finder, some_free_cell(&die, grid), some_free_cell(&die, grid), NULL, NULL, NULL));
    }
    ck_assert(!finder->field && !finder->known.prepared.graph.map.ranks);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_sweep_gives_the_fields_distance_to_the_last_bit, 120},
      {a_leg_at_any_angle_touches_corners_but_passes_between_none}, {nearly_direct_queries_prepare_nothing, 6})
