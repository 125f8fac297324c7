/* ROS maps: their keys, their thresholds and their world. */
#include "base/memory.h"
#include "support/specimens.h"
#include "support/suite.h"
#include "support/texts.h"

#include <math.h>
#include <string.h>

#define IMAGE "image: map.pgm\n"
#define PLACE "resolution: 0.5\norigin: [1, 2.0, 1.5707963267948966]\n"
#define THRESHOLDS "occupied_thresh: 0.65\nfree_thresh: 0.196\n"
#define USUAL IMAGE PLACE "negate: 0\n" THRESHOLDS

static bmpway_map *load(const char *keys, int way, bool unknown_is_free) {
    scratch_text("map.pgm", "P2 4 2 255\n0 89 90 100\n101 205 206 255\n");
    bmpway_load_options options = bmpway_default_load_options();
    options.unknown_is_free = unknown_is_free;
    bmpway_map *map = NULL;
    bmpway_error error;
    EXPECT(bmpway_map_load(scratch_saved_as("map.yaml", keys, way), &options, &map, &error) == BMPWAY_OK, "%s",
           error.message);
    return map;
}

static const struct {
    const char *keys, *free, *free_or_unknown;
} readings[] = {
    {USUAL, "####/##..", "##../...."},
    {"# saved by hand\n---\n" THRESHOLDS "image:\t\"map.pgm\"  # here\nnegate: False\nresolution: 5e-1\n"
     "origin:\n- 1\n- 2\n- 0\nother: &a [1, {b: 2}]\nmore: *a\n",
     "####/##..", "##../...."},
    {IMAGE PLACE "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n", "####/#...", "##../...."},
    {IMAGE PLACE "negate: true\n" THRESHOLDS, ".###/####", "..../.###"},
    {USUAL "mode: Scale\n", "####/##..", "##../...."},
    {USUAL "mode: RAW\n", ".###/####", "...#/...."},
    {IMAGE PLACE "negate: 0\noccupied_thresh: 1.0\nfree_thresh: 0.0\n", "####/###.", "#.../...."},
};

START_TEST(the_files_own_thresholds_decide) {
    for (int way = 0; way < 2 * WAYS_OF_SAVING; way++) {
        bmpway_map *map = load(readings[_i].keys, way / 2, way % 2);
        expect_cells(map, way % 2 ? readings[_i].free_or_unknown : readings[_i].free);
        ck_assert_double_eq(bmpway_map_resolution(map), 0.5);
        ck_assert_ptr_nonnull(strstr(bmpway_map_image_path(map), "/map.pgm"));
        bmpway_map_destroy(map);
    }
}
END_TEST

