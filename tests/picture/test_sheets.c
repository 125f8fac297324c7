/* With no options, each kind of drawn maze gives the way through. */
#include "support/requests.h"
#include "support/sheets.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { RUNS = 8 };

START_TEST(with_any_margin) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.margin = _i % 3 ? page.margin : _i % 2;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(turned) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.turn = roll_share(&die) * (_i % 2 ? 1.5 : 0.05);
    expect_solved(&die, &page);
}
END_TEST

START_TEST(round_in_outline) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.rooms = roll(&die, 11, MOST_ROOMS);
    page.is_round = true;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(with_walls_thinner_than_a_pixel) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.wall = 0.7 + 0.3 * roll_share(&die);
    page.turn = roll_share(&die);
    expect_solved(&die, &page);
}
END_TEST

START_TEST(faint_or_coloured) {
    static const uint32_t inks[] = {0xD0D0D0, 0xE02020, 0x2040E0, 0x30A040, 0xE0C020, 0xA0A0FF};
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.ink = inks[_i % 6];
    page.turn = 0.1 * roll_share(&die);
    page.quality = _i < 3 ? 0 : 80;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(photographed) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.ink = 0x383838;
    page.paper = 0xE8E0D0;
    page.turn = 0.3 * roll_share(&die);
    page.shade = 0.7 * roll_share(&die);
    page.blurs = roll(&die, 0, 2);
    page.grain = 6 * roll_share(&die);
    page.quality = roll(&die, 60, 95);
    expect_solved(&die, &page);
}
END_TEST

START_TEST(very_grainy) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.ink = 0x404040;
    page.paper = 0xC0C0C0;
    page.wall = 4;
    page.grain = roll(&die, 10, 30);
    expect_solved(&die, &page);
}
END_TEST

START_TEST(with_arrows_a_caption_and_a_stamp) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.margin = 3.5 * page.pitch;
    page.has_clutter = true;
    page.has_stamp = _i % 2;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(from_the_green_mark_to_the_red_one) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.kind = TWO_MARKS;
    page.ink = _i % 3 ? 0x000000 : 0x2030C0;
    page.quality = _i % 2 ? 0 : roll(&die, 50, 90);
    bmpway_map *map = load_planned(&die, &page);
    bmpway_region start = bmpway_map_start(map);
    bmpway_point green = sheet_end(&page, 0, 0);
    EXPECT(start.count, "no start was found");
    ck_assert_int_lt(abs(start.cells[0].x - green.x) + abs(start.cells[0].y - green.y), page.pitch);
    bmpway_request request = bmpway_default_request();
    expect_sheet_answer(&page, map, &request);
}
END_TEST

START_TEST(between_points_in_the_margin) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.margin = 2 * page.pitch;
    page.turn = _i % 2 * roll_share(&die);
    bmpway_map *map = load_planned(&die, &page);
    bmpway_request request = bmpway_default_request();
    request.rules.width = 1 + _i % 3;
    add_cell(&request.from, sheet_end(&page, 0, 1.5));
    add_cell(&request.to, sheet_end(&page, 1, 1.5));
    expect_sheet_answer(&page, map, &request);
}
END_TEST

START_TEST(from_points_on_the_outer_wall) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.kind = TWO_MARKS;
    page.wall = 6;
    page.pitch += 8;
    bmpway_map *map = load_planned(&die, &page);
    bmpway_request request = bmpway_default_request();
    request.snap = true;
    add_cell(&request.from, sheet_end(&page, 0, 0.5 + 1.6 / page.pitch));
    add_cell(&request.to, sheet_end(&page, 1, 0.5 + 1.6 / page.pitch));
    expect_sheet_answer(&page, map, &request);
}
END_TEST

START_TEST(with_light_walls) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.ink = _i % 2 ? 0xFFFFFF : 0x40E060;
    page.paper = 0x102040;
    page.turn = _i % 4 < 2 ? 0 : roll_share(&die);
    expect_solved(&die, &page);
}
END_TEST

START_TEST(with_a_floor_as_bright_as_its_walls) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.ink = _i % 2 ? 0xF08060 : 0x60C0B0;
    page.paper = _i % 2 ? 0x60C0B0 : 0xF08060;
    page.turn = roll_share(&die);
    page.grain = 3;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(with_pale_inner_walls) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.inner_ink = _i % 2 ? 0xFFE000 : 0xC0C0C0;
    page.turn = 0.2 * roll_share(&die);
    expect_solved(&die, &page);
}
END_TEST

START_TEST(with_cracked_walls) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 10;
    page.crack = 3;
    page.turn = roll_share(&die);
    expect_solved(&die, &page);
}
END_TEST

