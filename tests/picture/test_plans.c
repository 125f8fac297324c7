/* Plans that the test draws are read as their bare floors, whatever their style. */
#include "picture/plan/cut.h"
#include "support/plans.h"
#include "support/requests.h"
#include "support/suite.h"

#include <string.h>

#define WHITE 0xFFFFFF

static const plan_style STYLES[] = {
    {40, 0.15, 0.3, .floor = WHITE},
    {28, 0.2, 0.2, .floor = WHITE},
    {100, 0.15, 0.3, .floor = WHITE},
    {45, 0.15, 0.5, .floor = WHITE, .is_framed = true},
    {40, 0.15, 0.3, .wall = 0x909090, .floor = WHITE},
    {40, 0.15, 0.25, .wall = 0x800020, .floor = 0xF4ECE0},
    {40, 0.15, 0.25, .wall = 0x303030, .floor = 0xC09868},
    {40, 0.15, 0.3, .floor = WHITE, .is_negative = true},
    {40, 0.15, 0.3, .slant = 0.4, .floor = WHITE},
    {50, 0.15, 0.3, .door_pen = 0.09, .floor = WHITE},
};

static drawn_plan plan_number(int number) {
    dice die = dice_from(number);
    return draw_plan(&die, STYLES[(size_t)number % COUNT_OF(STYLES)]);
}

static bmpway_load_options plan_options(void) {
    bmpway_load_options options = bmpway_default_load_options();
    options.plan = true;
    return options;
}

static bmpway_map *read_as(const drawn_plan *plan, bmpway_load_options options) {
    bmpway_map *map = NULL;
    bmpway_error error;
    EXPECT(bmpway_map_from_pixels(&plan->pixels, &options, &map, &error) == BMPWAY_OK, "refused: %s", error.message);
    return map;
}

/* In pixels, between two of them; INFINITY if there is no route. */
static double length_on(const bmpway_map *map, int32_t cell, bmpway_point from, bmpway_point to) {
    bmpway_request request = bmpway_default_request();
    request.rules.moves = BMPWAY_MOVES_ANY;
    add_cell(&request.from, (bmpway_point){from.x / cell, from.y / cell});
    add_cell(&request.to, (bmpway_point){to.x / cell, to.y / cell});
    bmpway_answer *answer = answer_for(map, &request);
    double length = bmpway_answer_result(answer, 0)->length * cell;
    finish_query(NULL, &request, answer);
    return length;
}

static void expect_true_lengths(const drawn_plan *plan, bmpway_load_options options, double tolerance) {
    bmpway_map *map = read_as(plan, options), *truth = NULL;
    EXPECT_OK(bmpway_map_from_grid(plan->truth, NULL, &truth, NULL));
    for (int room = 1; room < PLAN_ROOMS; room++) {
        double got = length_on(map, options.cell, plan->rooms[0], plan->rooms[room]);
        double want = length_on(truth, 1, plan->rooms[0], plan->rooms[room]);
        EXPECT(fabs(got / want - 1) < tolerance, "room %d is %g away, not %g", room, got, want);
    }
    for (int i = 0; i < PLAN_OUTDOORS; i++) {
        bmpway_point cell = {plan->outdoors[i].x / options.cell, plan->outdoors[i].y / options.cell};
        EXPECT(bmpway_map_is_outside(map, cell), "%d,%d is not outside", cell.x, cell.y);
    }
    bmpway_map_destroy(map);
    bmpway_map_destroy(truth);
}

START_TEST(rooms_are_at_their_true_distances) {
    drawn_plan plan = plan_number(_i);
    expect_true_lengths(&plan, plan_options(), 0.03);
    drawn_plan_release(&plan);
}
END_TEST

START_TEST(each_option_keeps_the_reading) {
    drawn_plan plan = plan_number(_i == 3 ? 7 : 0);
    bmpway_load_options options = plan_options();
    options.cell = _i == 0 ? 3 : 1;
    options.wall_thickness = _i == 1 ? 6 : 0;
    options.threshold = _i >= 2 ? 128 : BMPWAY_AUTO_THRESHOLD;
    options.invert = _i == 3;
    expect_true_lengths(&plan, options, 0.05);
    drawn_plan_release(&plan);
}
END_TEST

