/* Arrays and TIFFs of every number type give the values that were put in, and deep pictures keep their tones. */
#include "base/memory.h"
#include "support/rasters.h"
#include "support/suite.h"
#include "support/texts.h"

#include <float.h>
#include <math.h>
#include <string.h>

static specimen made;
static raster_values values;

static bmpway_status load_costs(size_t size, bmpway_map **map, bmpway_error *error) {
    return bmpway_map_from_costs(scratch_file("costs", made.bytes, size), NULL, map, error);
}

START_TEST(each_value_is_its_cells_cost) {
    raster_specimen(&made, _i, values);
    bmpway_map *map = NULL;
    bmpway_error error;
    EXPECT(load_costs(made.size, &map, &error) == BMPWAY_OK, "%s", error.message);
    const bmpway_grid *grid = bmpway_map_grid(map);
    ck_assert(bmpway_grid_width(grid) == made.width && bmpway_grid_height(grid) == made.height);
    int barrier_count = 0;
    for (int32_t i = 0; i < made.width * made.height; i++) {
        bmpway_point cell = {i % made.width, i / made.width};
        double value = values[cell.y][cell.x];
        bool is_free = isfinite(value) && value > 0;
        barrier_count += !is_free;
        EXPECT(bmpway_grid_is_free(grid, cell) == is_free, "%d,%d holds %g", cell.x, cell.y, value);
        EXPECT(!is_free || bmpway_grid_cost(grid, cell) == value, "%d,%d holds %g", cell.x, cell.y, value);
    }
    char count[32];
    snprintf(count, sizeof count, "(%d)", barrier_count);
    ck_assert((strstr(bmpway_map_notes(map), count) != NULL) == (barrier_count > 0));
    bmpway_map_destroy(map);
}

static const struct {
    char kind;
    const char *no_data;
    double samples[4];
} gaps_in_data[] = {
    {'f', "1.79769313486232e+308", {7, DBL_MAX}},
    {'f', "inf", {7, INFINITY}},
    {'f', NULL, {7, 255, 9, 0}},
    {'f', NULL, {7, 1, 9, 0}},
    {'i', NULL, {7, 255, 9, 0}},
};

START_TEST(each_of_gdals_marks_of_no_data_is_a_barrier) {
    two_pixel_tiff(&made, gaps_in_data[_i].kind, gaps_in_data[_i].no_data, gaps_in_data[_i].samples);
    bmpway_map *map = NULL;
    EXPECT_OK(load_costs(made.size, &map, NULL));
    expect_cells(map, ".#");
    ck_assert_float_eq(bmpway_grid_cost(bmpway_map_grid(map), (bmpway_point){0, 0}), 7);
    bmpway_map_destroy(map);
}

START_TEST(no_part_of_a_file_passes_for_the_whole) {
    raster_specimen(&made, _i, values);
    for (size_t size = 8; size<made.size - made.spare; size += size + 40> made.size ? 1 : 37) {
        bmpway_map *map = NULL;
        bmpway_error error;
        expect_refusal(load_costs(size, &map, &error), &error, BMPWAY_BAD_INPUT, "truncated");
    }
}

static bmpway_status load_array(const char *type, const char *shape, const void *data, size_t size, bmpway_map **map,
                                bmpway_error *error) {
    made.size = 0;
    append_npy_header(&made, 1, type, false, shape);
    specimen_append(&made, data, size);
    return bmpway_map_parse(made.bytes, made.size, "a.npy", NULL, map, error);
}

START_TEST(in_a_map_any_finite_value_above_0_is_free) {
    const double doubles[] = {1e-300, 1e300, 0, -1, NAN, INFINITY};
    const uint16_t halves[] = {0x0001, 0x7BFF, 0, 0xBC00, 0x7E00, 0x7C00};
    bmpway_map *map = NULL;
    EXPECT_OK(_i ? load_array("<f2", "2, 3", halves, sizeof halves, &map, NULL)
                 : load_array("<f8", "2L, 3L", doubles, sizeof doubles, &map, NULL));
    expect_cells(map, "..#/###");
    ck_assert(!bmpway_grid_has_costs(bmpway_map_grid(map)));
    bmpway_map_destroy(map);
}

