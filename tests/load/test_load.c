/* Getting a file, telling its kind, holding options against it, and reading costs. */
#include "load/codec/decode.h"
#include "support/specimens.h"
#include "support/suite.h"
#include "support/texts.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(standard_input_may_be_a_long_pipe) {
    enum { ROWS = 100000 };
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    if (fork() == 0) {
        for (int y = 0; y < ROWS; y++) {
            dprintf(ends[1], y + 1 < ROWS ? "#.#\n" : "#G#\n");
        }
        _exit(0);
    }
    close(ends[1]);
    fcntl(ends[0], F_SETFL, _i ? O_NONBLOCK : 0);
    dup2(ends[0], STDIN_FILENO);
    bmpway_map *map = map_from_file("-");
    wait(NULL);
    expect_only_cell(bmpway_map_goal(map), 1, ROWS - 1);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(a_vast_file_is_refused_from_its_header) {
    static const char *const heads[] = {"P5 60000 60000 255\n", "type octile\nheight 60000\nwidth 60000\n", "Dear\n"};
    const char *path = scratch_text("vast", heads[_i]);
    ck_assert_int_eq(truncate(path, (off_t)60000 * 60001), 0);
    bmpway_map *map = NULL;
    bmpway_error error;
    expect_refusal(bmpway_map_load(path, NULL, &map, &error), &error, _i < 2 ? BMPWAY_LIMIT : BMPWAY_BAD_INPUT,
                   _i < 2 ? "60000x60000" : "expected a picture");
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_named) {
    bmpway_map *map = NULL;
    bmpway_error error;
    expect_refusal(bmpway_map_load("no/such.png", NULL, &map, &error), &error, BMPWAY_IO, "no/such.png");
    expect_refusal(bmpway_map_load("samples", NULL, &map, &error), &error, BMPWAY_IO, "name a file in it");
    expect_refusal(bmpway_map_load("a\x1B[2J\xC2\x9B\n\xC3\xA9", NULL, &map, &error), &error, BMPWAY_IO,
                   "a?[2J?? \xC3\xA9:");
}
END_TEST

static const bad_text no_maps[] = {
    {"", "is empty"},        {"\xEF\xBB\xBF \r\n", "is empty"},  {"Dear reader,\n", "line 1: expected a picture"},
    {"\x1B[2J", "\"?[2J\""}, {"version 1\n", "as the scenario"}, {"\xFF\xFE#", "damaged UTF-16"},
};

START_TEST(other_content_is_refused) {
    expect_no_map(no_maps[_i]);
}
END_TEST

static const struct {
    bmpway_load_options options;
    const char *words;
} misuses[] = {
    {{.threshold = 128, .cell = 1}, "a threshold is for pictures, and samples/grid.txt is a character grid"},
    {{.threshold = 257, .cell = 1}, "from 0 to 256"},
    {{-1, .invert = true, .cell = 1}, "inverting is for pictures"},
    {{-1, .cell = 2}, "several pixels are for pictures"},
    {{-1, .cell = 0}, "a cell's side is from 1"},
    {{-1, .cell = 1, .outside = BMPWAY_OUTSIDE_BLOCK}, "blocking the outside"},
    {{-1, .cell = 1, .colours = (const uint32_t[]){BMPWAY_RED}, .colour_count = 1}, "a colour"},
    {{-1, .cell = 1, .unknown_is_free = true}, "unknown cells belong"},
    {{-1, .cell = 1, .resolution = NAN}, "a resolution is from"},
    {{-1, .cell = 1, .resolution = 1e308}, "a resolution is from"},
    {{-1, .cell = 1, .plan = true}, "a plan is for pictures"},
    {{-1, .cell = 1, .reserved = {0, 1}}, "does not know"},
};

START_TEST(an_option_with_no_meaning_is_refused) {
    bmpway_map *map = NULL;
    bmpway_error error;
    expect_refusal(bmpway_map_load("samples/grid.txt", &misuses[_i].options, &map, &error), &error, BMPWAY_INVALID,
                   misuses[_i].words);
}
END_TEST

/* Costs from a specimen picture, on an open map of its upright size. */
static bmpway_status load_costs(const specimen *made, bmpway_map **map, bmpway_error *error) {
    int32_t width = made->orientation < 5 ? made->width : made->height;
    char text[SPECIMEN_SIDE * (SPECIMEN_SIDE + 1) + 1] = {0};
    for (int32_t i = 0; i < made->width * made->height / width * (width + 1); i++) {
        text[i] = i % (width + 1) == width ? '\n' : '.';
    }
    *map = map_from_file(scratch_text("open.txt", text));
    return bmpway_map_load_costs(*map, scratch_file("costs", made->bytes, made->size), error);
}