START_TEST(the_notes_give_the_thickness_that_was_used) {
    drawn_plan plan = plan_number(0);
    bmpway_load_options options = plan_options();
    options.wall_thickness = 12 * _i;
    bmpway_map *map = read_as(&plan, options);
    ck_assert_ptr_nonnull(strstr(bmpway_map_notes(map), _i ? " 12 pixels thick" : " 6 pixels thick"));
    double straight = vertex_distance(centre_of(plan.rooms[0]), centre_of(plan.rooms[3]));
    ck_assert_int_eq(length_on(map, 1, plan.rooms[0], plan.rooms[3]) < 1.01 * straight, _i);
    bmpway_map_destroy(map);
    drawn_plan_release(&plan);
}
END_TEST

/* Whether the outside is closed or not, a point before a window is reached by way of the entrance. */
START_TEST(the_entrance_is_the_only_way_in) {
    drawn_plan plan = plan_number(_i / 2 * 8);
    bmpway_load_options options = plan_options();
    options.outside = _i % 2 ? BMPWAY_OUTSIDE_ALLOW : BMPWAY_OUTSIDE_AUTO;
    bmpway_map *map = read_as(&plan, options);
    ck_assert_uint_eq(bmpway_map_opening_count(map), _i % 2 ? 0 : 1);
    double straight = vertex_distance(centre_of(plan.outdoors[0]), centre_of(plan.rooms[0]));
    double way_in = length_on(map, 1, plan.outdoors[0], plan.rooms[0]);
    ck_assert_double_eq_tol(way_in, straight, 1);
    for (int i = 1; i < PLAN_OUTDOORS; i++) {
        double round_about = length_on(map, 1, plan.outdoors[i], plan.rooms[0]);
        double beeline = vertex_distance(centre_of(plan.outdoors[i]), centre_of(plan.rooms[0]));
        EXPECT(isfinite(round_about) && round_about > beeline + 100, "point %d is only %g away", i, round_about);
    }
    bmpway_map_destroy(map);
    drawn_plan_release(&plan);
}
END_TEST

/* Five by five rooms with a door in every wall, so that the inner walls are loose crosses, five thicknesses across. */
START_TEST(short_pieces_between_doors_are_walls) {
    enum { WALL = 8, PITCH = 88, SIDE = 6 * PITCH, FIRST = PITCH / 2, LAST = FIRST + 5 * PITCH + WALL - 1 };
    static uint8_t bytes[SIDE][SIDE];
    memset(bytes, 255, sizeof bytes);
    for (int y = FIRST; y <= LAST; y++) {
        for (int x = FIRST; x <= LAST; x++) {
            int across = (x - FIRST + 2 * WALL) % PITCH / WALL, down = (y - FIRST + 2 * WALL) % PITCH / WALL;
            bool is_entrance = x < FIRST + WALL && y > FIRST + 3 * WALL && y < FIRST + 9 * WALL;
            bool is_outer = (MIN(x, y) < FIRST + WALL && !is_entrance) || MAX(x, y) > LAST - WALL;
            bytes[y][x] = is_outer || (across == 2 && down < 5) || (down == 2 && across < 5) ? 0 : 255;
        }
    }
    bmpway_map *map = read_as(&(drawn_plan){.pixels = {SIDE, SIDE, 1, bytes[0], SIDE}}, plan_options());
    for (int i = 1; i < 5; i++) {
        ck_assert(!bmpway_grid_is_free(map->grid, (bmpway_point){FIRST + i * PITCH - WALL, FIRST + i * PITCH + 3}));
    }
    bmpway_map_destroy(map);
}
END_TEST

static void expect_refusal(const bmpway_pixels *pixels) {
    bmpway_load_options options = plan_options();
    bmpway_map *map = NULL;
    bmpway_error error;
    ck_assert_int_eq(bmpway_map_from_pixels(pixels, &options, &map, &error), BMPWAY_INVALID);
    ck_assert_ptr_nonnull(strstr(error.message, "must be filled strokes"));
    ck_assert_ptr_null(map);
}

