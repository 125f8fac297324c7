/* What is read from a field at any angle over costs: routes, directions, headings, nearest bases and early stops. */
#include "base/geometry.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"
#include "support/visibility.h"

#include <stdlib.h>

enum { MOST_SIDE = 90, MOST_BASES = 5, SAMPLES_PER_CELL = 200 };

/* The costs are smooth, in patches or noise, by `kind`. */
static bmpway_grid *costly_grid(dice *die, int kind) {
    bmpway_grid *grid = scattered_grid(die, MOST_SIDE, roll(die, 0, 3) * 0.1);
    give_costs(die, grid, roll(die, 0, 1) ? 4 : 60000, 0.37F);
    for (int32_t i = 0; kind < 2 && i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double hill = sin(cell.x / 9.0) * cos(cell.y / 13.0);
        EXPECT_OK(bmpway_grid_set_cost(grid, cell, (float)(kind ? 1 + 7 * (hill > 0.2) : 2 + hill), NULL));
    }
    return grid;
}

static bmpway_search search_from_some(dice *die, const bmpway_grid *grid, bmpway_point bases[MOST_BASES]) {
    for (int i = 0; i < MOST_BASES; i++) {
        bases[i] = some_free_cell(die, grid);
    }
    return any_angle_from(bases, (size_t)roll(die, 1, MOST_BASES));
}