START_TEST(a_pixel_is_its_luma_and_unknown_unless_opaque) {
    static specimen made;
    specimen_make(&made, 6 * _i);
    scratch_file("a.png", made.bytes, made.size);
    bmpway_map *map = map_from_file(
        scratch_text("a.yaml", "image: a.png\n" PLACE "negate: 1\noccupied_thresh: 1\nfree_thresh: 0.5\n"));
    for (int32_t i = 0; i < made.width * made.height; i++) {
        bmpway_point cell = {i % made.width, i / made.width};
        specimen_pixel pixel = made.pixels[cell.y][cell.x];
        double grey = 0.299 * pixel.red + 0.587 * pixel.green + 0.114 * pixel.blue;
        bool is_free = pixel.alpha == 255 && grey < 127.5;
        EXPECT(fabs(grey - 127.5) < 0.01 || bmpway_grid_is_free(bmpway_map_grid(map), cell) == is_free, "%d,%d", cell.x,
               cell.y);
    }
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_savers_grey_is_unknown_whatever_the_threshold) {
    scratch_text("map.pgm", _i ? "P2 3 2 255\n0 205 254\n255 205 253\n" : "P2 3 2 255\n0 205 254\n255 205 254\n");
    bmpway_map *map =
        map_from_file(scratch_text("a.yaml", IMAGE "resolution: 0.05000000074505806\norigin: [0, 0, 0]\n"
                                                   "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n"));
    expect_cells(map, _i ? "#../..." : "##./.#.");
    ck_assert_int_eq(strstr(bmpway_map_notes(map), "grey 205 is free") != NULL, _i);
    ck_assert_double_eq(bmpway_map_resolution(map), 0.05);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(the_world_turns_about_the_lower_left_corner) {
    bmpway_map *map = load(USUAL, 0, false);
    ck_assert_ptr_nonnull(strstr(bmpway_map_notes(map), "Nav2's costmap ignores"));
    bmpway_position position;
    bmpway_point cell;
    ck_assert(bmpway_map_to_world(map, (bmpway_point){3, 0}, &position));
    ck_assert_double_eq_tol(position.x, 1 - 0.75, 1e-12);
    ck_assert_double_eq_tol(position.y, 2 + 1.75, 1e-12);
    ck_assert(bmpway_map_from_world(map, position, &cell) && cell.x == 3 && cell.y == 0);
    ck_assert(bmpway_map_from_world(map, (bmpway_position){1, 2}, &cell) && cell.x == 0 && cell.y == 1);
    const bmpway_position off_the_map[] = {{1.01, 2}, {1e300, -1e300}, {NAN, 2}};
    for (size_t i = 0; i < COUNT_OF(off_the_map); i++) {
        ck_assert(bmpway_map_from_world(map, off_the_map[i], &cell) &&
                  !bmpway_grid_contains(bmpway_map_grid(map), cell));
    }
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_key_may_be_pasted_from_a_page) {
    bmpway_map *map = load("# caf\xE9\n" USUAL "mode:\xC2\xA0raw\n", 0, false);
    expect_cells(map, ".###/####");
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_missing_image_is_named) {
    bmpway_map *map = NULL;
    bmpway_error error;
    expect_refusal(bmpway_map_load(scratch_text("a.yaml", USUAL), NULL, &map, &error), &error, BMPWAY_IO, "map.pgm");
}
END_TEST

static const bad_text malformed[] = {
    {IMAGE PLACE THRESHOLDS, "expected a ROS map's key negate"},
    {"\n\n" IMAGE "resolution: 0\n", "line 4: expected the metres a cell"},
    {IMAGE "resolution: .nan\n", "line 2: expected the metres a cell"},
    {IMAGE "origin: [1, 2]\n", "line 2: expected three numbers"},
    {IMAGE "origin: [1, 2, 3, 4]\n", "line 2: expected three numbers"},
    {IMAGE "free_thresh: 25\n", "line 2: expected a number from 0 to 1"},
    {IMAGE "negate: perhaps\n", "line 2: expected 0, 1, false or true"},
    {USUAL "mode: binary\n", "line 7: expected trinary"},
    {USUAL IMAGE, "line 7: expected image only once"},
    {IMAGE PLACE "negate: 0\noccupied_thresh: 0.2\nfree_thresh: 0.6\n", "not above occupied_thresh"},
    {"a: &a x\nimage: *a\n", "an alias"},
    {"image: \"a\\0b\"\n", "line 1: expected the path"},
    {IMAGE "origin: [1, 2, 3\n", "line 2: expected YAML"},
    {"- image: a\n", "line 1: expected a ROS map's keys"},
    {IMAGE "a: [[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]\n", "line 2: nesting is past the limit"},
};

START_TEST(malformed_keys_are_refused_by_their_line) {
    expect_no_map(malformed[_i]);
}
END_TEST

START_TEST(a_long_file_is_refused) {
    static char text[70000] = USUAL;
    memset(text + strlen(USUAL), '#', sizeof text - sizeof USUAL);
    expect_no_map((bad_text){text, "limit of 64 KiB"});
}
END_TEST

SUITE({the_files_own_thresholds_decide, COUNT_OF(readings)}, {a_pixel_is_its_luma_and_unknown_unless_opaque, 45},
      {a_savers_grey_is_unknown_whatever_the_threshold, 2}, {the_world_turns_about_the_lower_left_corner},
      {a_key_may_be_pasted_from_a_page}, {a_missing_image_is_named},
      {malformed_keys_are_refused_by_their_line, COUNT_OF(malformed)}, {a_long_file_is_refused})
