/* True widths, the greatest widths, clearance, snapping and nearest cells, against their definitions. */
#include "base/geometry.h"
#include "support/buildings.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static double between(bmpway_point a, bmpway_point b) {
    return vertex_distance(centre_of(a), centre_of(b));
}

static bool is_reached(const bmpway_field *field, bmpway_point cell) {
    return isfinite(bmpway_field_distance(field, cell));
}

static bmpway_grid *roomy_grid(dice *die, int seed, int32_t largest) {
    return seed % 2 ? town_grid(die, largest, 6) : scattered_grid(die, largest, 0.05 * roll_share(die));
}

static bmpway_rules any_angle(double width) {
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = BMPWAY_MOVES_ANY;
    rules.true_width = width;
    return rules;
}

/* A grid with a cell for each half cell of `grid`, which is free if a disc of this diameter round that point is. The
 * centre of cell x, y is at 2x + 1, 2y + 1. */
static bmpway_grid *disc_positions(const bmpway_grid *grid, double diameter) {
    bmpway_grid *positions = NULL;
    EXPECT_OK(bmpway_grid_create(2 * bmpway_grid_width(grid), 2 * bmpway_grid_height(grid), &positions, NULL));
    int32_t reach = (int32_t)diameter / 2 + 2;
    for (int32_t i = 0; i < cell_count(positions); i++) {
        bmpway_point at = cell_number(positions, i);
        bool fits = true;
        for (int32_t y = at.y / 2 - reach; fits && y <= at.y / 2 + reach; y++) {
            for (int32_t x = at.x / 2 - reach; x <= at.x / 2 + reach; x++) {
                bmpway_point apart = {MAX(abs(2 * x + 1 - at.x) - 1, 0), MAX(abs(2 * y + 1 - at.y) - 1, 0)};
                fits &= bmpway_grid_is_free(grid, (bmpway_point){x, y}) ||
                        apart.x * apart.x + apart.y * apart.y >= diameter * diameter;
            }
        }
        EXPECT_OK(bmpway_grid_set_free(positions, at, fits, NULL));
    }
    return positions;
}

static bmpway_point position_of(bmpway_point cell) {
    return (bmpway_point){2 * cell.x + 1, 2 * cell.y + 1};
}

/* Where a disc can be slid from the centre of `base`, or NULL if it does not fit there. */
static double *slide_disc(const bmpway_grid *positions, bmpway_point base) {
    bmpway_rules rules = bmpway_default_rules();
    bmpway_point start = position_of(base);
    return bmpway_grid_is_free(positions, start) ? oracle_distances(positions, &rules, &start, 1) : NULL;
}

/* The margins are for sliding by half cells. */
START_TEST(a_true_width_goes_where_a_disc_does) {
    dice die = dice_from(_i);
    bmpway_grid *grid = roomy_grid(&die, _i, 40);
    double width = 2 + 5 * roll_share(&die);
    bmpway_rules rules = any_angle(width);
    bmpway_grid *larger = disc_positions(grid, width + 0.5);
    bmpway_grid *smaller = disc_positions(grid, width - 0.75);
    for (int trial = 0; trial < 6; trial++) {
        bmpway_point base = some_free_cell(&die, grid);
        double *must = slide_disc(larger, base);
        double *may = must ? slide_disc(smaller, base) : NULL;
        bmpway_field *field = must ? built_field(grid, &rules, base) : NULL;
        for (int32_t i = 0; must && i < cell_count(grid); i++) {
            bmpway_point cell = cell_number(grid, i);
            bmpway_point at = position_of(cell);
            int32_t index = at.y * bmpway_grid_width(larger) + at.x;
            if (bmpway_grid_is_free(larger, at)) {
                EXPECT(bmpway_field_fits(field, cell), "it does not fit at %d,%d", cell.x, cell.y);
                EXPECT(is_reached(field, cell) ? isfinite(may[index]) : isinf(must[index]), "%d,%d", cell.x, cell.y);
            }
        }
        bmpway_field_destroy(field);
        free(must);
        free(may);
    }
    bmpway_grid_destroy(larger);
    bmpway_grid_destroy(smaller);
    bmpway_grid_destroy(grid);
}
END_TEST

