/* Room files and micromouse files: a random maze is written out, and must come back door for door. */
#include "base/memory.h"
#include "support/maps.h"
#include "support/suite.h"
#include "support/texts.h"

#include <stdlib.h>

typedef struct {
    bmpway_grid *grid;
    int32_t width, height;
    bmpway_point start, goal;
    char *text;
    size_t size;
    FILE *file;
} maze;

static void make_maze(maze *made, dice *die) {
    made->width = roll(die, 2, 70);
    made->height = roll(die, 1, 9);
    EXPECT_OK(bmpway_grid_create(made->width, made->height, &made->grid, NULL));
    for (int32_t i = 0; i < 3 * made->width * made->height; i++) {
        bmpway_point room = some_free_cell(die, made->grid);
        EXPECT_OK(bmpway_grid_set_door(made->grid, room, roll(die, BMPWAY_EAST, BMPWAY_NORTH), false, NULL));
    }
    made->start = some_free_cell(die, made->grid);
    made->goal = (bmpway_point){(made->start.x + 1) % made->width, roll(die, 0, made->height - 1)};
    made->file = open_memstream(&made->text, &made->size);
}

/* Row -1 has the top doors as its south ones, and column -1 the left doors as its east ones. */
static bool is_open(const maze *made, int32_t x, int32_t y, bmpway_direction side) {
    return bmpway_grid_door_is_open(made->grid, (bmpway_point){MAX(x, 0), MAX(y, 0)}, x < 0 || y < 0 ? side ^ 2 : side);
}

static void expect_same_maze(maze *made, int way) {
    fclose(made->file);
    bmpway_map *map = map_from_file(scratch_saved_as("maze.txt", made->text, way));
    const bmpway_grid *grid = bmpway_map_grid(map);
    ck_assert_int_eq(bmpway_map_kind_of(map), BMPWAY_MAP_ROOMS);
    EXPECT(bmpway_grid_width(grid) == made->width && bmpway_grid_height(grid) == made->height, "another size");
    expect_only_cell(bmpway_map_start(map), made->start.x, made->start.y);
    expect_only_cell(bmpway_map_goal(map), made->goal.x, made->goal.y);
    for (int32_t i = 0; i < 4 * made->width * made->height; i++) {
        bmpway_point room = {i / 4 % made->width, i / 4 / made->width};
        EXPECT(bmpway_grid_door_is_open(grid, room, i % 4) == bmpway_grid_door_is_open(made->grid, room, i % 4),
               "side %d of %d,%d", i % 4, room.x, room.y);
    }
    bmpway_map_destroy(map);
    bmpway_grid_destroy(made->grid);
    free(made->text);
}

START_TEST(a_room_file_comes_back) {
    dice die = dice_from(_i);
    maze made;
    make_maze(&made, &die);
    char gap = " \t,;\n"[_i % 5];
    const char *remark = (const char *[]){"", " is room 3", "// 2 words"}[_i % 3];
    fprintf(made.file, "%s%d%c%d%s\n", _i % 7 ? "" : "# a comment\n", made.start.y + 1, gap, made.start.x + 1, remark);
    fprintf(made.file, "%d%c%d\n%d%c%d%s\n", made.goal.y + 1, gap, made.goal.x + 1, made.height, gap, made.width,
            remark);
    for (int32_t y = -1; y < made.height; y++) {
        for (int32_t x = -1; y >= 0 && x < made.width; x++) {
            fprintf(made.file, x + 1 < made.width ? "%d%c8%c" : "%d\n", is_open(&made, x, y, BMPWAY_EAST), gap, gap);
        }
        for (int32_t x = 0; x < made.width; x++) {
            fprintf(made.file, "%c%d%s", gap, is_open(&made, x, y, BMPWAY_SOUTH), x + 1 < made.width ? "" : "\n");
        }
    }
    expect_same_maze(&made, _i % WAYS_OF_SAVING);
}
END_TEST

static int mark_of(const maze *made, int32_t x, int32_t y) {
    return x == made->start.x && y == made->start.y ? 'S' : x == made->goal.x && y == made->goal.y ? 'G' : ' ';
}