START_TEST(in_a_frame) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.rooms = _i % 2 ? page.rooms : 4;
    page.margin = 1.5 * page.pitch;
    page.has_frame = true;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(to_the_chamber_or_the_mark) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.kind = _i % 2 ? OPENING_AND_CHAMBER : OPENING_AND_MARK;
    page.turn = _i % 4 < 2 ? 0 : roll_share(&die);
    page.rooms += 3;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(a_crossing_is_no_chamber) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.kind = OPENING_AND_MARK;
    page.mark_radius = 0;
    page.rooms = MOST_ROOMS;
    page.pitch = 6 + _i % 8;
    page.wall = 1.5;
    page.turn = 0.5 * roll_share(&die);
    bmpway_map *map = load_planned(&die, &page);
    ck_assert_uint_eq(bmpway_map_opening_count(map), 1);
    ck_assert_uint_eq(bmpway_map_goal(map).count, 0);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(between_marks_of_any_colour) {
    static const uint32_t colours[][2] = {
        {0x000000, 0x000000}, {0xFF8000, 0xFF8000}, {0x142070, 0x145A28}, {0x00C8C8, 0xC000C0}};
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 10;
    page.kind = TWO_MARKS;
    memcpy(page.mark_colours, colours[_i % 4], sizeof page.mark_colours);
    page.has_outlined_marks = _i >= 4;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(between_marks_that_cover_a_wall) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 10;
    page.kind = TWO_MARKS;
    page.mark_radius = 0.36;
    page.mark_shift = _i % 2 ? 0.22 : -0.22;
    expect_solved(&die, &page);
}
END_TEST

START_TEST(large_and_photographed) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.rooms = 8;
    page.pitch = 200;
    page.wall = 9;
    page.margin = 60;
    page.turn = 0.05;
    page.grain = 3;
    expect_solved(&die, &page);
}
END_TEST

static void expect_solved_between_points(dice *die, sheet *page) {
    bmpway_request request = bmpway_default_request();
    bmpway_load_options options = bmpway_default_load_options();
    plan_sheet(die, page);
    bmpway_point ends[] = {sheet_end(page, 0, 0), sheet_end(page, 1, 0)};
    options.from = (bmpway_region){&ends[0], 1};
    options.to = (bmpway_region){&ends[1], 1};
    add_cell(&request.from, ends[0]);
    add_cell(&request.to, ends[1]);
    expect_sheet_answer(page, load_sheet(die, page, &options), &request);
}

/* The marks join the light walls, which then make a flawless maze of their own. */
START_TEST(not_along_thick_light_walls) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 20;
    page.wall = 0.48 * page.pitch;
    page.ink = 0xFFFFFF;
    page.paper = 0x101010;
    page.kind = TWO_MARKS;
    page.quality = 90;
    expect_solved_between_points(&die, &page);
}
END_TEST

/* It is too little of the picture to be believed by itself. */
START_TEST(two_points_on_a_dark_floor_bear_out_a_doubtful_maze) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.rooms = 7;
    page.pitch = 14;
    page.margin = 230;
    page.ink = 0xFFFFFF;
    page.paper = 0x101010;
    page.quality = 90;
    sheet alone = page;
    dice same = die;
    bmpway_map *map = load_planned(&same, &alone);
    ck_assert(!map->is_drawn_maze);
    bmpway_map_destroy(map);
    expect_solved_between_points(&die, &page);
}
END_TEST

/* Two tones are exact, so the joints stay open, and a route would run through them. */
START_TEST(tiles_of_two_tones_with_open_joints_give_no_ends) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.rooms = 5;
    page.pitch = 120;
    page.wall = 60;
    page.crack = 2;
    page.margin = 6 * _i;
    bmpway_map *map = load_planned(&die, &page);
    ck_assert_uint_eq(bmpway_map_goal(map).count, 0);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(three_openings_are_listed) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.kind = THREE_OPENINGS;
    bmpway_map *map = load_planned(&die, &page);
    bmpway_request request = bmpway_default_request();
    bmpway_answer *answer;
    bmpway_error error;
    ck_assert_uint_eq(bmpway_map_opening_count(map), 3);
    ck_assert_uint_eq(bmpway_map_candidate_count(map), 3);
    ck_assert_int_ne(bmpway_solve(map, &request, &answer, &error), BMPWAY_OK);
    ck_assert_ptr_nonnull(strstr(error.message, "candidates"));
    bmpway_map_destroy(map);
}
END_TEST

SUITE({with_any_margin, RUNS}, {turned, RUNS}, {round_in_outline, RUNS}, {with_walls_thinner_than_a_pixel, RUNS},
      {faint_or_coloured, RUNS}, {photographed, RUNS}, {very_grainy, RUNS}, {with_arrows_a_caption_and_a_stamp, RUNS},
      {from_the_green_mark_to_the_red_one, RUNS}, {between_points_in_the_margin, RUNS},
      {from_points_on_the_outer_wall, RUNS}, {with_light_walls, RUNS}, {with_a_floor_as_bright_as_its_walls, RUNS},
      {with_pale_inner_walls, RUNS}, {with_cracked_walls, RUNS}, {in_a_frame, RUNS}, {to_the_chamber_or_the_mark, RUNS},
      {a_crossing_is_no_chamber, 2 * RUNS}, {between_marks_of_any_colour, RUNS},
      {between_marks_that_cover_a_wall, RUNS}, {large_and_photographed, 1}, {not_along_thick_light_walls, RUNS},
      {two_points_on_a_dark_floor_bear_out_a_doubtful_maze, 3}, {tiles_of_two_tones_with_open_joints_give_no_ends, 3},
      {three_openings_are_listed, RUNS})
