/* The any-angle field, against a visibility graph and closed forms. */
#include "base/geometry.h"
#include "support/angles.h"
#include "support/maps.h"
#include "support/suite.h"
#include "support/visibility.h"
#include "wave/field.h"

#include <stdlib.h>

static bmpway_grid *some_grid(dice *die) {
    switch (roll(die, 0, 8)) {
    case 0:
        return maze_grid(die, 25, 0.3 * roll_share(die));
    case 1:
        return lattice_grid(die, roll(die, 2, 30), roll(die, 2, 30));
    case 2:
        return lattice_grid(die, roll(die, 60, 200), roll(die, 2, 8));
    case 3:
        return lattice_grid(die, roll(die, 2, 8), roll(die, 60, 280));
    case 4:
        return scattered_grid(die, 75, 0.02 * roll_share(die));
    case 5:
        return polygon_grid(die, roll(die, 2, 40), roll(die, 2, 40), roll(die, 0, 1));
    case 6:
        return polygon_grid(die, roll(die, 3, 9), roll(die, 120, 300), roll(die, 0, 20));
    default:
        return scattered_grid(die, 26, 0.4 * roll_share(die));
    }
}

/* The field has the wanted distances up to `horizon` and no others, and sums them up rightly. */
static void expect_distances(const bmpway_field *field, const double *wanted, double horizon) {
    const bmpway_grid *grid = bmpway_field_grid(field);
    int64_t reached = 0;
    bmpway_point farthest = {-1, -1};
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double got = bmpway_field_distance(field, cell);
        EXPECT(is_near(got, wanted[i] <= horizon ? wanted[i] : INFINITY) || is_near(wanted[i], horizon),
               "%d,%d is at %.12g, not %.12g", cell.x, cell.y, got, wanted[i]);
        if (got < INFINITY && (!reached++ || got > bmpway_field_distance(field, farthest))) {
            farthest = cell;
        }
    }
    bmpway_point found;
    EXPECT(bmpway_field_reached_count(field) == reached, "the count of reached cells is wrong");
    EXPECT(!reached || (bmpway_field_farthest(field, &found) && is_same_cell(found, farthest)), "wrong farthest cell");
}

START_TEST(distances_are_those_of_a_visibility_graph) {
    dice die = dice_from(_i);
    for (int round = 0; round < 10; round++) {
        bmpway_grid *grid = some_grid(&die);
        bmpway_point bases[MOST_BASES];
        bmpway_search search = any_angle_from(bases, some_bases(&die, grid, bases));
        bmpway_field *field = field_for(grid, &search);
        double *wanted = visibility_distances(grid, bases, search.base_count);
        expect_distances(field, wanted, INFINITY);
        ck_assert(bmpway_field_is_whole(field));
        free(wanted);
        bmpway_field_destroy(field);
        bmpway_grid_destroy(grid);
    }
}

static void expect_route(const bmpway_field *field, bmpway_point target, bmpway_point base, const float *heading) {
    bmpway_route *route = NULL;
    EXPECT_OK(bmpway_route_trace(field, target, &route, NULL));
    expect_sound_line(bmpway_field_grid(field), route, bmpway_field_distance(field, target));
    EXPECT(is_same_cell(bmpway_route_points(route)[0], base), "the route starts at another base than the nearest");
    bmpway_vertex bend = bmpway_route_line(route)[MAX(bmpway_route_line_count(route), 2) - 2];
    double length = vertex_distance(bend, centre_of(target));
    bmpway_vertex headed = {target.x + length * heading[0], target.y + length * heading[1]};
    EXPECT(length ? vertex_distance(bend, headed) < 1e-6 * length : !heading[0] && !heading[1],
           "the heading at %d,%d is not along the line", target.x, target.y);
    bmpway_route_destroy(route);
}

static void expect_direction(const bmpway_field *field, bmpway_point cell, bmpway_direction direction) {
    double distance = bmpway_field_distance(field, cell);
    bmpway_point next = bmpway_neighbour(cell, direction);
    EXPECT(direction == bmpway_field_direction(field, cell), "a row has another direction than its cell");
    EXPECT(distance == 0 || distance == INFINITY ? direction == BMPWAY_NOWHERE
                                                 : bmpway_field_distance(field, next) < distance &&
                                                       bmpway_field_fits(field, (bmpway_point){cell.x, next.y}) &&
                                                       bmpway_field_fits(field, (bmpway_point){next.x, cell.y}),
           "the direction at %d,%d leads astray", cell.x, cell.y);
}