START_TEST(a_map_of_several_values_gets_a_note_about_costs) {
    const uint8_t cells[] = {0, 0, 7, 0, 7, _i ? 8 : 7};
    bmpway_map *map = NULL;
    EXPECT_OK(load_array("|u1", "3, 2", cells, sizeof cells, &map, NULL));
    ck_assert_int_eq(bmpway_map_note_setting(map, 0), _i ? BMPWAY_SETTING_COSTS : BMPWAY_SETTING_NONE);
    bmpway_map_destroy(map);
}

static const struct {
    const char *type, *shape, *words;
} bad_arrays[] = {
    {"|O", "1, 1", "the type \"|O\""},   {"<c8", "1, 1", "the type"},          {"<U1", "1, 1", "the type"},
    {"|u1", "1, 1, 1", "3-dimensional"}, {"|u1", "4,", "1-dimensional"},       {"|u1", "0, 4", "no cells"},
    {"|u1", "-1, 4", "damaged"},         {"<f8", "40000, 40000", "truncated"}, {"|u1", "99999999999, 2", "limit"},
};

START_TEST(any_other_array_is_refused) {
    bmpway_map *map = NULL;
    bmpway_error error;
    const char *words = bad_arrays[_i].words;
    expect_refusal(load_array(bad_arrays[_i].type, bad_arrays[_i].shape, "12345678", 8, &map, &error), &error,
                   strcmp(words, "limit") == 0 ? BMPWAY_LIMIT : BMPWAY_BAD_INPUT, words);
}

static const struct {
    int dark, light, threshold;
    const char *cells;
} deep_pairs[] = {
    {0, 1, -1, ".#."}, {100, 300, -1, ".#."}, {1000, 1001, -1, ".#."}, {65534, 65535, -1, ".#."},
    {0, 1, 1, ".#."},  {100, 300, 1, "..."},  {100, 300, 2, "###"},
};

START_TEST(two_deep_values_are_two_tones_and_a_threshold_keeps_its_scale) {
    char text[64];
    int length =
        sprintf(text, "P2 3 1 65535\n%d %d %d\n", deep_pairs[_i].light, deep_pairs[_i].dark, deep_pairs[_i].light);
    bmpway_load_options options = bmpway_default_load_options();
    options.threshold = deep_pairs[_i].threshold;
    bmpway_map *map = NULL;
    EXPECT_OK(bmpway_map_parse(text, (size_t)length, "a.pgm", &options, &map, NULL));
    expect_cells(map, deep_pairs[_i].cells);
    bmpway_map_destroy(map);
}

START_TEST(no_tool_that_spoils_numbers_is_suggested_for_costs) {
    bmpway_map *map = NULL;
    bmpway_error error;
    expect_refusal(bmpway_map_from_costs(scratch_text("a", "qoif"), NULL, &map, &error), &error, BMPWAY_BAD_INPUT,
                   "as with: gdal_translate");
}

SUITE({each_value_is_its_cells_cost, RASTER_KINDS},
      {each_of_gdals_marks_of_no_data_is_a_barrier, COUNT_OF(gaps_in_data)},
      {no_part_of_a_file_passes_for_the_whole, 8}, {in_a_map_any_finite_value_above_0_is_free, 2},
      {a_map_of_several_values_gets_a_note_about_costs, 2}, {any_other_array_is_refused, COUNT_OF(bad_arrays)},
      {two_deep_values_are_two_tones_and_a_threshold_keeps_its_scale, COUNT_OF(deep_pairs)},
      {no_tool_that_spoils_numbers_is_suggested_for_costs})
