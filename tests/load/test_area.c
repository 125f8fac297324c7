/* Areas that are opened and blocked, and points whose unit is in doubt. */
#include "support/rasters.h"
#include "support/requests.h"
#include "support/suite.h"
#include "support/texts.h"

#include <string.h>

START_TEST(boxes_and_masks_apply_in_order) {
    bmpway_map *map = map_from_file(scratch_text("map.txt", "....\n.##.\n....\n"));
    EXPECT_OK(bmpway_map_set_area(map, "9,1:2,0", false, NULL));
    EXPECT_OK(bmpway_map_set_area(map, " 1.0, 1 : 2,1 ", true, NULL));
    expect_cells(map, "..##/...#/....");
    EXPECT_OK(bmpway_map_set_area(
        map, scratch_text("mask", "P2 4 3 255\n127 128 255 255\n255 255 255 255\n255 0 255 0\n"), false, NULL));
    expect_cells(map, "#.##/...#/.#.#");
    bmpway_map_destroy(map);
}

START_TEST(an_arrays_true_cells_are_the_area) {
    static specimen mask;
    append_npy_header(&mask, 1, "|b1", false, "1, 3");
    specimen_append(&mask, "\0\1\0", 3);
    bmpway_map *map = map_from_file(scratch_text("map.txt", "...\n"));
    EXPECT_OK(bmpway_map_set_area(map, scratch_file("mask", mask.bytes, mask.size), false, NULL));
    expect_cells(map, ".#.");
    bmpway_map_destroy(map);
}

START_TEST(opening_invents_no_cost) {
    bmpway_map *map = map_from_file(scratch_text("map.txt", ".##\n"));
    EXPECT_OK(bmpway_map_load_costs(map, scratch_text("costs", "P2 3 1 9\n5 0 5\n"), NULL));
    EXPECT_OK(bmpway_map_set_area(map, "0,0:2,0", true, NULL));
    expect_cells(map, ".#.");
    ck_assert_ptr_nonnull(strstr(bmpway_map_notes(map), "stay closed"));
    bmpway_map_destroy(map);
}

START_TEST(a_colour_is_an_area) {
    static const char picture[] = "P3 3 1 255\n255 255 255  255 230 120  255 255 255\n";
    uint32_t colour = 0;
    ck_assert(!bmpway_area_colour("top", &colour) && bmpway_area_colour("#ffe678", &colour));
    bmpway_load_options options = bmpway_default_load_options();
    options.threshold = 128;
    options.colours = &colour;
    options.colour_count = 1;
    bmpway_map *map = NULL;
    EXPECT_OK(bmpway_map_parse(picture, strlen(picture), "a.ppm", &options, &map, NULL));
    EXPECT_OK(bmpway_map_set_area(map, "#ffe678", false, NULL));
    expect_cells(map, ".#.");
    bmpway_map_destroy(map);
}

static bmpway_map *robot_map(void) {
    scratch_text("map.pgm", "P2 3 2 255\n254 254 254\n254 254 254\n");
    return map_from_file(scratch_text("map.yaml", "image: map.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\n"
                                                  "occupied_thresh: 0.65\nfree_thresh: 0.2\n"));
}

START_TEST(corners_may_be_metres_if_they_say_so) {
    bmpway_map *map = robot_map();
    bmpway_error error;
    expect_refusal(bmpway_map_set_area(map, "0.0,0.0:1.0,1.0", false, &error), &error, BMPWAY_INVALID,
                   "cells or metres");
    EXPECT_OK(bmpway_map_set_area(map, "0.6m,0.1m:1.2m,0.4m", false, NULL));
    expect_cells(map, ".../.##");
    bmpway_map_destroy(map);
}

START_TEST(a_decimal_point_needs_a_unit_on_a_map_with_a_scale) {
    bmpway_map *map = robot_map();
    bmpway_request request = request_for(_i ? "1.0px,1.0px" : "1.0,1.0", "0,0");
    bmpway_answer *answer = NULL;
    ck_assert_int_eq(bmpway_solve(map, &request, &answer, NULL), _i ? BMPWAY_OK : BMPWAY_INVALID);
    finish_query(map, &request, answer);
}

START_TEST(a_doubtful_area_changes_nothing) {
    bmpway_map *map = map_from_file(scratch_text("map.txt", "..\n"));
    bmpway_error error;
    expect_refusal(bmpway_map_set_area(map, "0,0", false, &error), &error, BMPWAY_INVALID, "no area and no file");
    expect_refusal(bmpway_map_set_area(map, "top:1,0", false, &error), &error, BMPWAY_INVALID, "no area");
    expect_refusal(bmpway_map_set_area(map, "red", false, &error), &error, BMPWAY_INVALID, "nothing on the map is red");
    expect_refusal(bmpway_map_set_area(map, scratch_text("a", "P1 1 2 0 1"), false, &error), &error, BMPWAY_BAD_INPUT,
                   "is 1x2");
    expect_refusal(bmpway_map_set_area(map, scratch_text("a", "P2 2 1 255 0 1"), false, &error), &error,
                   BMPWAY_BAD_INPUT, "is dark");
    expect_refusal(bmpway_map_set_area(map, scratch_text("a", "#.\n"), false, &error), &error, BMPWAY_BAD_INPUT,
                   "not a picture");
    expect_cells(map, "..");
    bmpway_map_destroy(map);
}

SUITE({boxes_and_masks_apply_in_order}, {an_arrays_true_cells_are_the_area}, {opening_invents_no_cost},
      {a_colour_is_an_area}, {corners_may_be_metres_if_they_say_so},
      {a_decimal_point_needs_a_unit_on_a_map_with_a_scale, 2}, {a_doubtful_area_changes_nothing})