static void expect_row(const bmpway_field *field, int32_t y, const bmpway_point *bases, const int32_t *nearest) {
    enum { WIDEST = 200 };
    double distances[WIDEST];
    float headings[WIDEST][2];
    uint8_t directions[WIDEST];
    uint8_t shades[WIDEST];
    bmpway_field_distance_row(field, y, distances);
    bmpway_field_heading_row(field, y, headings[0]);
    bmpway_field_direction_row(field, y, directions);
    bmpway_field_shade_rows(field, y, 1, &(bmpway_shading){7.3F, 200}, shades, WIDEST);
    for (int32_t x = 0; x < bmpway_grid_width(bmpway_field_grid(field)); x++) {
        bmpway_point cell = {x, y};
        EXPECT(distances[x] == bmpway_field_distance(field, cell), "a row has another distance than its cell");
        expect_direction(field, cell, (bmpway_direction)directions[x]);
        if (distances[x] < INFINITY) {
            EXPECT(shades[x] == (uint8_t)fminf((float)distances[x] * 7.3F, 200), "wrong shade at %d,%d", x, y);
            expect_route(field, cell, bases[nearest[x]], headings[x]);
        } else {
            EXPECT(nearest[x] == -1 && shades[x] == BMPWAY_NO_SHADE && !headings[x][0] && !headings[x][1],
                   "%d,%d is not reached", x, y);
        }
    }
}

START_TEST(routes_headings_directions_and_nearest_bases_agree) {
    dice die = dice_from(_i);
    bmpway_grid *grid = some_grid(&die);
    bmpway_point bases[MOST_BASES];
    bmpway_search search = any_angle_from(bases, some_bases(&die, grid, bases));
    bmpway_field *field = field_for(grid, &search);
    int32_t *nearest = malloc((size_t)cell_count(grid) * sizeof *nearest);
    EXPECT_OK(bmpway_field_nearest_bases(field, nearest, NULL));
    for (int32_t y = 0; y < bmpway_grid_height(grid); y++) {
        expect_row(field, y, bases, nearest + (ptrdiff_t)y * bmpway_grid_width(grid));
    }
    free(nearest);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}

