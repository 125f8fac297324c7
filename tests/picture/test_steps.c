/* The steps of reading a picture, each against its rule. */
#include "base/memory.h"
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

/* Numbers the connected areas of light pixels. */
static void label_area(const greys *picture, int labels[SIDE][SIDE], bmpway_point pixel, int label) {
    static bmpway_point stack[4 * SIDE * SIDE];
    size_t count = 0;
    for (stack[count++] = pixel; count;) {
        bmpway_point at = stack[--count];
        if (at.x >= 0 && at.y >= 0 && at.x < picture->width && at.y < picture->height && picture->greys[at.y][at.x] &&
            !labels[at.y][at.x]) {
            labels[at.y][at.x] = label;
            for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
                stack[count++] = bmpway_neighbour(at, side);
            }
        }
    }
}

/* The walls are lines right across the picture, so there are at most 64 areas. Each cell keeps those that it has pixels
 * of and that all the cells connected with it have too; none may be left without one. */
START_TEST(large_cells_join_no_areas_that_a_wall_separates) {
    dice die = dice_from(_i);
    greys picture = speckled(&die, 0, 255, 0);
    for (int line = 0; line < 3; line++) {
        double slope = line ? 2 * roll_share(&die) - 1 : 0, start = roll(&die, 10, 35);
        for (int32_t x = 0; x < SIDE; x++) {
            int32_t y = (int32_t)(start + slope * x + SIDE) - SIDE;
            if (y >= 0 && y < SIDE) {
                *(line == 1 ? &picture.greys[x][y] : &picture.greys[y][x]) = 0;
            }
        }
    }
    bmpway_load_options options = bmpway_default_load_options();
    options.threshold = 128;
    int32_t side = options.cell = roll(&die, 2, 7);
    bmpway_map *map = load_greys(&picture, &options);
    int labels[SIDE][SIDE] = {0}, count = 0, dark[SIDE][SIDE] = {0}, pixels[SIDE][SIDE] = {0};
    uint64_t areas[SIDE][SIDE] = {0};
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        int32_t x = i % picture.width, y = i / picture.width;
        if (picture.greys[y][x] && !labels[y][x]) {
            label_area(&picture, labels, (bmpway_point){x, y}, ++count);
        }
        areas[y / side][x / side] |= (uint64_t)(labels[y][x] > 0) << labels[y][x];
        dark[y / side][x / side] += !picture.greys[y][x];
        pixels[y / side][x / side]++;
    }
    for (int32_t i = 0; i < SIDE * SIDE * SIDE; i++) {
        int32_t x = i % SIDE, y = i / SIDE % SIDE;
        for (bmpway_direction way = BMPWAY_EAST; way <= BMPWAY_NORTH && is_free(map, x, y); way++) {
            bmpway_point next = bmpway_neighbour((bmpway_point){x, y}, way);
            areas[y][x] &= is_free(map, next.x, next.y) ? areas[next.y][next.x] : UINT64_MAX;
        }
        EXPECT(!is_free(map, x, y) || (areas[y][x] && 2 * dark[y][x] < pixels[y][x]), "%d,%d is free", x, y);
        EXPECT(is_free(map, x, y) || dark[y][x] || !pixels[y][x], "%d,%d has no wall", x, y);
    }
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_flat_colour_is_barrier_everywhere_or_nowhere) {
    dice die = dice_from(_i);
    greys picture = speckled(&die, 0, 230, 0);
    for (int count = 0; count < 12; count++) {
        int32_t left = roll(&die, 0, SIDE - 30), top = roll(&die, 0, SIDE - 30), width = roll(&die, 1, 30);
        for (int32_t y = top + roll(&die, 0, 29); y >= top; y--) {
            memset(&picture.greys[y][left], count % 3 * 70, width);
        }
    }
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_map *map = load_greys(&picture, &options);
    int seen[256] = {0};
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        int32_t x = i % picture.width, y = i / picture.width;
        EXPECT((seen[picture.greys[y][x]] |= 1 + is_free(map, x, y)) != 3, "at %d,%d", x, y);
    }
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_point_frees_a_dot_but_not_a_block_of_its_colour) {
    static uint8_t rgb[SIDE][SIDE][3];
    int32_t side = _i ? SIDE / 3 : SIDE / 12;
    memset(rgb, 255, sizeof rgb);
    memset(rgb[SIDE - 1], 0, sizeof rgb[0]);
    for (int32_t i = 0; i < side * side; i++) {
        memcpy(rgb[10 + i / side][10 + i % side], (uint8_t[]){30, 60, 140}, 3);
    }
    bmpway_pixels pixels = {SIDE, SIDE, 3, rgb[0][0], sizeof rgb[0], false, {0}};
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_point start = {12, 12};
    options.from = (bmpway_region){.cells = &start, .count = 1};
    bmpway_map *map;
    EXPECT_OK(bmpway_map_from_pixels(&pixels, &options, &map, NULL));
    ck_assert(is_free(map, start.x, start.y) == !_i);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_map_savers_grey_is_unknown) {
    greys picture = {3, 1, {{0, 205, 254}}};
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_map *map = load_greys(&picture, &options);
    ck_assert(!is_free(map, 0, 0) && !is_free(map, 1, 0) && is_free(map, 2, 0));
    bmpway_map_destroy(map);
}
END_TEST

