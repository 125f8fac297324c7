/* Smoothed and centred routes, by the geometry of the plane. */
#include "route/route.h"
#include "support/buildings.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    bmpway_grid *grid;
    bmpway_rules rules;
    bmpway_field *field;
    bmpway_route *route, *reshaped;
} trial;

/* With no target, the route goes to the farthest cell. It is NULL if the walker does not fit at the base. */
static void trace(trial *test, bmpway_point base, const bmpway_point *target) {
    bmpway_search search = {.rules = test->rules, .bases = &base, .base_count = 1};
    bmpway_point farthest;
    EXPECT_OK(bmpway_field_create(test->grid, &test->field, NULL));
    EXPECT_OK(bmpway_field_build(test->field, &search, NULL));
    if (bmpway_field_farthest(test->field, &farthest)) {
        EXPECT_OK(bmpway_route_trace(test->field, target ? *target : farthest, &test->route, NULL));
    }
}

/* Kinds 0 to 4 are smoothed by sight alone. From 8 on they are the same again, with more room. */
static trial random_trial(int seed, int kinds) {
    dice die = dice_from(seed);
    int kind = seed / 2 % kinds % 8;
    bool is_roomy = seed / 2 % kinds >= 8;
    trial test = {.rules = bmpway_default_rules()};
    test.rules.moves = seed % 2 ? 8 : 4;
    test.rules.radius = kind == 3 ? 1.5 : 0;
    test.rules.width = kind == 5 || kind == 6 ? kind - 3 : 1;
    test.grid = is_roomy && kind != 2 ? town_grid(&die, 160, 5)
                : is_roomy            ? scattered_grid(&die, 160, 0.001)
                : kind == 0           ? maze_grid(&die, 40, 0.1)
                : kind == 1           ? town_grid(&die, 50, 8)
                            : scattered_grid(&die, 50, roll_share(&die) * (kind == 2 || kind == 5 ? 0.2 : 0.04));
    if (kind == 4) {
        close_some_doors(&die, test.grid, roll_share(&die) * (is_roomy ? 0.001 : 0.2));
    } else if (kind == 7) {
        give_costs(&die, test.grid, 3, 1);
    }
    trace(&test, some_free_cell(&die, test.grid), NULL);
    return test;
}

static trial open_trial(int32_t width, int32_t height, int32_t moves) {
    trial test = {.rules = bmpway_default_rules()};
    test.rules.moves = moves;
    EXPECT_OK(bmpway_grid_create(width, height, &test.grid, NULL));
    return test;
}

static void trial_end(trial *test) {
    bmpway_route_destroy(test->route);
    bmpway_route_destroy(test->reshaped);
    bmpway_field_destroy(test->field);
    bmpway_grid_destroy(test->grid);
}

static void expect_same_ends(const bmpway_route *one, const bmpway_route *other) {
    EXPECT(is_same_cell(one->items[0], other->items[0]), "another start");
    EXPECT(is_same_cell(one->items[one->count - 1], other->items[other->count - 1]), "another end");
}

/* Whether a segment meets the box round x, y that reaches `wide` and `high` to each side, all in half cells. */
static bool meets_box(bmpway_point a, bmpway_point b, int x, int y, int wide, int high) {
    int dx = b.x - a.x;
    int dy = b.y - a.y;
    return abs(x - a.x - b.x) <= abs(dx) + wide && abs(y - a.y - b.y) <= abs(dy) + high &&
           abs((x - 2 * a.x) * dy - (y - 2 * a.y) * dx) <= wide * abs(dy) + high * abs(dx);
}

static bool touches(const trial *test, bmpway_point a, bmpway_point b) {
    bool is_met = false;
    for (int y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++) {
        for (bmpway_point cell = {MIN(a.x, b.x), y}; cell.x <= MAX(a.x, b.x); cell.x++) {
            int x = cell.x;
            is_met |= !bmpway_field_fits(test->field, cell) && meets_box(a, b, 2 * x, 2 * y, 1, 1);
            is_met |=
                !bmpway_grid_door_is_open(test->grid, cell, BMPWAY_EAST) && meets_box(a, b, 2 * x + 1, 2 * y, 0, 1);
            is_met |=
                !bmpway_grid_door_is_open(test->grid, cell, BMPWAY_SOUTH) && meets_box(a, b, 2 * x, 2 * y + 1, 1, 0);
        }
    }
    return is_met;
}