/* A room of 8x7 and one of 6x6, joined by a corridor 3 wide. */
START_TEST(upright_gaps_and_rooms_are_exact) {
    static const char drawing[] = "........###......./"
                                  "........###......./"
                                  "................../"
                                  "................../"
                                  "................../"
                                  "........###......./"
                                  "........##########";
    static const struct {
        double width;
        int from_left, from_right;
    } cases[] = {{3, 107, 107}, {3.01, 56, 42}, {6, 56, 42}, {6.01, 56, 0}, {7, 56, 0}, {7.01, 0, 0}};
    bmpway_grid *grid = grid_from_drawing(drawing);
    bmpway_rules rules = any_angle(cases[_i].width);
    bmpway_field *left = built_field(grid, &rules, (bmpway_point){0, 0});
    bmpway_field *right = built_field(grid, &rules, (bmpway_point){17, 5});
    ck_assert_int_eq(bmpway_field_reached_count(left), cases[_i].from_left);
    ck_assert_int_eq(bmpway_field_reached_count(right), cases[_i].from_right);
    bmpway_field_destroy(left);
    bmpway_field_destroy(right);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_true_width_fits_in_every_corner_of_a_slanted_room) {
    double angle = _i * 0.1;
    bmpway_grid *grid = NULL;
    int64_t area = 0;
    EXPECT_OK(bmpway_grid_create(100, 100, &grid, NULL));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        bmpway_point at = {cell.x - 50, cell.y - 50};
        bool is_inside =
            fabs(at.x * cos(angle) + at.y * sin(angle)) < 35 && fabs(at.y * cos(angle) - at.x * sin(angle)) < 25;
        EXPECT_OK(bmpway_grid_set_free(grid, cell, is_inside, NULL));
        area += is_inside;
    }
    bmpway_rules rules = any_angle(45);
    bmpway_field *field = built_field(grid, &rules, (bmpway_point){50, 50});
    ck_assert_int_eq(bmpway_field_reached_count(field), area);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

static bool arrives(bmpway_field *field, bmpway_search search, double width, bmpway_region target) {
    bool is_any = search.rules.moves == BMPWAY_MOVES_ANY;
    search.rules.width = is_any ? 1 : (int32_t)ceil(width);
    search.rules.true_width = is_any ? width : 0;
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    return is_reached(field, target.cells[0]) || is_reached(field, target.cells[target.count - 1]);
}