/* A box or an L, with doors in its top and its left wall. */
START_TEST(blocking_the_outside_keeps_a_whole_hall) {
    dice die = dice_from(_i);
    greys picture = {SIDE, SIDE};
    int32_t near = roll(&die, 4, 12), far = roll(&die, 80, 90), notch = _i % 2 ? roll(&die, 45, 60) : far;
    int32_t door = roll(&die, 3, 7), doors = roll(&die, 1, 3);
    int depths[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int32_t x = i % SIDE, y = i / SIDE, along = MAX(x, y) - near - 8;
        depths[y][x] = MIN(MIN(MIN(x, y) - near, far - MAX(x, y)), notch - MIN(x, y));
        bool is_door = MIN(x, y) < near + 2 && along >= 0 && along / 20 < doors && along % 20 < door;
        picture.greys[y][x] = depths[y][x] >= 0 && depths[y][x] < 2 && !is_door ? 0 : 255;
    }
    bmpway_load_options options = bmpway_default_load_options();
    options.outside = BMPWAY_OUTSIDE_BLOCK;
    bmpway_map *map = load_greys(&picture, &options);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bmpway_point cell = {i % SIDE, i / SIDE};
        EXPECT(bmpway_map_is_outside(map, cell) == (depths[cell.y][cell.x] < 0), "at %d,%d", cell.x, cell.y);
    }
    ck_assert_uint_eq(bmpway_map_opening_count(map), 2 * (size_t)doors);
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

static bmpway_point oriented(const greys *picture, int orientation, int32_t x, int32_t y) {
    bmpway_point pixel = {orientation & 1 ? picture->width - 1 - x : x, orientation & 2 ? picture->height - 1 - y : y};
    return orientation & 4 ? (bmpway_point){pixel.y, pixel.x} : pixel;
}

/* Noise has a threshold at every turn. */
START_TEST(every_orientation_is_read_alike) {
    dice die = dice_from(_i);
    greys picture = speckled(&die, 0, 0, 0);
    picture.height = _i % 2 ? picture.width : picture.height;
    for (int i = 0; i < SIDE * SIDE; i++) {
        picture.greys[i / SIDE][i % SIDE] = roll(&die, 0, 120) + (i % SIDE / 9 + i / SIDE / 7) % 2 * 130;
    }
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_map *map = load_greys(&picture, &options);
    for (int orientation = 1; orientation < 8; orientation++) {
        greys turned = {orientation & 4 ? picture.height : picture.width,
                        orientation & 4 ? picture.width : picture.height};
        for (int32_t i = 0; i < picture.width * picture.height; i++) {
            bmpway_point to = oriented(&picture, orientation, i % picture.width, i / picture.width);
            turned.greys[to.y][to.x] = picture.greys[i / picture.width][i % picture.width];
        }
        bmpway_map *other = load_greys(&turned, &options);
        for (int32_t i = 0; i < picture.width * picture.height; i++) {
            bmpway_point to = oriented(&picture, orientation, i % picture.width, i / picture.width);
            EXPECT(is_free(other, to.x, to.y) == is_free(map, i % picture.width, i / picture.width), "%d", orientation);
        }
        bmpway_map_destroy(other);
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

START_TEST(a_strip_that_walls_join_to_the_edge_is_a_passage) {
    dice die = dice_from(_i);
    int32_t scale = 1 + _i % 4, margin = scale * (1 + _i / 4 % 2), side = 19 * scale;
    bmpway_grid *maze = maze_grid(&die, 9, 0);
    int32_t columns = MIN(bmpway_grid_width(maze), 19), rows = MIN(bmpway_grid_height(maze), 19);
    greys picture = {side + 2 * margin, side + 2 * margin};
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        int32_t x = i % picture.width, y = i / picture.width;
        bmpway_point cell = {(x + 8 * scale - margin) / scale - 8, (y + 8 * scale - margin) / scale - 8};
        bool is_within = cell.x >= 0 && cell.y >= 0 && cell.x < columns && cell.y < rows;
        bool is_door = cell.y == 1 && (cell.x == 0 || cell.x == columns - 1);
        picture.greys[y][x] = (is_within ? bmpway_grid_is_free(maze, cell) || is_door : cell.x != 2) ? 255 : 0;
    }
    bmpway_grid_destroy(maze);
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

SUITE({the_darker_of_two_tones_is_barrier, 30}, {large_cells_join_no_areas_that_a_wall_separates, 12},
      {a_flat_colour_is_barrier_everywhere_or_nowhere, 30}, {a_point_frees_a_dot_but_not_a_block_of_its_colour, 2},
      {a_map_savers_grey_is_unknown}, {blocking_the_outside_keeps_a_whole_hall, 20},
      {a_large_barrier_stays_solid_in_uneven_light, 30}, {every_orientation_is_read_alike, 4},
      {scattered_obstacles_have_no_outside, 100}, {boxes_on_open_ground_have_no_outside, 300},
      {a_strip_that_walls_join_to_the_edge_is_a_passage, 16}, {the_outside_can_be_allowed, 4})