/* By the midpoint rule. On a grid line, it takes whichever side is free. */
static double sampled_cost(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to) {
    int samples = (int)(SAMPLES_PER_CELL * vertex_distance(from, to));
    double sum = 0;
    for (int i = 0; i < samples; i++) {
        double share = (i + 0.5) / samples;
        bmpway_vertex at = {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
        bmpway_point cell = {(int32_t)floor(at.x + 0.5), (int32_t)floor(at.y + 0.5)};
        bmpway_point other = {(int32_t)ceil(at.x - 0.5), (int32_t)ceil(at.y - 0.5)};
        sum += bmpway_grid_cost(grid, bmpway_grid_is_free(grid, cell) ? cell : other);
    }
    return sum * vertex_distance(from, to) / samples;
}

/* Among rough costs a line can slip past an expensive cell that the field has paid for. */
static void expect_route(const bmpway_field *field, bmpway_point base, bmpway_point target, bool is_smooth) {
    const bmpway_grid *grid = bmpway_field_grid(field);
    bmpway_route *route = NULL;
    EXPECT_OK(bmpway_route_trace(field, target, &route, NULL));
    const bmpway_vertex *line = bmpway_route_line(route);
    size_t count = bmpway_route_line_count(route);
    EXPECT(vertex_distance(line[0], centre_of(base)) == 0 && vertex_distance(line[count - 1], centre_of(target)) == 0,
           "the line to %d,%d has other ends", target.x, target.y);
    double paid = 0;
    for (size_t i = 1; i < count; i++) {
        EXPECT(is_open_segment(grid, line[i - 1], line[i]), "the line is blocked before %g,%g", line[i].x, line[i].y);
        paid += sampled_cost(grid, line[i - 1], line[i]);
    }
    double length = bmpway_route_length(route);
    double most = length * (is_smooth ? 1.005 : 1.03) + 0.08 * bmpway_grid_cost(grid, target);
    EXPECT(length == bmpway_field_distance(field, target) && paid <= most && (!is_smooth || paid >= 0.98 * length),
           "the line to %d,%d costs %g, not %g", target.x, target.y, paid, length);
    expect_walk_beside(grid, route);
    bmpway_route_destroy(route);
}

START_TEST(a_route_is_open_and_comes_from_the_nearest_base) {
    dice die = dice_from(_i);
    bmpway_grid *grid = costly_grid(&die, _i % 3);
    bmpway_point bases[MOST_BASES];
    bmpway_search search = search_from_some(&die, grid, bases);
    bmpway_field *field = field_for(grid, &search);
    int32_t nearest[MOST_SIDE * MOST_SIDE];
    EXPECT_OK(bmpway_field_nearest_bases(field, nearest, NULL));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bool is_reached = bmpway_field_distance(field, cell_number(grid, i)) < INFINITY;
        EXPECT((nearest[i] >= 0) == is_reached, "cell %d has base %d", i, nearest[i]);
        if (is_reached && roll(&die, 0, 30) == 0) {
            expect_route(field, bases[nearest[i]], cell_number(grid, i), _i % 3 == 0);
        }
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(directions_are_legal_steps_to_nearer_cells) {
    dice die = dice_from(200 + _i);
    bmpway_grid *grid = costly_grid(&die, _i % 3);
    bmpway_point bases[MOST_BASES];
    bmpway_search search = search_from_some(&die, grid, bases);
    search.rules.clearance = _i % 2 * 4;
    bmpway_field *field = field_for(grid, &search);
    bmpway_rules eight = {8, 1, 0, INFINITY};
    uint8_t directions[MOST_SIDE];
    float headings[MOST_SIDE][2];
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        if (cell.x == 0) {
            bmpway_field_direction_row(field, cell.y, directions);
            bmpway_field_heading_row(field, cell.y, headings[0]);
        }
        double own = bmpway_field_distance(field, cell);
        bool leads_on = own > 0 && own < INFINITY;
        bmpway_direction direction = bmpway_field_direction(field, cell);
        bmpway_point step[] = {cell, bmpway_neighbour(cell, direction)};
        EXPECT(direction == directions[cell.x] && (direction != BMPWAY_NOWHERE) == leads_on &&
                   fabsf(hypotf(headings[cell.x][0], headings[cell.x][1]) - (float)leads_on) < 1e-6,
               "%d,%d at %g has direction %d", cell.x, cell.y, own, direction);
        EXPECT(!leads_on || (oracle_walk(grid, &eight, step, 2) > 0 && bmpway_field_distance(field, step[1]) < own),
               "%d,%d leads astray", cell.x, cell.y);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Two bases close together have a border that runs almost along their routes. */
START_TEST(at_almost_one_cost_routes_are_straight_and_borders_true) {
    dice die = dice_from(_i);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(MOST_SIDE, MOST_SIDE, &grid, NULL));
    give_costs(&die, grid, 1, 3);
    EXPECT_OK(bmpway_grid_set_cost(grid, (bmpway_point){0, 0}, 4, NULL));
    bmpway_point bases[] = {{10, 10}, {10 + roll(&die, 3, 9), 10 - roll(&die, 0, 9)}};
    bmpway_search search = any_angle_from(bases, 2);
    bmpway_field *field = field_for(grid, &search);
    int32_t nearest[MOST_SIDE * MOST_SIDE];
    EXPECT_OK(bmpway_field_nearest_bases(field, nearest, NULL));
    for (int32_t i = 0; i < cell_count(grid); i += 7) {
        bmpway_point cell = cell_number(grid, i);
        bmpway_point base = bases[nearest[i]];
        double way = vertex_distance(centre_of(cell), centre_of(base));
        EXPECT(way <= 1.005 * vertex_distance(centre_of(cell), centre_of(bases[!nearest[i]])), "cell %d's base", i);
        float headings[MOST_SIDE][2];
        bmpway_field_heading_row(field, cell.y, headings[0]);
        double along =
            (double)headings[cell.x][0] * (base.x - cell.x) + (double)headings[cell.x][1] * (base.y - cell.y);
        bmpway_route *route = NULL;
        EXPECT_OK(bmpway_route_trace(field, cell, &route, NULL));
        EXPECT(bmpway_route_line_count(route) <= 2 && along >= 0.98 * way, "the way from %d,%d", cell.x, cell.y);
        bmpway_route_destroy(route);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

static void expect_part(const bmpway_field *part, const bmpway_field *whole, double horizon) {
    const bmpway_grid *grid = bmpway_field_grid(whole);
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double wanted = bmpway_field_distance(whole, cell);
        EXPECT(bmpway_field_distance(part, cell) == (wanted <= horizon ? wanted : INFINITY), "%d,%d is at %g, not %g",
               cell.x, cell.y, bmpway_field_distance(part, cell), wanted);
    }
}

START_TEST(a_wave_that_stops_early_is_part_of_the_whole) {
    dice die = dice_from(400 + _i);
    bmpway_grid *grid = costly_grid(&die, _i % 3);
    bmpway_point base = some_free_cell(&die, grid);
    bmpway_point target = some_free_cell(&die, grid);
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *whole = field_for(grid, &search);
    double length = bmpway_field_distance(whole, target);

    bmpway_finder *finder = NULL;
    double found = 0;
    EXPECT_OK(bmpway_finder_create(grid, &search.rules, &finder, NULL));
    bmpway_finder_find(finder, base, target, &found, NULL, NULL);
    EXPECT(found == length, "the finder has %.17g, not %.17g", found, length);

    search.rules.max_distance = length * roll_share(&die);
    bmpway_field *part = field_for(grid, &search);
    expect_part(part, whole, search.rules.max_distance);
    search.rules.max_distance = INFINITY;
    search.targets = &(bmpway_region){&target, 1};
    search.target_count = 1;
    EXPECT_OK(bmpway_field_build(part, &search, NULL));
    expect_part(part, whole, length);
    bmpway_finder_destroy(finder);
    bmpway_field_destroy(part);
    bmpway_field_destroy(whole);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(an_excluded_cell_is_a_barrier) {
    dice die = dice_from(600 + _i);
    bmpway_grid *grid = costly_grid(&die, _i % 3);
    bmpway_grid *closed = NULL;
    EXPECT_OK(bmpway_grid_copy(grid, &closed, NULL));
    bmpway_point base = some_free_cell(&die, grid);
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *field = field_for(grid, &search);
    for (int i = 0; i < 30; i++) {
        bmpway_point cell = some_free_cell(&die, grid);
        if (!is_same_cell(cell, base)) {
            EXPECT_OK(bmpway_field_exclude(field, cell, NULL));
            EXPECT_OK(bmpway_grid_set_free(closed, cell, false, NULL));
        }
    }
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    bmpway_field *wanted = field_for(closed, &search);
    expect_part(field, wanted, INFINITY);
    bmpway_field_destroy(wanted);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(closed);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_route_is_open_and_comes_from_the_nearest_base, 60}, {directions_are_legal_steps_to_nearer_cells, 48},
      {at_almost_one_cost_routes_are_straight_and_borders_true, 6}, {a_wave_that_stops_early_is_part_of_the_whole, 60},
      {an_excluded_cell_is_a_barrier, 12})