START_TEST(segments_touch_nothing_and_no_waypoint_could_be_dropped) {
    trial test = random_trial(_i, 5);
    if (test.route) {
        EXPECT_OK(bmpway_route_smooth(test.field, test.route, &test.reshaped, NULL));
        const bmpway_point *way = test.reshaped->items;
        expect_same_ends(test.route, test.reshaped);
        for (size_t i = 1; i < test.reshaped->count; i++) {
            EXPECT(!touches(&test, way[i - 1], way[i]), "the segment to %d,%d touches a wall", way[i].x, way[i].y);
            EXPECT(i < 2 || touches(&test, way[i - 2], way[i]), "waypoint %zu could be dropped", i - 1);
        }
        ck_assert_double_le(test.reshaped->length, test.route->length);
        ck_assert(nearly_equal(test.reshaped->length, bmpway_route_walked(test.reshaped)));
    }
    trial_end(&test);
}
END_TEST

/* How often the route crosses the ray that runs up from a point just south-east of a cell, eastward less westward. */
static int crossings(const bmpway_route *route, bmpway_point cell) {
    int count = 0;
    for (size_t i = 1; i < route->count; i++) {
        bmpway_point a = route->items[i - 1];
        bmpway_point b = route->items[i];
        count += MIN(a.x, b.x) == cell.x && MAX(a.y, b.y) <= cell.y ? b.x - a.x : 0;
    }
    return count;
}

START_TEST(a_centred_route_obeys_the_rules_and_passes_each_obstacle_on_the_same_side) {
    trial test = random_trial(_i, 16);
    if (test.route) {
        EXPECT_OK(bmpway_route_centre(test.field, test.route, &test.reshaped, NULL));
        expect_same_ends(test.route, test.reshaped);
        double length = oracle_walk(test.grid, &test.rules, test.reshaped->items, test.reshaped->count);
        ck_assert(nearly_equal(length, test.reshaped->length));
        int32_t width = bmpway_grid_width(test.grid);
        for (int32_t i = 0; i < width * bmpway_grid_height(test.grid); i++) {
            bmpway_point cell = {i % width, i / width};
            bool is_obstacle = !bmpway_field_fits(test.field, cell) ||
                               !bmpway_grid_door_is_open(test.grid, cell, BMPWAY_EAST) ||
                               !bmpway_grid_door_is_open(test.grid, cell, BMPWAY_SOUTH);
            EXPECT(!is_obstacle || crossings(test.route, cell) == crossings(test.reshaped, cell),
                   "it passes %d,%d on the other side", cell.x, cell.y);
        }
    }
    trial_end(&test);
}
END_TEST

/* Whether the segment comes within half a cell of the centre. */
static bool passes_over(bmpway_vertex from, bmpway_vertex to, bmpway_point cell) {
    bmpway_vertex way = {to.x - from.x, to.y - from.y};
    double along = ((cell.x - from.x) * way.x + (cell.y - from.y) * way.y) / (way.x * way.x + way.y * way.y);
    double share = MIN(MAX(along, 0), 1);
    return vertex_distance((bmpway_vertex){from.x + share * way.x, from.y + share * way.y}, centre_of(cell)) < 0.5;
}

static void expect_no_return(const bmpway_route *route) {
    for (size_t i = 0; i < route->count; i++) {
        bmpway_point cell = route->items[i];
        for (size_t before = 0; before < i; before++) {
            EXPECT(!is_same_cell(route->items[before], cell), "it comes back to %d,%d", cell.x, cell.y);
        }
    }
    const bmpway_vertex *line = route->line.items;
    for (size_t i = 2; i < route->line.count; i++) {
        EXPECT(!passes_over(line[i - 2], line[i - 1], route->items[route->count - 1]) &&
                   !passes_over(line[i - 1], line[i], route->items[0]),
               "the line overshoots an end at %g,%g", line[i - 1].x, line[i - 1].y);
    }
}

START_TEST(a_centred_route_never_overshoots_and_comes_back) {
    dice die = dice_from(_i);
    trial test = {.grid = _i % 2 ? town_grid(&die, 50, 8) : scattered_grid(&die, 50, 0.06),
                  .rules = bmpway_default_rules()};
    test.rules.moves = (int32_t[]){4, 8, BMPWAY_MOVES_ANY}[_i % 3];
    trace(&test, some_free_cell(&die, test.grid), NULL);
    for (int i = 0; i < 100; i++) {
        bmpway_route *route = NULL;
        bmpway_route *centred = NULL;
        if (bmpway_route_trace(test.field, some_free_cell(&die, test.grid), &route, NULL) == BMPWAY_OK) {
            EXPECT_OK(bmpway_route_centre(test.field, route, &centred, NULL));
            expect_no_return(centred);
        }
        bmpway_route_destroy(route);
        bmpway_route_destroy(centred);
    }
    trial_end(&test);
}
END_TEST

