/* Mazes with something drawn over them: letters, icons, arrows, labels and hairlines. */
#include "support/requests.h"
#include "support/sheets.h"
#include "support/suite.h"

#include <math.h>

enum { RUNS = 6 };

/* From the middle of an end's room: x is toward its side of the maze. */
static bmpway_vertex from_end(const sheet *page, int end, bmpway_vertex at) {
    bmpway_point out = bmpway_neighbour((bmpway_point){0, 0}, page->exits[end]);
    double x = at.x - page->ends[end].x - 0.5, y = at.y - page->ends[end].y - 0.5;
    return (bmpway_vertex){x * out.x + y * out.y, y * out.x - x * out.y};
}

/* An E that is twice `half` high. */
static bool is_on_letter(double x, double y, double half) {
    double across = x / half, up = fabs(y / half);
    return fabs(across) < 0.8 && up < 1 && (across < -0.5 || up < 0.15 || up > 0.7);
}

static uint32_t letters(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    bmpway_vertex near = from_end(page, end, at);
    return is_on_letter(near.x, near.y, 0.17) ? page->ink : under;
}

START_TEST(between_letters_finer_than_the_walls) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 20;
    page.wall = 0.4 * page.pitch;
    page.kind = TWO_MARKS;
    page.mark_radius = 0;
    page.overlay = letters;
    expect_solved(&die, &page);
}
END_TEST

static uint32_t icon(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    bmpway_vertex near = from_end(page, end, at);
    return end == 1 && fabs(near.x) + fabs(near.y) < 1 ? page->ink : under;
}

START_TEST(to_a_large_icon_in_the_chamber) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.rooms += 3;
    page.kind = OPENING_AND_CHAMBER;
    page.overlay = icon;
    expect_solved(&die, &page);
}
END_TEST

static uint32_t round_room(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    bmpway_vertex near = from_end(page, end, at);
    bool is_door = near.x > 0 && fabs(near.y) < 0.4;
    return end == 1 && !is_door && fabs(hypot(near.x, near.y) - 0.9) < 0.05 ? page->ink : under;
}

START_TEST(to_a_small_chamber_at_the_very_middle) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.rooms += 3;
    page.pitch += 14;
    page.wall = 2;
    page.kind = OPENING_AND_CHAMBER;
    page.overlay = round_room;
    expect_solved(&die, &page);
}
END_TEST

static uint32_t arrows(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    bmpway_vertex near = from_end(page, end, at);
    double along = near.x + 0.1;
    return along > 0 && along < 1.6 && fabs(near.y) < (along < 0.65 ? along / 2 : 0.08) ? page->ink : under;
}

START_TEST(past_arrows_in_the_openings) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 14;
    page.margin = 2 * page.pitch;
    page.overlay = arrows;
    expect_solved(&die, &page);
}
END_TEST

/* Cuts loose the walls at one corner of the end's room. */
static uint32_t breaks(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    bmpway_vertex near = from_end(page, end, at);
    return end == 1 && fabs(hypot(near.x + 1.5, near.y + 0.5) - 0.45) < 0.05 ? page->paper : under;
}

START_TEST(a_scrap_of_wall_is_no_goal) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 10;
    page.turn = 0.4 + 0.4 * roll_share(&die);
    page.kind = OPENING_AND_MARK;
    page.mark_radius = 0;
    page.overlay = breaks;
    bmpway_map *map = load_planned(&die, &page);
    ck_assert_uint_eq(bmpway_map_opening_count(map), 1);
    ck_assert_uint_eq(bmpway_map_goal(map).count, 0);
    bmpway_map_destroy(map);
}
END_TEST

static void expect_ends_on_marks(dice *die, sheet *page) {
    bmpway_map *map = load_planned(die, page);
    double radius = page->mark_radius * page->pitch;
    EXPECT((double)bmpway_map_start(map).count > 2 * radius * radius, "the start is not the whole mark");
    EXPECT((double)bmpway_map_goal(map).count > 2 * radius * radius, "the goal is not the whole mark");
    bmpway_request request = bmpway_default_request();
    expect_sheet_answer(page, map, &request);
}

START_TEST(to_a_red_mark_among_brown_walls) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 14;
    page.wall = 0.3 * page.pitch;
    page.ink = 0x6E461E;
    page.kind = TWO_MARKS;
    page.mark_radius = 0.2;
    expect_ends_on_marks(&die, &page);
}
END_TEST

static uint32_t labels(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    bmpway_vertex near = from_end(page, end, at);
    return is_on_letter(near.x - 1.05, near.y, 0.35) ? page->mark_colours[end] : under;
}

START_TEST(between_dots_with_labels_of_their_colour) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 18;
    page.margin = 2 * page.pitch;
    page.kind = TWO_MARKS;
    page.mark_radius = 0.36;
    page.overlay = labels;
    expect_ends_on_marks(&die, &page);
}
END_TEST

/* Fills the end's room, and narrows its doors, as those of a hexagonal room are. */
static uint32_t filled_rooms(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    bmpway_vertex near = from_end(page, end, at);
    double most = fmax(fabs(near.x), fabs(near.y)), least = fmin(fabs(near.x), fabs(near.y));
    return most > 0.45 && most < 0.55 && least > 0.28 ? page->ink
           : most < 0.5 && under == page->paper       ? page->mark_colours[end]
                                                      : under;
}

START_TEST(between_marks_that_fill_rooms_with_narrow_doors) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 18;
    page.kind = TWO_MARKS;
    page.overlay = filled_rooms;
    expect_solved(&die, &page);
}
END_TEST

static uint32_t axes(const sheet *page, int end, bmpway_vertex at, uint32_t under) {
    (void)end;
    double beyond = fmax(fabs(at.x - page->rooms / 2.0), fabs(at.y - page->rooms / 2.0)) - page->rooms / 2.0;
    return fabs(beyond * page->pitch - page->wall / 2) < 0.7 ? page->ink : under;
}

START_TEST(through_the_hairline_frame_of_a_chart) {
    dice die = dice_from(_i);
    sheet page = plain_sheet(&die);
    page.pitch += 10;
    page.wall = page.pitch / 2;
    page.overlay = axes;
    expect_solved(&die, &page);
}
END_TEST

SUITE({between_letters_finer_than_the_walls, RUNS}, {to_a_large_icon_in_the_chamber, RUNS},
      {to_a_small_chamber_at_the_very_middle, RUNS}, {past_arrows_in_the_openings, RUNS},
      {a_scrap_of_wall_is_no_goal, RUNS}, {to_a_red_mark_among_brown_walls, RUNS},
      {between_dots_with_labels_of_their_colour, RUNS}, {between_marks_that_fill_rooms_with_narrow_doors, RUNS},
      {through_the_hairline_frame_of_a_chart, RUNS})