START_TEST(a_micromouse_file_comes_back) {
    dice die = dice_from(_i);
    maze made;
    make_maze(&made, &die);
    int inside = 1 + _i % 3;
    char post = "o+"[roll(&die, 0, 1)];
    const char *indent = _i % 5 ? "" : "  \t";
    for (int32_t y = -1; y < made.height; y++) {
        if (y >= 0) {
            fprintf(made.file, "%s%c", indent, "| "[is_open(&made, -1, y, BMPWAY_EAST)]);
            for (int32_t x = 0; x < made.width; x++) {
                fprintf(made.file, "%*c%c", inside, mark_of(&made, x, y), "| "[is_open(&made, x, y, BMPWAY_EAST)]);
            }
            fputc('\n', made.file);
        }
        fputs(indent, made.file);
        for (int32_t x = 0; x < made.width; x++) {
            fprintf(made.file, "%c%.*s", post, inside, is_open(&made, x, y, BMPWAY_SOUTH) ? "   " : "---");
        }
        fprintf(made.file, "%c\n", post);
    }
    expect_same_maze(&made, _i % WAYS_OF_SAVING);
}
END_TEST

START_TEST(remarks_and_single_lines_do_not_matter) {
    const char *texts[] = {"1 1 \xE2\xF5\xEE\xE4\n1 2 exit 2\n1 2 3\n0 0\n0 8 1 8 0\n0 0\n",
                           "1 1 1 2 1 2 0 0 0 8 1 8 0 0 0"};
    bmpway_map *map = map_from_file(scratch_text("rooms.txt", texts[_i]));
    expect_cells(map, "..");
    expect_only_cell(bmpway_map_goal(map), 1, 0);
    bmpway_map_destroy(map);
}
END_TEST

START_TEST(the_goal_rooms_are_one_region) {
    bmpway_map *map = map_from_file(scratch_text("maze.txt", "o---o---o\n| G   G |\no\to\n| G   G |\no---o---o\n"));
    ck_assert_uint_eq(bmpway_map_start(map).count, 0);
    ck_assert_uint_eq(bmpway_map_goal(map).count, 4);
    bmpway_map_destroy(map);
}
END_TEST

static const bad_text malformed[] = {
    {"1 x\n", "line 1: expected a room file's entrance"},
    {"1 1.5\n", "line 1: expected a room file's entrance"},
    {"\n1 1\n1 3\n1 2\n0 0\n0 8 1 8 0\n0 0\n", "line 3: expected a room file's exit in rows 1 to 1 and columns 1 to 2"},
    {"0 0\n1 2\n1 2\n0 0\n0 8 1 8 0\n0 0\n", "line 1: expected a room file's entrance in rows"},
    {"1,1,1\n1,0,2.5\n", "is a table of numbers"},
    {"0 0 0 1\n0 nan 0 0\n\n0 0 0 0\n", "is a table of numbers"},
    {"0001\n0100\n0000\n", "is a table of numbers"},
    {"1 1\n1 1\n0 2\n", "line 3: expected at least one row"},
    {"1 1\n2 3\n2 3\n0 0 0\n0 8 1 8\n", "line 5: expected 1 (door) or 0 (wall) for the right side"},
    {"1 1\n1 2\n1 2\n0 0\n0 8 1 1 8 0\n0 0\n", "line 5: expected the marker 8 for the room in row 1, column 2"},
    {"1 1\n1 2\n1 2\n0 0\n0 8 1 8 0\n0 0\n0\n", "line 7: expected the file to end"},
    {"1 1\n2 2\n40000 40000\n0 0\n", "but found the end of the file"},
    {"1 1\n2 2\n900000 900000\n0 0\n", "limit"},
    {"o---o--o\n|      |\no---o--o\n", "line 1: expected evenly spaced posts"},
    {"o---o\n", "line 1: expected at least one row"},
    {"o---o\n|   |\n", "line 2: expected a line of posts"},
    {"o---o\n| X |\no---o\n", "line 2: expected S, G or a space in column 3"},
    {"o---o\n|   #\no---o\n", "line 2: expected a wall"},
    {"o---o\n|   | |\no---o\n", "line 2: expected the maze in columns 1 to 5"},
    {"o---o\n|   |\no-- o\n", "line 3: expected a whole wall"},
    {"o---o---o\n|       |\no---o\n", "line 3: expected a post"},
};

START_TEST(a_malformed_maze_is_refused_by_its_line) {
    expect_no_map(malformed[_i]);
}
END_TEST

SUITE({a_room_file_comes_back, 40}, {a_micromouse_file_comes_back, 40}, {remarks_and_single_lines_do_not_matter, 2},
      {the_goal_rooms_are_one_region}, {a_malformed_maze_is_refused_by_its_line, COUNT_OF(malformed)})
