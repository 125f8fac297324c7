/* Reading a picture, when any one allocation fails. */
#include "base/fail.h"
#include "base/memory.h"
#include "support/allocations.h"
#include "support/plans.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* With marks; with a chamber; and a hall whose outside is blocked, in large cells. */
static bmpway_status read_small_maze(int number, double *outcome, bmpway_error *error) {
    static const char *const ROWS[][7] = {
        {"#######", "#g  # #", "### # #", "#   # #", "# ### #", "#    r#", "#######"},
        {"# #####", "#   # #", "### # #", "#   # #", "# ### #", "#     #", "#######"},
        {"# #####", "#     #", "#     #", "#      ", "#     #", "#     #", "#######"}};
    enum { PITCH = 12, SIDE = 3 * PITCH + 6 };
    static uint8_t rgb[SIDE * SIDE][3];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE - 2, y = i / SIDE - 2;
        bool is_within = MIN(x, y) >= 0 && MAX(x, y) < SIDE - 4;
        int kind = is_within ? ROWS[number][y / PITCH * 2 + (y % PITCH > 1)][x / PITCH * 2 + (x % PITCH > 1)] : ' ';
        kind = kind == '#' || (abs(x % PITCH - 6) < 3 && abs(y % PITCH - 6) < 3) ? kind : ' ';
        memset(rgb[i], kind == ' ' ? 255 : 0, 3);
        rgb[i][kind == 'g'] |= kind == '#' ? 0 : 255;
    }
    bmpway_load_options options = bmpway_default_load_options();
    options.outside = number == 2 ? BMPWAY_OUTSIDE_BLOCK : BMPWAY_OUTSIDE_AUTO;
    options.cell = number == 2 ? 3 : 1;
    bmpway_pixels pixels = {.width = SIDE, .height = SIDE, .channels = 3, .stride = (size_t)3 * SIDE, .bytes = rgb[0]};
    bmpway_map *map = NULL;
    TRY(bmpway_map_from_pixels(&pixels, &options, &map, error));
    *outcome = (double)(bmpway_map_start(map).count + bmpway_map_opening_count(map));
    bmpway_map_destroy(map);
    return BMPWAY_OK;
}

START_TEST(reading_a_maze_survives_each_failure) {
    ck_assert_double_gt(fail_each_allocation(read_small_maze, _i), 0);
}
END_TEST

/* Grey or coloured noise is no maze, so every reading of it is tried. */
static bmpway_status read_noise(int number, double *outcome, bmpway_error *error) {
    enum { SIDE = 16 };
    uint8_t bytes[3 * SIDE * SIDE];
    dice die = dice_from(number);
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)roll(&die, 0, 255);
    }
    int32_t channels = number % 2 ? 3 : 1;
    bmpway_pixels pixels = {
        .width = SIDE, .height = SIDE, .channels = channels, .stride = (size_t)channels * SIDE, .bytes = bytes};
    bmpway_map *map = NULL;
    TRY(bmpway_map_from_pixels(&pixels, NULL, &map, error));
    *outcome = (double)bmpway_grid_row(bmpway_map_grid(map), 0)[0];
    bmpway_map_destroy(map);
    return BMPWAY_OK;
}

START_TEST(reading_any_other_picture_survives_each_failure) {
    fail_each_allocation(read_noise, _i);
}
END_TEST

static drawn_plan house;

static bmpway_status read_house(int number, double *outcome, bmpway_error *error) {
    bmpway_load_options options = bmpway_default_load_options();
    options.plan = true;
    options.wall_thickness = number;
    options.colours = (uint32_t[]){BMPWAY_RED};
    options.colour_count = 1;
    bmpway_map *map = NULL;
    TRY(bmpway_map_from_pixels(&house.pixels, &options, &map, error));
    *outcome = (double)bmpway_map_opening(map, 0).count;
    bmpway_map_destroy(map);
    return BMPWAY_OK;
}

START_TEST(reading_a_plan_survives_each_failure) {
    dice die = dice_from(_i);
    house = draw_plan(&die, (plan_style){20, 0.36, 0.4, .wall = 0x203060, .floor = 0xFFFFFF});
    fail_each_allocation(read_house, 7);
    drawn_plan_release(&house);
}
END_TEST

SUITE({reading_a_maze_survives_each_failure, 3}, {reading_any_other_picture_survives_each_failure, 2},
      {reading_a_plan_survives_each_failure})
