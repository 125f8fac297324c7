/* The steps of reading a picture, each against its rule. */
#include "support/maps.h"
#include "support/sheets.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum { SIDE = 96 };

typedef struct {
    int32_t width, height;
    uint8_t greys[SIDE][SIDE];
} greys;

static bmpway_map *load_greys(const greys *picture, const bmpway_load_options *options) {
    static char file[32 + SIDE * SIDE];
    size_t size = snprintf(file, sizeof file, "P5 %d %d 255\n", picture->width, picture->height);
    for (int32_t y = 0; y < picture->height; y++, size += picture->width) {
        memcpy(file + size, picture->greys[y], picture->width);
    }
    bmpway_map *map;
    EXPECT_OK(bmpway_map_parse(file, size, "greys", options, &map, NULL));
    return map;
}

static bool is_free(const bmpway_map *map, int32_t x, int32_t y) {
    return bmpway_grid_is_free(bmpway_map_grid(map), (bmpway_point){x, y});
}

static greys speckled(dice *die, int dark, int light, double density) {
    greys picture = {roll(die, 40, SIDE), roll(die, 40, SIDE)};
    for (int i = 0; i < SIDE * SIDE; i++) {
        picture.greys[i / SIDE][i % SIDE] = roll_share(die) < density ? dark : light;
    }
    return picture;
}

START_TEST(the_darker_of_two_tones_is_barrier) {
    dice die = dice_from(_i);
    int dark = roll(&die, 0, 254), light = roll(&die, dark + 1, 255);
    greys picture = speckled(&die, dark, light, 0.1 + 0.8 * roll_share(&die));
    bmpway_load_options options = bmpway_default_load_options();
    options.invert = _i % 2;
    bmpway_map *map = load_greys(&picture, &options);
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        int32_t x = i % picture.width, y = i / picture.width;
        EXPECT(is_free(map, x, y) == ((picture.greys[y][x] == light) != options.invert), "at %d,%d", x, y);
    }
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_block_is_barrier_if_half_its_pixels_are_below_the_threshold) {
    dice die = dice_from(_i);
    greys picture = speckled(&die, 0, 0, 0);
    for (int i = 0; i < SIDE * SIDE; i++) {
        picture.greys[i / SIDE][i % SIDE] = roll(&die, 0, 255);
    }
    bmpway_load_options options = bmpway_default_load_options();
    options.threshold = roll(&die, 100, 156);
    options.cell = roll(&die, 1, 7);
    bmpway_map *map = load_greys(&picture, &options);
    int balance[SIDE][SIDE] = {0};
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        int32_t x = i % picture.width, y = i / picture.width;
        balance[y / options.cell][x / options.cell] += picture.greys[y][x] < options.threshold ? 1 : -1;
    }
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        int32_t x = i % picture.width / options.cell, y = i / picture.width / options.cell;
        EXPECT(is_free(map, x, y) == (balance[y][x] < 0), "at %d,%d", x, y);
    }
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_large_barrier_stays_solid_in_uneven_light) {
    dice die = dice_from(_i);
    greys picture = {SIDE, SIDE};
    int32_t near = roll(&die, 10, 20), far = roll(&die, 70, 85);
    double shade = 0.6 * roll_share(&die);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int32_t x = i % SIDE, y = i / SIDE;
        bool is_ink = x >= near && x < far && y >= near && y < far;
        picture.greys[y][x] = (uint8_t)((is_ink ? 50 : 240) * (1 - shade * x / SIDE) + roll(&die, -3, 3));
    }
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_map *map = load_greys(&picture, &options);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int32_t x = i % SIDE, y = i / SIDE;
        EXPECT(is_free(map, x, y) != (x >= near && x < far && y >= near && y < far), "at %d,%d", x, y);
    }
    bmpway_map_destroy(map);
}
END_TEST

static void expect_no_outside(const greys *picture) {
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_map *map = load_greys(picture, &options);
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        bmpway_point cell = {i % picture->width, i / picture->width};
        EXPECT(!bmpway_map_is_outside(map, cell), "%d,%d was taken for the outside", cell.x, cell.y);
    }
    bmpway_map_destroy(map);
}

START_TEST(scattered_obstacles_have_no_outside) {
    dice die = dice_from(_i);
    greys picture = speckled(&die, 0, 255, 0.5 * roll_share(&die));
    expect_no_outside(&picture);
}
END_TEST

START_TEST(boxes_on_open_ground_have_no_outside) {
    dice die = dice_from(_i);
    greys picture = speckled(&die, 0, 255, 0);
    for (int count = roll(&die, 1, 40); count > 0; count--) {
        int32_t left = roll(&die, 0, SIDE - 20), top = roll(&die, 0, SIDE - 20), width = roll(&die, 1, 20);
        for (int32_t y = top + roll(&die, 0, 19); y >= top; y--) {
            memset(&picture.greys[y][left], 0, width);
        }
    }
    expect_no_outside(&picture);
}
END_TEST

START_TEST(a_spiral_keeps_its_outer_strip) {
    greys picture = {SIDE, SIDE};
    memset(picture.greys, 255, sizeof picture.greys);
    int32_t pitch = 2 + _i;
    bmpway_point pen = {0, pitch};
    for (int32_t side = 0, length = SIDE - 1 - pitch; length > 0; length -= side++ % 2 ? 0 : pitch) {
        for (int32_t i = 0; i < length; i++, pen = bmpway_neighbour(pen, side % 4)) {
            picture.greys[pen.y][pen.x] = 0;
        }
    }
    expect_no_outside(&picture);
}
END_TEST

START_TEST(the_outside_can_be_allowed) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    plan_sheet(&die, &page);
    bmpway_load_options options = bmpway_default_load_options();
    for (options.outside = BMPWAY_OUTSIDE_AUTO; options.outside <= BMPWAY_OUTSIDE_BLOCK; options.outside++) {
        bmpway_map *map = load_sheet(&die, &page, &options);
        ck_assert(bmpway_map_is_outside(map, (bmpway_point){0, 0}) == (options.outside != BMPWAY_OUTSIDE_ALLOW));
        ck_assert(!bmpway_map_is_outside(map, sheet_end(&page, 0, 0)));
        bmpway_map_destroy(map);
    }
}
END_TEST

SUITE({the_darker_of_two_tones_is_barrier, 30}, {a_block_is_barrier_if_half_its_pixels_are_below_the_threshold, 30},
      {a_large_barrier_stays_solid_in_uneven_light, 30}, {scattered_obstacles_have_no_outside, 100},
      {boxes_on_open_ground_have_no_outside, 300}, {a_spiral_keeps_its_outer_strip, 10},
      {the_outside_can_be_allowed, 4})