/* A corridor 21 cells wide runs east, and turns back round a wall of barriers or of closed doors. */
START_TEST(a_centred_route_keeps_to_the_middle_of_a_corridor) {
    bool has_doors = _i / 2 == 1;
    trial test = open_trial(200, has_doors ? 42 : 43, _i % 2 ? 8 : 4);
    test.rules.width = _i / 2 == 2 ? 5 : 1;
    test.rules.radius = _i / 2 == 3 ? 3 : 0;
    for (int32_t x = 0; x < 179; x++) {
        EXPECT_OK(has_doors ? bmpway_grid_set_door(test.grid, (bmpway_point){x, 20}, BMPWAY_SOUTH, false, NULL)
                            : bmpway_grid_set_free(test.grid, (bmpway_point){x, 21}, false, NULL));
    }
    trace(&test, (bmpway_point){0, 0}, &(bmpway_point){0, 41});
    EXPECT_OK(bmpway_route_centre(test.field, test.route, &test.reshaped, NULL));
    int32_t middle = test.rules.radius > 0 ? 8 : 10; /* a body may overhang the map's edge, but not the wall */
    int32_t easternmost = 0;
    for (size_t i = 0; i < test.reshaped->count; i++) {
        bmpway_point cell = test.reshaped->items[i];
        int32_t from_edge = MIN(cell.y, bmpway_grid_height(test.grid) - 1 - cell.y);
        EXPECT(cell.x < 20 || cell.x > 160 || from_edge == middle || (middle == 8 && from_edge == 9),
               "%d,%d is not in the middle", cell.x, cell.y);
        easternmost = MAX(easternmost, cell.x);
    }
    ck_assert_int_ge(easternmost, 187);
    trial_end(&test);
}
END_TEST

/* A corridor 301 cells wide, from one corner of which the shortest route would follow the wall. */
START_TEST(a_wide_corridor_is_centred_too_and_smoothing_keeps_that) {
    trial test = open_trial(2000, 301, (int32_t[]){4, 8, BMPWAY_MOVES_ANY}[_i]);
    trace(&test, (bmpway_point){0, 0}, &(bmpway_point){1999, 0});
    bmpway_route *waypoints = NULL;
    EXPECT_OK(bmpway_route_centre(test.field, test.route, &test.reshaped, NULL));
    EXPECT_OK(bmpway_route_smooth(test.field, test.reshaped, &waypoints, NULL));
    for (size_t i = 0; i < test.reshaped->count; i++) {
        bmpway_point cell = test.reshaped->items[i];
        EXPECT(cell.x < 400 || cell.x > 1600 || abs(cell.y - 150) <= 1, "%d,%d is not in the middle", cell.x, cell.y);
    }
    ck_assert_uint_lt(waypoints->count, 50);
    ck_assert_double_gt(waypoints->length, 2100);
    if (test.rules.moves == BMPWAY_MOVES_ANY) {
        ck_assert_uint_gt(test.reshaped->line.count, 2);
        ck_assert(nearly_equal(test.reshaped->length, bmpway_route_walked(test.reshaped)));
    }
    bmpway_route_destroy(waypoints);
    trial_end(&test);
}
END_TEST

/* By small steps along the segment. */
static double sampled_cost(const bmpway_grid *grid, bmpway_point a, bmpway_point b) {
    enum { SAMPLES = 4000 };
    double sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double share = (i + 0.5) / SAMPLES;
        bmpway_point cell = {(int32_t)lround(a.x + share * (b.x - a.x)), (int32_t)lround(a.y + share * (b.y - a.y))};
        sum += bmpway_grid_cost(grid, cell);
    }
    return sum / SAMPLES * vertex_distance(centre_of(a), centre_of(b));
}

START_TEST(over_costs_no_segment_costs_more_than_its_stretch) {
    trial test = random_trial(16 * _i + 14 + _i % 2, 8);
    EXPECT_OK(bmpway_route_smooth(test.field, test.route, &test.reshaped, NULL));
    const bmpway_point *way = test.reshaped->items;
    double sum = 0;
    for (size_t i = 1; i < test.reshaped->count; i++) {
        double stretch = bmpway_field_distance(test.field, way[i]) - bmpway_field_distance(test.field, way[i - 1]);
        double cost = sampled_cost(test.grid, way[i - 1], way[i]);
        EXPECT(cost <= stretch * 1.005 && !touches(&test, way[i - 1], way[i]), "segment %zu", i);
        sum += cost;
    }
    ck_assert_double_eq_tol(test.reshaped->length, sum, 0.005 * sum + 1e-9);
    ck_assert_double_le(test.reshaped->length, test.route->length);
    trial_end(&test);
}
END_TEST