START_TEST(hollow_walls_are_refused) {
    dice die = dice_from(_i);
    drawn_plan plan = draw_plan(&die, (plan_style){40 + 40 * _i, 0.15, 0.3, .floor = WHITE, .is_hollow = true});
    expect_refusal(&plan.pixels);
    drawn_plan_release(&plan);
}
END_TEST

/* Blank, black and noisy pictures, down to one pixel. With a given thickness, noise may pass for a plan. */
START_TEST(a_picture_of_nothing_is_refused) {
    static uint8_t bytes[90 * 90];
    dice die = dice_from(_i);
    bmpway_pixels pixels = {_i < 3 ? 1 : roll(&die, 1, 90), _i < 6 ? 1 : roll(&die, 1, 90), 1, bytes, 90};
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(_i % 3 == 2 ? roll(&die, 0, 255) : 255 * (_i % 3));
    }
    expect_refusal(&pixels);
    bmpway_load_options options = plan_options();
    options.wall_thickness = _i % 2 ? roll(&die, 1, 9) : BMPWAY_MAX_SIDE;
    bmpway_map *map = NULL;
    bmpway_status status = bmpway_map_from_pixels(&pixels, &options, &map, NULL);
    ck_assert(status == BMPWAY_INVALID || (status == BMPWAY_OK && _i % 3));
    bmpway_map_destroy(map);
}
END_TEST

enum { CUT_WIDTH = 6, CUT_HEIGHT = 5, CUT_CELLS = CUT_WIDTH * CUT_HEIGHT, INNER_CELLS = 12 };

/* The set of the grid's inner cells that the bits of `choice` pick, with a bit for each cell of the grid. */
static uint32_t inner_set(uint32_t choice) {
    return (choice & 0xF) << (CUT_WIDTH + 1) | (choice >> 4 & 0xF) << (2 * CUT_WIDTH + 1) |
           (choice >> 8) << (3 * CUT_WIDTH + 1);
}

static int cost_of(uint32_t set, const uint8_t *prices, const int32_t *pulls) {
    static const int steps[] = {1, -1, CUT_WIDTH, -CUT_WIDTH};
    int cost = 0;
    for (int cell = 0; cell < CUT_CELLS; cell++) {
        for (size_t i = 0; set >> cell & 1 && i < COUNT_OF(steps); i++) {
            cost += set >> (cell + steps[i]) & 1 ? 0 : MIN(prices[cell], prices[cell + steps[i]]);
        }
        cost -= set >> cell & 1 ? pulls[cell] : 0;
    }
    return cost;
}

START_TEST(the_cut_is_the_cheapest_of_all) {
    dice die = dice_from(_i);
    uint8_t prices[CUT_CELLS];
    int32_t pulls[CUT_CELLS];
    for (int cell = 0; cell < CUT_CELLS; cell++) {
        prices[cell] = (uint8_t)roll(&die, 0, 12);
        pulls[cell] = roll(&die, -15, 25);
    }
    plane inside = {0};
    ck_assert(find_minimum_cut(&(raster){CUT_WIDTH, CUT_HEIGHT, prices}, pulls, &inside));
    uint32_t found = 0;
    for (int y = 0; y < CUT_HEIGHT; y++) {
        found |= (uint32_t)plane_row(&inside, y)[0] << (y * CUT_WIDTH);
    }
    ck_assert_uint_eq(found & ~inner_set((1U << INNER_CELLS) - 1), 0);
    int least = cost_of(found, prices, pulls);
    for (uint32_t choice = 0; choice < 1U << INNER_CELLS; choice++) {
        int cost = cost_of(inner_set(choice), prices, pulls);
        EXPECT(cost > least || (cost == least && !(inner_set(choice) & ~found)), "set %u is better", choice);
    }
    plane_release(&inside);
}
END_TEST

SUITE({rooms_are_at_their_true_distances, COUNT_OF(STYLES)}, {each_option_keeps_the_reading, 4},
      {the_notes_give_the_thickness_that_was_used, 2}, {the_entrance_is_the_only_way_in, 4},
      {short_pieces_between_doors_are_walls}, {hollow_walls_are_refused, 2}, {a_picture_of_nothing_is_refused, 18},
      {the_cut_is_the_cheapest_of_all, 20})
