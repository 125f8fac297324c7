/* A wide walker among pinches: its directions, and the growth of its lattice. */
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"
#include "wave/field.h"

#include <stdlib.h>

enum { LARGEST = 24, MOST_BASES = 4 };

/* The length of the walk that the directions give from a reached cell. It must break no rule, and end at a base. */
static double follow_directions(const bmpway_field *field, bmpway_point cell) {
    static bmpway_point walk[LARGEST * LARGEST];
    size_t count = 0;
    for (bmpway_direction onward = BMPWAY_EAST; onward != BMPWAY_NOWHERE; cell = bmpway_neighbour(cell, onward)) {
        EXPECT(count < COUNT_OF(walk), "the directions go round in a circle");
        walk[count++] = cell;
        onward = bmpway_field_direction(field, cell);
    }
    EXPECT(bmpway_field_distance(field, cell) == 0, "the directions end at %d,%d", cell.x, cell.y);
    return oracle_walk(field->grid, &field->rules, walk, count);
}

START_TEST(directions_lead_through_no_pinch_and_with_4_moves_by_a_shortest_way) {
    dice die = dice_from(_i);
    bmpway_point bases[MOST_BASES];
    bmpway_search search = {{_i % 2 ? 8 : 4, roll(&die, 2, 5), 0, INFINITY}, bases, roll(&die, 1, MOST_BASES)};
    bmpway_grid *grid = scattered_grid(&die, LARGEST, 0.7 / (search.rules.width * search.rules.width));
    if (_i % 3 == 0) {
        give_costs(&die, grid, 9, 1);
    }
    for (size_t i = 0; i < search.base_count; i++) {
        bases[i] = some_free_cell(&die, grid);
    }
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    bool is_shortest = search.rules.moves == 4 && !bmpway_grid_has_costs(grid);
    for (int32_t i = 0, width = bmpway_grid_width(grid); i < width * bmpway_grid_height(grid); i++) {
        bmpway_point cell = {i % width, i / width};
        double distance = bmpway_field_distance(field, cell);
        double walked = distance < INFINITY ? follow_directions(field, cell) : INFINITY;
        EXPECT(!is_shortest || walked == distance, "from %d,%d they take %g for %g", cell.x, cell.y, walked, distance);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* A passage at 45 degrees that holds a square at each step, none of which can slide. */
static bmpway_grid *slanted_passage(int32_t side, int32_t width) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(side, side, &grid, NULL));
    for (int32_t i = 0; i < side * side; i++) {
        bmpway_grid_set_free(grid, (bmpway_point){i % side, i / side}, abs(i % side - i / side) < width, NULL);
    }
    return grid;
}

static double walk_of(const bmpway_field *field, const bmpway_route *route) {
    return oracle_walk(field->grid, &field->rules, bmpway_route_points(route), bmpway_route_count(route));
}

static void expect_legal_routes(const bmpway_field *field, const bmpway_search *search) {
    double *want = oracle_distances(field->grid, &search->rules, search->bases, search->base_count);
    for (int32_t i = 0; i < LARGEST * LARGEST; i++) {
        bmpway_point cell = {i % LARGEST, i / LARGEST};
        EXPECT(nearly_equal(bmpway_field_distance(field, cell), want[i]), "cell %d is not %g", i, want[i]);
        bmpway_route *route = NULL;
        bmpway_route *centred = NULL;
        if (i % 3 == 0 && bmpway_route_trace(field, cell, &route, NULL) == BMPWAY_OK) {
            EXPECT_OK(bmpway_route_centre(field, route, &centred, NULL));
            EXPECT(nearly_equal(walk_of(field, route), want[i]), "the route to cell %d is longer", i);
            EXPECT(fmin(walk_of(field, centred), follow_directions(field, cell)) > want[i] - 1e-6, "cell %d", i);
        }
        bmpway_route_destroy(route);
        bmpway_route_destroy(centred);
    }
    free(want);
}

START_TEST(a_slanted_pinch_has_nodes_only_where_the_bases_lead) {
    enum { SIDE = 200, WIDTH = 20 };
    bmpway_grid *grid = slanted_passage(SIDE, WIDTH);
    bmpway_point base = {0, 0};
    bmpway_search search = {{_i ? 8 : 4, WIDTH, 0, INFINITY}, &base, 1};
    bmpway_field *field = built_field(grid, &search.rules, base);
    ck_assert(bmpway_field_reached_count(field) == (int64_t)WIDTH * WIDTH && !has_pinches(&field->graph));
    ck_assert(bmpway_field_fits(field, (bmpway_point){100, 100}));
    base = (bmpway_point){100, 100};
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    ck_assert_int_eq(bmpway_field_reached_count(field), 3 * WIDTH * (WIDTH - 1) + 1);
    ck_assert(!has_pinches(&field->graph));
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* A passage at any slope, with a few dents, and so with squares that can slide a little, far, or not at all. */
START_TEST(a_start_in_a_slanted_pinch_has_the_oracles_distances_and_legal_routes) {
    dice die = dice_from(_i);
    bmpway_point bases[2];
    bmpway_search search = {{_i % 2 ? 8 : 4, roll(&die, 3, 6), 0, INFINITY}, bases, _i % 5 ? 1 : 2};
    double slope = (_i % 3 ? 1 : -1) * (_i % 4 < 2 ? 1 : 0.3 + roll_share(&die));
    double half = (search.rules.width - 1) * (1 + fabs(slope)) / 2 + 0.8 * roll_share(&die);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(LARGEST, LARGEST, &grid, NULL));
    for (bmpway_point cell = {0, 0}; cell.y < LARGEST; cell.y++) {
        for (cell.x = 0; cell.x < LARGEST; cell.x++) {
            double off_middle = fabs(cell.y - LARGEST / 2.0 - slope * (cell.x - LARGEST / 2.0));
            bmpway_grid_set_free(grid, cell, off_middle <= half + (roll(&die, 0, 9) == 0), NULL);
        }
    }
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    for (int turn = 0; turn < 2; turn++) {
        bases[0] = some_free_cell(&die, grid);
        bases[1] = some_free_cell(&die, grid);
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        expect_legal_routes(field, &search);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_start_in_a_slanted_pinch_has_the_oracles_distances_and_legal_routes, 60},
      {directions_lead_through_no_pinch_and_with_4_moves_by_a_shortest_way, 90},
      {a_slanted_pinch_has_nodes_only_where_the_bases_lead, 2})