START_TEST(a_grey_picture_gives_the_costs) {
    static specimen made;
    specimen_make(&made, _i < 4 ? 6 * _i : 1 + 6 * 4 * (_i - 3)); /* PNG of 1 to 8 bits, then JPEG turned each way */
    bmpway_map *map = NULL;
    EXPECT_OK(load_costs(&made, &map, NULL));
    picture_header header = {made.width, made.height, .orientation = made.orientation};
    for (int32_t y = 0; y < made.height; y++) {
        for (int32_t x = 1; x < made.width; x++) {
            int before = made.pixels[y][x - 1].red;
            int cost = made.pixels[y][x].red;
            bmpway_point cell = upright_point(&header, x, y);
            double step = bmpway_grid_step_length(bmpway_map_grid(map), upright_point(&header, x - 1, y), cell);
            EXPECT(bmpway_grid_is_free(bmpway_map_grid(map), cell) == (cost > 0), "0 alone is a barrier");
            EXPECT(!before || !cost || fabs(step - (before + cost) / 2.0) <= made.slack / 4.0, "%d,%d", x, y);
        }
    }
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(deep_costs_keep_their_values_and_bad_ones_change_nothing) {
    bmpway_map *map = map_from_file(scratch_text("open.txt", "...\n"));
    bmpway_error error;
    EXPECT_OK(bmpway_map_load_costs(map, scratch_text("costs", "P2 3 1 9\n2 1 1\n"), NULL));
    EXPECT_OK(bmpway_map_load_costs(map, scratch_text("costs", "P2 3 1 60000\n60000 3 0\n"), NULL));
    expect_refusal(bmpway_map_load_costs(map, scratch_text("costs", "P2 1 3 9\n1 1 1\n"), &error), &error,
                   BMPWAY_BAD_INPUT, "are 1x3, but the map is 3x1");
    expect_refusal(bmpway_map_load_costs(map, scratch_text("costs", "P3 3 1 255\n1 1 1 2 2 3 4 4 4\n"), &error), &error,
                   BMPWAY_BAD_INPUT, "pixel 1,0");
    expect_cells(map, "..#");
    ck_assert_double_eq(bmpway_grid_step_length(bmpway_map_grid(map), (bmpway_point){0, 0}, (bmpway_point){1, 0}),
                        30001.5);
    bmpway_map_destroy(map);
}
END_TEST

/* The depth is in a PNG's 25th byte, and its colour type in the next. */
START_TEST(a_transparent_cost_is_a_barrier) {
    static specimen made;
    int clear_count = 0;
    for (int variant = 0; variant < 60; variant++) {
        specimen_make(&made, 6 * variant);
        if (made.bytes[24] != (_i ? 16 : 8) || made.bytes[25] != 0) {
            continue;
        }
        bmpway_map *map = NULL;
        EXPECT_OK(load_costs(&made, &map, NULL));
        for (int32_t i = 0; i < made.width * made.height; i++) {
            bmpway_point cell = {i % made.width, i / made.width};
            specimen_pixel pixel = made.pixels[cell.y][cell.x];
            clear_count += !pixel.alpha;
            EXPECT(bmpway_grid_is_free(bmpway_map_grid(map), cell) == (pixel.alpha && pixel.red), "%d", variant);
        }
        bmpway_map_destroy(map);
    }
    ck_assert_int_gt(clear_count, 0);
}
END_TEST

START_TEST(costs_of_16_bits_are_never_cut_to_8) {
    static specimen made;
    bmpway_map *map = NULL;
    bmpway_error error;
    specimen_make(&made, 6 * 4); /* grey PNG */
    EXPECT_OK(load_costs(&made, &map, NULL));
    for (int32_t x = 1; x < made.width; x++) {
        double step = bmpway_grid_step_length(bmpway_map_grid(map), (bmpway_point){x - 1, 0}, (bmpway_point){x, 0});
        ck_assert_double_eq_tol(step / 257, (made.pixels[0][x - 1].red + made.pixels[0][x].red) / 2.0, 0.51);
    }
    bmpway_map_destroy(map);
    specimen_make(&made, 6 * 6); /* RGB PNG */
    expect_refusal(load_costs(&made, &map, &error), &error, BMPWAY_BAD_INPUT, "is coloured");
    bmpway_map_destroy(map);
}
END_TEST

SUITE({standard_input_may_be_a_long_pipe, 2}, {a_vast_file_is_refused_from_its_header, 3},
      {a_file_that_cannot_be_read_is_named}, {other_content_is_refused, COUNT_OF(no_maps)},
      {an_option_with_no_meaning_is_refused, COUNT_OF(misuses)}, {a_grey_picture_gives_the_costs, 12},
      {deep_costs_keep_their_values_and_bad_ones_change_nothing}, {a_transparent_cost_is_a_barrier, 2},
      {costs_of_16_bits_are_never_cut_to_8})