START_TEST(the_greatest_width_has_a_route_and_no_greater_one_does) {
    enum { TARGETS = 8 };
    dice die = dice_from(_i);
    bmpway_grid *grid = roomy_grid(&die, _i, 70);
    bmpway_point bases[2] = {some_free_cell(&die, grid), some_free_cell(&die, grid)};
    bmpway_point cells[TARGETS + 1];
    bmpway_region targets[TARGETS];
    cells[0] = some_free_cell(&die, grid);
    for (size_t i = 0; i < TARGETS; i++) {
        cells[i + 1] = some_free_cell(&die, grid);
        targets[i] = (bmpway_region){cells + i, 1 + i % 2};
    }
    bmpway_search search = {bmpway_default_rules(), bases, 1 + _i % 5 / 3, targets, TARGETS};
    search.rules.moves = (int32_t[]){4, 8, BMPWAY_MOVES_ANY}[_i % 3];
    search.rules.radius = _i % 7 == 0 ? 1.5 : 0;
    search.rules.max_distance = _i % 11 < 3 ? 25.3 : INFINITY;
    bmpway_field *field = NULL;
    double widths[TARGETS];
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    EXPECT_OK(bmpway_field_widest(field, &search, widths, NULL));
    for (size_t i = 0; i < TARGETS; i++) {
        EXPECT(widths[i] == 1 || arrives(field, search, widths[i], targets[i]), "%g is too wide", widths[i]);
        EXPECT(!arrives(field, search, widths[i] + 0.001, targets[i]), "%g is too narrow", widths[i]);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

static double distance_to_barrier(const bmpway_grid *grid, bmpway_point cell) {
    double least = INFINITY;
    for (int32_t i = 0; i < cell_count(grid); i++) {
        least =
            bmpway_grid_is_free(grid, cell_number(grid, i)) ? least : fmin(least, between(cell, cell_number(grid, i)));
    }
    return least;
}

/* Radii on both sides of the one at which the method changes. */
START_TEST(a_radius_closes_the_cells_near_a_barrier) {
    dice die = dice_from(_i);
    int32_t width = _i % 4 ? roll(&die, 60, 200) : 128;
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(width, 90, &grid, NULL));
    bmpway_point barriers[3];
    for (size_t i = 0; i < COUNT_OF(barriers); i++) {
        barriers[i] = some_free_cell(&die, grid);
        EXPECT_OK(bmpway_grid_set_free(grid, barriers[i], false, NULL));
    }
    bmpway_rules rules = bmpway_default_rules();
    rules.radius = roll(&die, 2, _i % 2 ? 20 : 180) / 2.0;
    bmpway_field *field = built_field(grid, &rules, some_free_cell(&die, grid));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bool fits = true;
        for (size_t j = 0; j < COUNT_OF(barriers); j++) {
            fits &= between(cell_number(grid, i), barriers[j]) > rules.radius;
        }
        EXPECT(bmpway_field_fits(field, cell_number(grid, i)) == fits, "cell %d at radius %g", i, rules.radius);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_clearance_multiplies_the_costs) {
    dice die = dice_from(_i);
    bmpway_grid *grid = roomy_grid(&die, _i, 36);
    if (_i % 3 == 0) {
        give_costs(&die, grid, 9, 0.5F);
    }
    bmpway_rules rules = {.moves = _i % 4 < 2 ? 4 : 8, .width = 1, .radius = _i % 5 * 0.4, .max_distance = INFINITY};
    bmpway_rules plain = rules;
    rules.clearance = 0.5 + 8 * roll_share(&die);
    bmpway_grid *weighted = NULL;
    EXPECT_OK(bmpway_grid_copy(grid, &weighted, NULL));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double nearness = fmax(0, 1 - (distance_to_barrier(grid, cell) - rules.radius) / rules.clearance);
        if (bmpway_grid_is_free(grid, cell)) {
            float cost = (float)(bmpway_grid_cost(grid, cell) * (1 + 9 * nearness * nearness));
            EXPECT_OK(bmpway_grid_set_cost(weighted, cell, cost, NULL));
        }
    }
    bmpway_point base = some_free_cell(&die, grid);
    double *want = oracle_distances(weighted, &plain, &base, 1);
    bmpway_field *field = built_field(grid, &rules, base);
    for (int32_t i = 0; i < cell_count(grid); i++) {
        EXPECT(nearly_equal(bmpway_field_distance(field, cell_number(grid, i)), want[i]), "cell %d", i);
    }
    free(want);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(weighted);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Large and nearly empty, so that searches have to look far. Asked often enough, a field changes its method. */
START_TEST(a_routes_clearance_is_that_of_its_nearest_cell) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 300, 0.0002);
    bmpway_rules rules = bmpway_default_rules();
    bmpway_field *field = built_field(grid, &rules, some_free_cell(&die, grid));
    bmpway_route *route = NULL;
    EXPECT_OK(bmpway_route_trace(field, some_free_cell(&die, grid), &route, NULL));
    double want = INFINITY;
    for (int32_t i = 0; i < cell_count(grid); i++) {
        for (size_t j = 0; !bmpway_grid_is_free(grid, cell_number(grid, i)) && j < bmpway_route_count(route); j++) {
            want = fmin(want, between(cell_number(grid, i), bmpway_route_points(route)[j]));
        }
    }
    for (size_t asked = 0; asked <= (size_t)cell_count(grid) / 4; asked += bmpway_route_count(route)) {
        EXPECT(bmpway_route_clearance(field, route) == want, "after %zu cells", asked);
    }
    bmpway_route_destroy(route);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_point_on_a_barrier_snaps_to_the_first_nearest_free_cell) {
    enum { POINTS = 12 };
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 300, 0.9998);
    bmpway_point points[POINTS];
    bmpway_point snapped[POINTS];
    for (size_t i = 0; i < POINTS; i++) {
        points[i] = (bmpway_point){roll(&die, -100, 400), roll(&die, -100, 400)};
    }
    bmpway_rules rules = bmpway_default_rules();
    EXPECT_OK(bmpway_grid_snap(grid, &rules, points, POINTS, snapped, NULL));
    for (size_t i = 0; i < POINTS; i++) {
        bmpway_point want = {INT32_MAX, 0};
        for (int32_t j = 0; j < cell_count(grid); j++) {
            bmpway_point cell = cell_number(grid, j);
            want = bmpway_grid_is_free(grid, cell) && between(cell, points[i]) < between(want, points[i]) ? cell : want;
        }
        EXPECT(is_same_cell(snapped[i], want), "from %d,%d", points[i].x, points[i].y);
    }
    bmpway_grid_destroy(grid);
}
END_TEST

