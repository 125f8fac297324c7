/* The picture in memory: its views, windows, ticks and keys, and the picture of a survey. */
#include "draw/ink.h"
#include "map/map.h"
#include "support/drawings.h"
#include "support/maps.h"
#include "support/requests.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static bmpway_map *open_map(int32_t width, int32_t height) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(width, height, &grid, NULL));
    return map_of_grid(grid);
}

static bmpway_picture *picture_of(const bmpway_answer *answer, bmpway_picture_options options) {
    bmpway_picture *picture = NULL;
    EXPECT_OK(bmpway_picture_create(answer, &options, &picture, NULL));
    return picture;
}

static bool has_key(const bmpway_picture *picture, const char *label) {
    bmpway_key shown;
    for (size_t i = 0; bmpway_picture_key(picture, i, &shown); i++) {
        if (strcmp(shown.label, label) == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(a_window_is_a_part_of_the_whole) {
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_map *map = map_of_grid(scattered_grid(&die, 50, 0.2));
    bmpway_request request = request_for("", "farthest");
    add_cell(&request.from, some_free_cell(&die, map->grid));
    bmpway_answer *answer = answer_for(map, &request);
    int32_t width = bmpway_grid_width(map->grid);
    int32_t height = bmpway_grid_height(map->grid);
    int32_t scale = roll(&die, 1, 14);
    bmpway_picture_options options = {
        .scale = scale, .legend = true, .arrows = true, .window = {{0, 0}, width, height, 700, 0}};
    drawing whole = drawing_of(answer, options);
    bmpway_point first = some_free_cell(&die, map->grid);
    options.window = (bmpway_window){first, roll(&die, 1, width - first.x), roll(&die, 1, height - first.y), 700, 0};
    drawing part = drawing_of(answer, options);
    ck_assert(part.width == options.window.columns * scale && part.height == options.window.rows * scale);
    for (int32_t i = 0; i < part.width * part.height; i++) {
        EXPECT(part.pixels[i] == pixel_at(whole, first.x * scale + i % part.width, first.y * scale + i / part.width),
               "pixel %d", i);
    }
    options.window.columns = width - first.x + 1;
    ck_assert_int_eq(bmpway_write_picture(answer, &options, "a.png", NULL), BMPWAY_INVALID);
    free(whole.pixels);
    free(part.pixels);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(a_program_can_find_the_map_and_draw_its_own_legend) {
    enter_workshop();
    bmpway_map *map = open_map(60, 39);
    bmpway_request request = request_for("0,0", "20,0");
    bmpway_answer *answer = answer_for(map, &request);
    drawing seen = drawing_of(answer, bmpway_default_picture_options());
    bmpway_picture *picture = picture_of(answer, bmpway_default_picture_options());
    bmpway_view shown;
    ck_assert(!bmpway_picture_view(picture, 1, &shown) && bmpway_picture_view(picture, 0, &shown));
    bmpway_point last = {shown.left + shown.columns * shown.scale - 1, shown.top + shown.rows * shown.scale - 1};
    ck_assert_uint_eq(pixel_at(seen, last.x, last.y), bmpway_picture_heat_colour(picture, 1));
    ck_assert_uint_ne(pixel_at(seen, last.x + 1, last.y), bmpway_picture_heat_colour(picture, 1));
    ck_assert_uint_eq(pixel_at(seen, shown.left + 10 * shown.scale, shown.top + shown.scale / 2),
                      bmpway_picture_route_colour(picture, 0));
    bmpway_tick ticks[7];
    ck_assert_uint_eq(bmpway_picture_ticks(picture, ticks, 7), 6);
    ck_assert(strcmp(ticks[4].label, "80") == 0 && ticks[4].share == 80.0 / 97 && strcmp(ticks[5].label, "97") == 0);
    ck_assert(has_key(picture, "route") && !has_key(picture, "barrier"));
    ck_assert_int_eq(bmpway_picture_paint(picture, seen.height, 1, 3, NULL, SIZE_MAX, NULL), BMPWAY_INVALID);
    ck_assert_int_eq(bmpway_picture_paint(picture, 0, 1, 4, NULL, 3 * (size_t)seen.width, NULL), BMPWAY_INVALID);
    bmpway_picture_destroy(picture);
    free(seen.pixels);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(no_resolution_or_contour_is_too_extreme) {
    const double values[] = {DBL_TRUE_MIN, 1e-300, 1e-7, 1e11, 1e300, DBL_MAX};
    bmpway_map *map = open_map(30, 20);
    bmpway_request request = request_for("0,0", "20,9");
    request.rules.width = 2;
    bmpway_answer *answer = answer_for(map, &request);
    map->resolution = values[_i];
    bmpway_picture *picture = picture_of(answer, (bmpway_picture_options){.legend = true, .contours = values[_i]});
    bmpway_tick ticks[9];
    size_t count = bmpway_picture_ticks(picture, ticks, COUNT_OF(ticks));
    ck_assert(count >= 2 && ticks[0].share == 0 && ticks[count - 1].share == 1);
    for (size_t i = 1; i < count; i++) {
        ck_assert(ticks[i].share > ticks[i - 1].share && strcmp(ticks[i].label, ticks[i - 1].label) != 0);
    }
    bmpway_picture_destroy(picture);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(only_a_plain_route_through_wide_passages_is_curved) {
    bmpway_map *map = open_map(60, 40);
    map->passage_width = _i == 1 ? 2 : 10;
    bmpway_request request = request_for("0,0", "50,30");
    request.rules.width = _i == 2 ? 3 : 1;
    request.smooth = _i == 3;
    bmpway_answer *answer = answer_for(map, &request);
    bmpway_picture *picture =
        picture_of(answer, (bmpway_picture_options){.draw = _i == 4 ? BMPWAY_DRAW_MAP : BMPWAY_DRAW_AUTO});
    ck_assert_int_eq(has_key(picture, "route, drawn along the middle of its passages"), _i == 0);
    bmpway_picture_destroy(picture);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(ribbons_that_would_bury_the_map_are_left_out) {
    bmpway_map *map = open_map(400, 400);
    bmpway_request request = request_for("0,0", "");
    request.rules.width = 100;
    for (int32_t i = 0; i < (_i ? 300 : 3); i++) {
        add_cell(&request.to, (bmpway_point){399, i});
    }
    bmpway_answer *answer = answer_for(map, &request);
    bmpway_picture *picture = picture_of(answer, bare_options(1));
    ck_assert_int_eq(has_key(picture, "its width"), !_i);
    bmpway_picture_destroy(picture);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(a_survey_rings_each_candidate_between_rulers) {
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_map *map = open_map(roll(&die, 30, 900), roll(&die, 30, 900));
    bmpway_point cell = some_free_cell(&die, map->grid);
    ck_assert(LIST_PUSH(&map->candidates, (bmpway_candidate){cell, BMPWAY_CANDIDATE_MARK}));
    bmpway_answer *answer = NULL;
    EXPECT_OK(bmpway_survey(map, &answer, NULL));
    drawing seen = drawing_of(answer, bmpway_default_picture_options());
    expect_same_in_bands(&die, answer, bmpway_default_picture_options(), seen);
    bmpway_picture *picture = picture_of(answer, bmpway_default_picture_options());
    bmpway_view shown;
    ck_assert(bmpway_picture_view(picture, 0, &shown));
    ck_assert_uint_eq(pixel_at(seen, shown.left + shown.scale / 2, shown.top + shown.rows * shown.scale + 6),
                      colour_of_ink(pen_ink(PEN_TEXT, 5)));
    int ringed = 0;
    for (int32_t step = -20; step <= 20; step++) {
        uint32_t colour = pixel_at(seen, shown.left + cell.x * shown.scale + shown.scale / 2 + step,
                                   shown.top + cell.y * shown.scale + shown.scale / 2);
        ringed |= colour == colour_of_ink(pen_ink(PEN_ROUTE, FULL_COVER)) ? 1 << (step > 0) : 0;
    }
    ck_assert_int_eq(ringed, 3);
    bmpway_picture_destroy(picture);
    free(seen.pixels);
    bmpway_answer_destroy(answer);
    bmpway_map_destroy(map);
}
END_TEST

SUITE({a_window_is_a_part_of_the_whole, 20}, {a_program_can_find_the_map_and_draw_its_own_legend},
      {no_resolution_or_contour_is_too_extreme, 6}, {only_a_plain_route_through_wide_passages_is_curved, 5},
      {ribbons_that_would_bury_the_map_are_left_out, 2}, {a_survey_rings_each_candidate_between_rulers, 4})