/* One field is built again and again over a grid that changes, so it meets its own leftovers too. */
START_TEST(a_wave_stops_at_its_targets_or_its_greatest_distance) {
    dice die = dice_from(_i);
    bmpway_grid *grid = some_grid(&die);
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    for (int round = 0; round < 4; round++) {
        for (int32_t edits = cell_count(grid) / 50; edits > 0; edits--) {
            bmpway_grid_set_free(grid, cell_number(grid, roll(&die, 0, cell_count(grid) - 1)), edits % 2, NULL);
        }
        bmpway_point ends[] = {some_free_cell(&die, grid), some_free_cell(&die, grid)};
        double *wanted = visibility_distances(grid, ends, 1);
        bmpway_search search = any_angle_from(ends, 1);
        search.rules.max_distance = round % 2 ? 30 * roll_share(&die) : INFINITY;
        search.targets = &(bmpway_region){&ends[1], 1};
        search.target_count = round / 2;
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        double target = search.target_count ? wanted[ends[1].y * bmpway_grid_width(grid) + ends[1].x] : INFINITY;
        expect_distances(field, wanted, MIN(target, search.rules.max_distance));
        ck_assert(target >= search.rules.max_distance || is_near(bmpway_field_distance(field, ends[1]), target));
        ck_assert(search.target_count || bmpway_field_is_whole(field));
        free(wanted);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}

/* The search stays the same, so the field has to notice each change by itself. */
START_TEST(a_cell_that_is_excluded_or_closed_later_is_a_barrier) {
    dice die = dice_from(_i);
    bmpway_grid *grid = some_grid(&die);
    bmpway_grid *closed = NULL;
    EXPECT_OK(bmpway_grid_copy(grid, &closed, NULL));
    bmpway_point base = some_free_cell(&die, grid);
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *field = field_for(grid, &search);
    for (int round = 0; round < 6; round++) {
        for (int i = 0; i < round % 3 * 4; i++) {
            bmpway_point cell = some_free_cell(&die, grid);
            bool is_excluded = round < 3 || is_same_cell(cell, base);
            EXPECT_OK(is_excluded ? bmpway_field_exclude(field, cell, NULL)
                                  : bmpway_grid_set_free(grid, cell, false, NULL));
            EXPECT_OK(bmpway_grid_set_free(closed, cell, false, NULL));
        }
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        double *wanted = visibility_distances(closed, &base, 1);
        expect_distances(field, wanted, INFINITY);
        free(wanted);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(closed);
    bmpway_grid_destroy(grid);
}

static const struct {
    const char *name, *drawing;
    double length;
} traps[] = {
    {"a diagonal pinch is shut", "S#/#G", INFINITY},
    {"also along a grid line", "S#../..#./#.#G/###.", INFINITY},
    {"a corner may be grazed", "S#/.G", 1.4142135623730951},
    {"and several in a line", "S#../..../.#.#/...G", 4.2426406871192848},
    {"along one wall and then another", "S##..../....##G", 6.414213562373095},
    {"round the end of a wall", "S#G/.#./...", 4.1622776601683795},
};

START_TEST(known_traps) {
    bmpway_grid *grid = grid_from_drawing(traps[_i].drawing);
    bmpway_point base = mark_in_drawing(traps[_i].drawing, 'S');
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *field = field_for(grid, &search);
    double got = bmpway_field_distance(field, mark_in_drawing(traps[_i].drawing, 'G'));
    ck_assert_msg(is_near(got, traps[_i].length), "%s: %.17g", traps[_i].name, got);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}

/* A strip of the greatest length, with a post half way along: one half cell decides what the post hides. */
START_TEST(the_flattest_and_steepest_angles_are_exact) {
    const int32_t length = BMPWAY_MAX_SIDE;
    const int32_t post = length / 2 - 1000;
    bool is_upright = _i;
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(is_upright ? 2 : length, is_upright ? length : 2, &grid, NULL));
    bmpway_grid_set_free(grid, is_upright ? (bmpway_point){1, post} : (bmpway_point){post, 1}, false, NULL);
    bmpway_search search = any_angle_from(&(bmpway_point){0, 0}, 1);
    bmpway_field *field = field_for(grid, &search);
    for (int32_t far = 2 * post - 1; far <= 2 * post + 3; far++) {
        bmpway_route *route = NULL;
        EXPECT_OK(
            bmpway_route_trace(field, is_upright ? (bmpway_point){1, far} : (bmpway_point){far, 1}, &route, NULL));
        ck_assert(is_near(bmpway_route_length(route), hypot(far, 1)));
        ck_assert_uint_eq(bmpway_route_line_count(route), far <= 2 * post ? 3 : 2);
        bmpway_route_destroy(route);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}

static bool cancel(double done, void *user) {
    (void)done, (void)user;
    return false;
}

START_TEST(a_cancelled_wave_leaves_an_empty_field) {
    dice die = dice_from(1);
    bmpway_grid *grid = lattice_grid(&die, 40, 40);
    bmpway_point bases[] = {{0, 0}, some_free_cell(&die, grid)};
    bmpway_search search = any_angle_from(bases, 2);
    bmpway_field *field = field_for(grid, &search);
    search.progress.report = cancel;
    ck_assert_int_eq(bmpway_field_build(field, &search, NULL), BMPWAY_CANCELLED);
    ck_assert_int_eq(bmpway_field_reached_count(field), 0);
    search = any_angle_from(bases, 1);
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    double *wanted = visibility_distances(grid, bases, 1);
    expect_distances(field, wanted, INFINITY);
    free(wanted);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}

SUITE({distances_are_those_of_a_visibility_graph, 40}, {routes_headings_directions_and_nearest_bases_agree, 60},
      {a_wave_stops_at_its_targets_or_its_greatest_distance, 30},
      {a_cell_that_is_excluded_or_closed_later_is_a_barrier, 10}, {known_traps, COUNT_OF(traps)},
      {the_flattest_and_steepest_angles_are_exact, 2}, {a_cancelled_wave_leaves_an_empty_field})