/* A segment that cut nearer to the post could cost less, and is refused even so. */
START_TEST(under_a_clearance_no_segment_comes_nearer) {
    dice die = dice_from(_i);
    trial test = open_trial(120, 80, _i % 2 ? 8 : 4);
    bmpway_point post = {roll(&die, 50, 70), roll(&die, 35, 45)};
    test.rules.clearance = roll(&die, 8, 20);
    EXPECT_OK(bmpway_grid_set_free(test.grid, post, false, NULL));
    trace(&test, (bmpway_point){0, 30}, &(bmpway_point){119, 50});
    EXPECT_OK(bmpway_route_smooth(test.field, test.route, &test.reshaped, NULL));
    double least = bmpway_route_clearance(test.field, test.route);
    for (size_t i = 1; i < test.reshaped->count; i++) {
        bmpway_point a = test.reshaped->items[i - 1];
        bmpway_point b = test.reshaped->items[i];
        for (int step = 0; step <= 100; step++) {
            bmpway_vertex at = {a.x + (b.x - a.x) * step / 100.0, a.y + (b.y - a.y) * step / 100.0};
            EXPECT(vertex_distance(at, centre_of(post)) >= least - 0.6, "segment %zu is too near", i);
        }
    }
    ck_assert_uint_lt(test.reshaped->count, 20);
    trial_end(&test);
}
END_TEST

START_TEST(two_near_ends_make_no_detour_to_the_middle_of_a_hall) {
    trial test = open_trial(500, 500, 8);
    trace(&test, (bmpway_point){240, 0}, &(bmpway_point){260, 0});
    EXPECT_OK(bmpway_route_centre(test.field, test.route, &test.reshaped, NULL));
    ck_assert_double_gt(test.reshaped->length, 20);
    ck_assert_double_lt(test.reshaped->length, 60);
    trial_end(&test);
}
END_TEST

START_TEST(a_route_of_a_million_steps_in_the_open_is_one_segment) {
    trial test = open_trial(BMPWAY_MAX_SIDE, 3, 4);
    trace(&test, (bmpway_point){0, 0}, NULL);
    EXPECT_OK(bmpway_route_smooth(test.field, test.route, &test.reshaped, NULL));
    ck_assert_uint_eq(test.reshaped->count, 2);
    trial_end(&test);
}
END_TEST

START_TEST(what_could_break_a_rule_is_refused) {
    trial test = open_trial(9, 9, 4);
    bmpway_point base = {0, 0};
    bmpway_search search = {.rules = test.rules, .bases = &base, .base_count = 1};
    trace(&test, base, &(bmpway_point){8, 0});

    EXPECT_OK(bmpway_grid_set_free(test.grid, (bmpway_point){4, 0}, false, NULL));
    search.rules.width = 2;
    EXPECT_OK(bmpway_field_build(test.field, &search, NULL));
    ck_assert_int_eq(bmpway_route_smooth(test.field, test.route, &test.reshaped, NULL), BMPWAY_INVALID);
    ck_assert_int_eq(bmpway_route_centre(test.field, test.route, &test.reshaped, NULL), BMPWAY_INVALID);

    EXPECT_OK(bmpway_grid_set_free(test.grid, (bmpway_point){4, 0}, true, NULL));
    search.rules = (bmpway_rules){.moves = 8, .width = 1, .max_distance = INFINITY, .cut_corners = true};
    EXPECT_OK(bmpway_field_build(test.field, &search, NULL));
    ck_assert_int_eq(bmpway_route_smooth(test.field, test.route, &test.reshaped, NULL), BMPWAY_INVALID);

    EXPECT_OK(bmpway_field_exclude(test.field, (bmpway_point){4, 4}, NULL));
    EXPECT_OK(bmpway_field_build(test.field, &search, NULL));
    ck_assert_int_eq(bmpway_route_centre(test.field, test.route, &test.reshaped, NULL), BMPWAY_INVALID);
    ck_assert_ptr_null(test.reshaped);
    trial_end(&test);
}
END_TEST

SUITE({segments_touch_nothing_and_no_waypoint_could_be_dropped, 300},
      {a_centred_route_obeys_the_rules_and_passes_each_obstacle_on_the_same_side, 400},
      {a_centred_route_never_overshoots_and_comes_back, 120}, {a_centred_route_keeps_to_the_middle_of_a_corridor, 8},
      {a_wide_corridor_is_centred_too_and_smoothing_keeps_that, 3},
      {over_costs_no_segment_costs_more_than_its_stretch, 30}, {under_a_clearance_no_segment_comes_nearer, 20},
      {two_near_ends_make_no_detour_to_the_middle_of_a_hall}, {a_route_of_a_million_steps_in_the_open_is_one_segment},
      {what_could_break_a_rule_is_refused})
