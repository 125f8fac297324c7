/* Each picture format, the saved grid, and what is refused. */
#include "support/maps.h"
#include "support/requests.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <stdlib.h>
#include <string.h>

static bmpway_grid *read_grid(const char *path, int32_t cell, bmpway_map **map) {
    bmpway_load_options options = bmpway_default_load_options();
    options.threshold = 50;
    options.cell = cell;
    options.find_ends = false;
    EXPECT_OK(bmpway_map_load(path, &options, map, NULL));
    return (*map)->grid;
}

static void expect_same_cells(const bmpway_grid *a, const bmpway_grid *b) {
    ck_assert(bmpway_grid_width(a) == bmpway_grid_width(b) && bmpway_grid_height(a) == bmpway_grid_height(b));
    for (int32_t y = 0; y < bmpway_grid_height(a); y++) {
        size_t size = BMPWAY_ROW_WORDS(bmpway_grid_width(a)) * sizeof(uint64_t);
        EXPECT(memcmp(bmpway_grid_row(a, y), bmpway_grid_row(b, y), size) == 0, "row %d differs", y);
    }
}

/* The line and its ends have dark outlines, so only most of a cell's pixels are as the cell is. */
static void expect_scaled_cells(const bmpway_grid *pixels, const bmpway_grid *cells, int32_t side) {
    ck_assert_int_eq(bmpway_grid_width(pixels), (int64_t)side * bmpway_grid_width(cells));
    ck_assert_int_eq(bmpway_grid_height(pixels), (int64_t)side * bmpway_grid_height(cells));
    for (bmpway_point cell = {0, 0}; cell.y < bmpway_grid_height(cells); cell.y++) {
        for (cell.x = 0; cell.x < bmpway_grid_width(cells); cell.x++) {
            int32_t free_count = 0;
            for (int32_t i = 0; i < side * side; i++) {
                free_count +=
                    bmpway_grid_is_free(pixels, (bmpway_point){cell.x * side + i % side, cell.y * side + i / side});
            }
            EXPECT((2 * free_count > side * side) == bmpway_grid_is_free(cells, cell), "at %d,%d", cell.x, cell.y);
        }
    }
}

START_TEST(each_format_holds_the_map) {
    const char *names[] = {"a.png", "a.BMP", "a.jpg", "a.jpeg"};
    const char *signatures[] = {"\x89P", "BM", "\xFF\xD8", "\xFF\xD8"};
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_map *map = map_of_grid(maze_grid(&die, 30, 0));
    bmpway_request request = request_for("", "farthest");
    add_cell(&request.from, some_free_cell(&die, map->grid));
    bmpway_answer *answer = answer_for(map, &request);
    bmpway_picture_options options = {.scale = 16};
    EXPECT_OK(bmpway_write_picture(answer, &options, names[_i], NULL));
    ck_assert_mem_eq(file_content(names[_i], NULL), signatures[_i], 2);
    bmpway_map *read = NULL;
    expect_scaled_cells(read_grid(names[_i], 1, &read), map->grid, 16);
    bmpway_map_destroy(read);
    EXPECT_OK(bmpway_write_picture(answer, &options, "a.tga", NULL));
    const uint8_t *header = (const uint8_t *)file_content("a.tga", NULL);
    ck_assert(header[12] + 256 * header[13] == 16 * bmpway_grid_width(map->grid));
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(a_saved_grid_loads_as_the_same_grid) {
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_map *map = map_of_grid(scattered_grid(&die, 150, 0.4));
    EXPECT_OK(bmpway_write_grid(map, "grid.png", NULL));
    bmpway_map *read = NULL;
    expect_same_cells(read_grid("grid.png", 1, &read), map->grid);
    ck_assert_int_eq(bmpway_write_grid(map, "grid.bmp", NULL), BMPWAY_INVALID);
    bmpway_map_destroy(read);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(saved_rooms_have_their_walls) {
    const char maze[] = "o---o   o\n|       |\no   o---o\n|   |    \no---o---o\n";
    enter_workshop();
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_map *map = NULL;
    bmpway_map *read = NULL;
    EXPECT_OK(bmpway_map_parse(maze, strlen(maze), "maze", &options, &map, NULL));
    EXPECT_OK(bmpway_write_grid(map, "grid.png", NULL));
    bmpway_grid *wanted = grid_from_drawing("###.#/#...#/#.###/#.#../#####");
    expect_same_cells(read_grid("grid.png", 1, &read), wanted);
    bmpway_grid_destroy(wanted);
    bmpway_map_destroy(read);
    bmpway_map_destroy(map);
}
END_TEST

static const struct {
    const char *path;
    bmpway_picture_options options;
    bmpway_status status;
    const char *words;
} REFUSALS[] = {
    {"a.gif", {0}, BMPWAY_INVALID, ".png"},
    {"a.png", {.palette = "jet"}, BMPWAY_INVALID, "lagoon"},
    {"a.png", {.contours = -1}, BMPWAY_INVALID, "contours"},
    {"a.png", {.scale = -1}, BMPWAY_INVALID, "from 1 to"},
    {"a.png", {.scale = INT32_MAX}, BMPWAY_LIMIT, "from 1 to"},
    {"a.jpg", {.scale = 4}, BMPWAY_LIMIT, "write a .png"},
    {"a.html", {0}, BMPWAY_LIMIT, "write a .png"},
};

START_TEST(a_refusal_comes_before_the_search_and_writes_nothing) {
    enter_workshop();
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(20000, 2, &grid, NULL));
    bmpway_map *map = map_of_grid(grid);
    bmpway_request request = request_for("0,0", "");
    bmpway_error error;
    const bmpway_picture_options *options = &REFUSALS[_i].options;
    ck_assert_int_eq(bmpway_check_picture(map, &request, options, REFUSALS[_i].path, &error), REFUSALS[_i].status);
    ck_assert_ptr_nonnull(strstr(error.message, REFUSALS[_i].words));
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert_int_eq(bmpway_write_picture(answer, options, REFUSALS[_i].path, NULL), REFUSALS[_i].status);
    ck_assert_int_eq(count_files(), 0);
    finish_query(map, &request, answer);
}
END_TEST

START_TEST(a_command_in_the_page_stays_text) {
    enter_workshop();
    bmpway_map *map = map_of_grid(grid_from_drawing("../.."));
    bmpway_request request = request_for("0,0", "1,1");
    bmpway_answer *answer = answer_for(map, &request);
    EXPECT_OK(bmpway_write_picture(answer, &(bmpway_picture_options){.command = "</b>\"\\\n&"}, "a.html", NULL));
    ck_assert_ptr_nonnull(strstr(file_content("a.html", NULL), "\"\\u003c/b\\u003e\\u0022\\u005c\\u000a\\u0026\""));
    finish_query(map, &request, answer);
}
END_TEST

SUITE({each_format_holds_the_map, 4}, {a_saved_grid_loads_as_the_same_grid, 10}, {saved_rooms_have_their_walls},
      {a_refusal_comes_before_the_search_and_writes_nothing, COUNT_OF(REFUSALS)}, {a_command_in_the_page_stays_text})
