/* Drawing over the user's own picture. */
#include "draw/ink.h"
#include "map/map.h"
#include "support/drawings.h"
#include "support/requests.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <stdlib.h>

enum { WIDTH = 121, HEIGHT = 73, WALL_X = 60, CLOSET_Y = 60 };

static const struct {
    rgb wall, floor;
    bool is_inverted;
} INKS[] = {{{40, 30, 90}, {250, 240, 215}, false}, {{240, 240, 200}, {20, 30, 40}, true}};

/* Two rooms with a door between them, over a closet that has none. */
static bool is_wall(int32_t x, int32_t y) {
    return (x / 6 == WALL_X / 6 && y > 17) || y / 6 == CLOSET_Y / 6;
}

static bmpway_map *painted_map(int inks, int32_t cell) {
    static rgb pixels[HEIGHT][WIDTH];
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i / WIDTH][i % WIDTH] = is_wall(i % WIDTH, i / WIDTH) ? INKS[inks].wall : INKS[inks].floor;
    }
    bmpway_load_options options = bmpway_default_load_options();
    options.threshold = 128;
    options.invert = INKS[inks].is_inverted;
    options.outside = BMPWAY_OUTSIDE_ALLOW;
    options.find_ends = false;
    options.cell = cell;
    bmpway_map *map = NULL;
    bmpway_pixels given = {
        .width = WIDTH, .height = HEIGHT, .channels = 3, .bytes = (uint8_t *)pixels, .stride = sizeof pixels[0]};
    EXPECT_OK(bmpway_map_from_pixels(&given, &options, &map, NULL));
    return map;
}

START_TEST(the_wash_lies_on_reached_floor_alone) {
    enter_workshop();
    bmpway_map *map = painted_map(_i % 2, 1);
    bmpway_request request = request_for("10,50", "");
    bmpway_answer *answer = answer_for(map, &request);
    int32_t scale = 1 + _i / 2;
    bmpway_picture_options options = bare_options(scale);
    drawing seen = drawing_of(answer, options);
    bmpway_picture *picture = NULL;
    EXPECT_OK(bmpway_picture_create(answer, &options, &picture, NULL));
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        bmpway_point cell = {i % seen.width / scale, i / seen.width / scale};
        uint32_t own = colour_code(is_wall(cell.x, cell.y) ? INKS[_i % 2].wall : INKS[_i % 2].floor);
        EXPECT((seen.pixels[i] == own) == (is_wall(cell.x, cell.y) || cell.y > CLOSET_Y), "cell %d,%d", cell.x, cell.y);
    }
    uint32_t farthest = pixel_at(seen, (WIDTH - 1) * scale, (CLOSET_Y - 1) * scale);
    for (int shift = 0; shift < 24; shift += 8) {
        ck_assert_int_le(abs((uint8_t)(farthest >> shift) - (uint8_t)(bmpway_picture_heat_colour(picture, 1) >> shift)),
                         2);
    }
    bmpway_picture_destroy(picture);
    free(seen.pixels);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(the_route_alone_changes_little_but_its_own_cells) {
    enter_workshop();
    bmpway_map *map = painted_map(_i, 1);
    bmpway_request request = request_for("10,50", "110,50");
    bmpway_answer *answer = answer_for(map, &request);
    drawing seen = drawing_of(answer, (bmpway_picture_options){.scale = 4, .draw = BMPWAY_DRAW_ROUTE, .arrows = true});
    int64_t walls = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        walls += is_wall(i % WIDTH, i / WIDTH);
    }
    ck_assert_int_eq(count_colour(seen, colour_code(INKS[_i].wall)), 16 * walls);
    ck_assert_int_gt(count_colour(seen, colour_code(INKS[_i].floor)), 14 * ((int64_t)WIDTH * HEIGHT - walls));
    const bmpway_route *route = bmpway_answer_result(answer, 0)->path;
    for (size_t i = 4; i + 4 < bmpway_route_count(route); i++) {
        bmpway_point cell = bmpway_route_points(route)[i];
        ck_assert_uint_eq(pixel_at(seen, 4 * cell.x + 2, 4 * cell.y + 2),
                          colour_of_ink(pen_ink(PEN_ROUTE, FULL_COVER)));
    }
    free(seen.pixels);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(any_bands_make_the_same_picture) {
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_map *map = painted_map(_i % 2, roll(&die, 1, 3));
    bmpway_request request = request_for("3,15", "35,15 30,2 5,23");
    request.rules.width = roll(&die, 1, 3);
    request.compare = request.rules.width == 3;
    bmpway_answer *answer = answer_for(map, &request);
    bmpway_picture_options options = {.legend = _i % 3, .arrows = true, .scale = _i % 5, .draw = (bmpway_draw)(_i % 4)};
    drawing seen = drawing_of(answer, options);
    expect_same_in_bands(&die, answer, options, seen);
    free(seen.pixels);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(cells_that_were_edited_show) {
    enter_workshop();
    bmpway_map *map = painted_map(0, 1);
    EXPECT_OK(bmpway_map_set_box(map, (bmpway_point){30, 30}, (bmpway_point){WALL_X - 1, 31}, false, NULL));
    EXPECT_OK(bmpway_map_set_box(map, (bmpway_point){40, 30}, (bmpway_point){WALL_X + 9, 31}, true, NULL));
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_survey(map, &answer, NULL));
    drawing seen = drawing_of(answer, bare_options(2));
    ck_assert_uint_lt(pixel_at(seen, 2 * 35, 2 * 30) >> 16, 90);
    ck_assert_uint_eq(pixel_at(seen, 2 * 45, 2 * 30), colour_code(INKS[0].floor));
    ck_assert_uint_gt(pixel_at(seen, 2 * WALL_X, 2 * 30) >> 16, 200);
    free(seen.pixels);
    bmpway_answer_destroy(answer);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_plan_shows_its_walls_and_its_outside) {
    enter_workshop();
    bmpway_map *map = painted_map(0, 1);
    map->is_plan = true;
    ck_assert(plane_make(&map->outside, WIDTH, HEIGHT));
    for (int32_t y = CLOSET_Y + 6; y < HEIGHT; y++) {
        row_fill(plane_row(&map->outside, y), 0, WIDTH, true);
    }
    bmpway_request request = request_for("10,50", "");
    bmpway_answer *answer = answer_for(map, &request);
    drawing seen = drawing_of(answer, bare_options(1));
    ck_assert_int_eq(count_colour(seen, colour_code(INKS[0].wall)), 0);
    ck_assert_int_eq(count_colour(seen, colour_code(INKS[0].floor)), 0);
    ck_assert_uint_ne(pixel_at(seen, 2, HEIGHT - 3), pixel_at(seen, 3, HEIGHT - 3));
    free(seen.pixels);
    finish_query(map, &request, answer);
}
END_TEST

SUITE({the_wash_lies_on_reached_floor_alone, 6}, {the_route_alone_changes_little_but_its_own_cells, 2},
      {any_bands_make_the_same_picture, 20}, {cells_that_were_edited_show}, {a_plan_shows_its_walls_and_its_outside})