/* At width 2, `a` is nearest to the room on its right, but walks to the one below. `c` is shut in. */
START_TEST(a_free_point_never_snaps_across_a_barrier) {
    static const char drawing[] = "#a#...#c/"
                                  "#.#...##/"
                                  "#.######/"
                                  "#.######/"
                                  "#.######/"
                                  "#..A..##/"
                                  "###...##";
    bmpway_grid *grid = grid_from_drawing(drawing);
    bmpway_rules rules = bmpway_default_rules();
    rules.width = 2;
    bmpway_point points[] = {mark_in_drawing(drawing, 'a'), mark_in_drawing(drawing, 'c'), {2, 0}};
    EXPECT_OK(bmpway_grid_snap(grid, &rules, points, COUNT_OF(points), points, NULL));
    ck_assert(is_same_cell(points[0], mark_in_drawing(drawing, 'A')));
    ck_assert(is_same_cell(points[1], mark_in_drawing(drawing, 'c')));
    ck_assert(is_same_cell(points[2], (bmpway_point){3, 0}));
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(the_closest_cell_to_a_far_region_is_found) {
    dice die = dice_from(_i);
    bmpway_grid *grid = town_grid(&die, 200, 10);
    bmpway_rules rules = {.moves = 8, .width = 1, .max_distance = roll(&die, 1, 150)};
    bmpway_field *field = built_field(grid, &rules, some_free_cell(&die, grid));
    bmpway_point corner = {roll(&die, -50, 250), roll(&die, -50, 250)};
    bmpway_point cells[60];
    for (int32_t i = 0; i < (int32_t)COUNT_OF(cells); i++) {
        cells[i] = (bmpway_point){corner.x + i % 20, corner.y + i / 20 * 9};
    }
    double least = INFINITY;
    bmpway_point want = {0, 0};
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        for (size_t j = 0; is_reached(field, cell) && j < COUNT_OF(cells); j++) {
            double apart = between(cell, cells[j]);
            if (apart < least ||
                (apart == least && bmpway_field_distance(field, cell) < bmpway_field_distance(field, want))) {
                least = apart;
                want = cell;
            }
        }
    }
    bmpway_point got;
    ck_assert(bmpway_field_closest(field, (bmpway_region){cells, COUNT_OF(cells)}, &got));
    ck_assert(is_same_cell(got, want));
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_true_width_goes_where_a_disc_does, 60}, {upright_gaps_and_rooms_are_exact, 6},
      {a_true_width_fits_in_every_corner_of_a_slanted_room, 16},
      {the_greatest_width_has_a_route_and_no_greater_one_does, 150}, {a_clearance_multiplies_the_costs, 30},
      {a_radius_closes_the_cells_near_a_barrier, 60}, {a_routes_clearance_is_that_of_its_nearest_cell, 30},
      {a_point_on_a_barrier_snaps_to_the_first_nearest_free_cell, 20}, {a_free_point_never_snaps_across_a_barrier},
      {the_closest_cell_to_a_far_region_is_found, 40})
