/* Fails each allocation of the libraries in turn. The linker sends their calls here; see scripts/make/test.mk. */
#include "base/fail.h"
#include "base/memory.h"
#include "support/buildings.h"
#include "support/maps.h"
#include "support/plans.h"
#include "support/rasters.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <bmpway/io.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static atomic_bool is_counting;
static atomic_long made, live;
static long doomed; /* the number of the allocation that fails, from 1 */

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void real_free(void *memory) __asm__("__real_free");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *old, size_t size) __asm__("__wrap_realloc");
void counted_free(void *memory) __asm__("__wrap_free");

static bool may_allocate(bool is_new) {
    bool may = !is_counting || ++made != doomed;
    live += is_counting && may && is_new;
    return may;
}

void *counted_malloc(size_t size) {
    return may_allocate(true) ? real_malloc(size) : NULL;
}

void *counted_calloc(size_t count, size_t size) {
    return may_allocate(true) ? real_calloc(count, size) : NULL;
}

void *counted_realloc(void *old, size_t size) {
    return may_allocate(!old) ? real_realloc(old, size) : NULL;
}

void counted_free(void *memory) {
    live -= is_counting && memory;
    real_free(memory);
}

/* A job frees all that it made. It may get by without an allocation, but then must give the same `outcome`. */
typedef bmpway_status (*job)(int number, double *outcome, bmpway_error *error);

static bmpway_status run_counted(job work, int number, long failing, double *outcome, bmpway_error *error) {
    made = live = 0;
    doomed = failing;
    is_counting = true;
    bmpway_status status = work(number, outcome, error);
    is_counting = false;
    EXPECT(live == 0, "%ld blocks leak if allocation %ld fails", (long)live, failing);
    return status;
}

/* Reading a picture tries the same steps on many masks, which makes thousands of allocations. A job that long has only
 * a sample of its middle failed, and a small maze has every one of those steps failed in a test of its own. */
static long next_failing(long failing, long count) {
    enum { HEAD = 40, TAIL = 300, SAMPLES = 40, LONG_JOB = 700 };
    bool is_in_middle = count > LONG_JOB && failing > HEAD && failing < count - TAIL;
    return is_in_middle ? MIN(failing + count / SAMPLES, count - TAIL) : failing + 1;
}

static void fail_each_allocation(job work, int number) {
    bmpway_error error = {0};
    double want = 0;
    EXPECT(run_counted(work, number, 0, &want, &error) == BMPWAY_OK, "%s", error.message);
    long count = made;
    ck_assert_int_gt(count, 0);
    for (long failing = 1; failing <= count; failing = next_failing(failing, count)) {
        double got = 0;
        error = (bmpway_error){0};
        bmpway_status status = run_counted(work, number, failing, &got, &error);
        EXPECT(status == BMPWAY_OK ? got == want : status == BMPWAY_NO_MEMORY && strstr(error.message, "memory"),
               "if allocation %ld of %ld fails, the status is %d: %s", failing, count, status, error.message);
    }
}

#define RULES(moves, width, radius)                                                                                    \
    { moves, width, radius, INFINITY }

static const struct {
    const char *map, *from, *to, *picture;
    bmpway_request request;
    const char *costs, *scenario;
} commands[] = {
    {"samples/labirint.png", "0,0", "29,29", "a.png", {.rules = RULES(4, 2, 0), .compare = true}},
    {"samples/labirint.bmp", "top", "29,29", "a.bmp", {.rules = RULES(8, 1, 0), .widest = true}},
    {"samples/labirint.png", "0,0", "29,29", "a.jpg", {.rules = RULES(4, 9, 0)}},
    {"samples/labirint.png", "@samples/points.csv", "farthest", "a.html", {.rules = RULES(8, 1, 0), .smooth = true}},
    {"samples/maze.png", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0), .centre = true}},
    {"samples/floorplan.png", "green", "farthest", "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/warehouse.yaml", "0m,0m", "farthest", "a.png", {.rules = RULES(8, 1, 2)}},
    {"samples/terrain.png", "0,0", "farthest", "a.tga", {.rules = RULES(8, 1, 0)}, "samples/terrain-costs.png"},
    {"samples/labirint.png",
     "0,0",
     "29,29",
     "a.png",
     {.rules = RULES(BMPWAY_MOVES_ANY, 1, 0), .widest = true, .centre = true}},
    {"samples/labirint.png",
     "@samples/points.csv",
     "29,29",
     "a.png",
     {.rules = {BMPWAY_MOVES_ANY, 3, 0, INFINITY, .clearance = 2}, .smooth = true}},
    {"samples/rooms.txt", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/rooms-no-way-out.txt", NULL, NULL, "a.html", {.rules = RULES(4, 1, 0)}},
    {"samples/micromouse.txt", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/grid.txt", NULL, NULL, "a.png", {.rules = RULES(4, 1, 0)}},
    {"samples/arena.map", .scenario = "samples/arena.map.scen"},
};

typedef struct {
    bmpway_map *map;
    bmpway_request request;
    bmpway_scenario scenario;
    bmpway_answer *answer;
    FILE *stream;
} holdings;

/* Replaces a map by its unpacked copy. */
static bmpway_status repack(bmpway_map **map, bmpway_error *error) {
    size_t size = bmpway_map_pack(*map, NULL);
    void *bytes = malloc(size);
    if (!bytes) {
        return FAIL_NO_MEMORY(error);
    }
    bmpway_map_pack(*map, bytes);
    bmpway_map_destroy(*map);
    bmpway_status status = bmpway_map_unpack(bytes, size, map, error);
    free(bytes);
    return status;
}

static bmpway_status answer_command(int number, holdings *held, bmpway_error *error) {
    bmpway_load_options options = bmpway_default_load_options();
    options.colours = (uint32_t[]){BMPWAY_GREEN};
    options.colour_count = commands[number].from && !strcmp(commands[number].from, "green");
    options.threshold = commands[number].from && strstr(commands[number].map, ".png") ? 128 : options.threshold;
    TRY(bmpway_map_load(commands[number].map, &options, &held->map, error));
    if (commands[number].costs) {
        TRY(bmpway_map_load_costs(held->map, commands[number].costs, error));
    }
    TRY(repack(&held->map, error));
    if (commands[number].scenario) {
        TRY(bmpway_scenario_load(commands[number].scenario, held->map, &held->scenario, error));
        return bmpway_solve_scenario(held->map, &held->scenario, (bmpway_progress){0}, &held->answer, error);
    }
    if (commands[number].from) {
        TRY(bmpway_places_add(&held->request.from, commands[number].from, error));
        TRY(bmpway_places_add(&held->request.to, commands[number].to, error));
    }
    held->request.snap = held->request.paths = held->request.whole_field = true;
    held->request.most_points = SIZE_MAX;
    return bmpway_solve(held->map, &held->request, &held->answer, error);
}

static bmpway_status write_command(int number, const holdings *held, bmpway_error *error) {
    bmpway_report_options report = {.format = (bmpway_format)(number % 3), .paths = true};
    TRY(bmpway_write_routes(held->answer, &report, held->stream, error));
    if (commands[number].picture) {
        bmpway_picture_options options = bmpway_default_picture_options();
        options.scale = 2;
        options.arrows = number % 2;
        options.contours = number % 3 * 5;
        TRY(bmpway_write_picture(held->answer, &options, commands[number].picture, error));
        TRY(bmpway_show_picture(held->answer, &options, (bmpway_terminal){80, 24, number % 2}, held->stream, error));
        TRY(bmpway_write_array(held->answer, (bmpway_array)(number % 3), number % 2 ? "a.npy" : "a.csv", error));
    }
    return bmpway_write_grid(held->map, "grid.png", error);
}

static bmpway_status run_command(int number, double *outcome, bmpway_error *error) {
    holdings held = {.request = commands[number].request, .stream = fopen("/dev/null", "w")};
    bmpway_status status = answer_command(number, &held, error);
    for (size_t i = 0; status == BMPWAY_OK && i < bmpway_answer_count(held.answer); i++) {
        *outcome += bmpway_answer_result(held.answer, i)->length;
    }
    status = status == BMPWAY_OK ? write_command(number, &held, error) : status;
    fclose(held.stream);
    bmpway_answer_destroy(held.answer);
    bmpway_scenario_clear(&held.scenario);
    bmpway_places_clear(&held.request.from);
    bmpway_places_clear(&held.request.to);
    bmpway_map_destroy(held.map);
    return status;
}

START_TEST(a_whole_command_survives_each_failure) {
    enter_workshop();
    fail_each_allocation(run_command, _i);
    ck_assert_int_eq(count_files(), commands[_i].picture ? 3 : 1);
}
END_TEST

static specimen picture;

static bmpway_status load_specimen(int number, double *outcome, bmpway_error *error) {
    bmpway_load_options options = bmpway_default_load_options();
    options.cell = number < 48 ? 1 + number % 5 / 4 : 1;
    bmpway_map *map = NULL;
    TRY(bmpway_map_parse(picture.bytes, picture.size, "specimen", &options, &map, error));
    *outcome = (double)bmpway_grid_row(bmpway_map_grid(map), 0)[0];
    bmpway_map_destroy(map);
    return BMPWAY_OK;
}

START_TEST(each_decoder_survives_each_failure) {
    static raster_values values;
    if (_i < 48) {
        specimen_make(&picture, 7 * _i);
    } else {
        raster_specimen(&picture, 9 * (_i - 48), values);
    }
    fail_each_allocation(load_specimen, _i);
}
END_TEST

/* With marks; with a chamber; and a hall whose outside is blocked, in large cells. */
static bmpway_status read_small_maze(int number, double *outcome, bmpway_error *error) {
    static const char *const ROWS[][7] = {
        {"#######", "#g  # #", "### # #", "#   # #", "# ### #", "#    r#", "#######"},
        {"# #####", "#   # #", "### # #", "#   # #", "# ### #", "#     #", "#######"},
        {"# #####", "#     #", "#     #", "#      ", "#     #", "#     #", "#######"}};
    enum { PITCH = 12, SIDE = 3 * PITCH + 6 };
    static uint8_t rgb[SIDE * SIDE][3];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE - 2, y = i / SIDE - 2;
        bool is_within = MIN(x, y) >= 0 && MAX(x, y) < SIDE - 4;
        int kind = is_within ? ROWS[number][y / PITCH * 2 + (y % PITCH > 1)][x / PITCH * 2 + (x % PITCH > 1)] : ' ';
        kind = kind == '#' || (abs(x % PITCH - 6) < 3 && abs(y % PITCH - 6) < 3) ? kind : ' ';
        memset(rgb[i], kind == ' ' ? 255 : 0, 3);
        rgb[i][kind == 'g'] |= kind == '#' ? 0 : 255;
    }
    bmpway_load_options options = bmpway_default_load_options();
    options.outside = number == 2 ? BMPWAY_OUTSIDE_BLOCK : BMPWAY_OUTSIDE_AUTO;
    options.cell = number == 2 ? 3 : 1;
    bmpway_pixels pixels = {.width = SIDE, .height = SIDE, .channels = 3, .stride = (size_t)3 * SIDE, .bytes = rgb[0]};
    bmpway_map *map = NULL;
    TRY(bmpway_map_from_pixels(&pixels, &options, &map, error));
    *outcome = (double)(bmpway_map_start(map).count + bmpway_map_opening_count(map));
    bmpway_map_destroy(map);
    return BMPWAY_OK;
}

START_TEST(reading_a_maze_survives_each_failure) {
    double outcome = 0;
    EXPECT_OK(run_counted(read_small_maze, _i, 0, &outcome, NULL));
    ck_assert_double_gt(outcome, 0);
    for (long failing = 1, count = made; failing <= count; failing++) {
        double got = 0;
        bmpway_status status = run_counted(read_small_maze, _i, failing, &got, NULL);
        EXPECT(status == BMPWAY_OK ? got == outcome : status == BMPWAY_NO_MEMORY, "allocation %ld", failing);
    }
}
END_TEST

static drawn_plan house;

static bmpway_status read_house(int number, double *outcome, bmpway_error *error) {
    bmpway_load_options options = bmpway_default_load_options();
    options.plan = true;
    options.wall_thickness = number;
    options.colours = (uint32_t[]){BMPWAY_RED};
    options.colour_count = 1;
    bmpway_map *map = NULL;
    TRY(bmpway_map_from_pixels(&house.pixels, &options, &map, error));
    *outcome = (double)bmpway_map_opening(map, 0).count;
    bmpway_map_destroy(map);
    return BMPWAY_OK;
}

START_TEST(reading_a_plan_survives_each_failure) {
    dice die = dice_from(_i);
    house = draw_plan(&die, (plan_style){20, 0.36, 0.4, .wall = 0x203060, .floor = 0xFFFFFF});
    fail_each_allocation(read_house, 7);
    drawn_plan_release(&house);
}
END_TEST

static const bmpway_grid *given_grid;

/* What the commands above leave out: doors and costs set by hand, exclusions, and a finder that gives routes. */
static bmpway_status use_core(int number, bmpway_grid **grid, bmpway_field **field, bmpway_finder **finder,
                              double *outcome, bmpway_error *error) {
    dice die = dice_from(number);
    bmpway_point base = some_free_cell(&die, given_grid);
    bmpway_search search = {RULES(number % 2 ? 8 : 4, number % 4 == 3 ? 2 : 1, 0), &base, 1};
    TRY(bmpway_grid_copy(given_grid, grid, error));
    if (number % 4 == 2) {
        TRY(bmpway_grid_set_door(*grid, base, BMPWAY_EAST, false, error));
        TRY(bmpway_grid_set_cost(*grid, base, 3, error));
    }
    TRY(bmpway_field_create(*grid, field, error));
    TRY(bmpway_field_exclude(*field, some_free_cell(&die, *grid), error));
    TRY(bmpway_field_build(*field, &search, error));
    *outcome = (double)bmpway_field_reached_count(*field);
    TRY(bmpway_finder_create(*grid, &search.rules, finder, error));
    for (int i = 0; i < 40; i++) {
        bmpway_route *route = NULL;
        bmpway_status status = bmpway_finder_find(*finder, base, some_free_cell(&die, *grid), NULL, &route, error);
        *outcome += route ? round(bmpway_route_length(route)) : 0;
        bmpway_route_destroy(route);
        TRY(status == BMPWAY_NO_ROUTE ? BMPWAY_OK : status);
    }
    return BMPWAY_OK;
}

static bmpway_status run_core(int number, double *outcome, bmpway_error *error) {
    bmpway_grid *grid = NULL;
    bmpway_field *field = NULL;
    bmpway_finder *finder = NULL;
    bmpway_status status = use_core(number, &grid, &field, &finder, outcome, error);
    bmpway_finder_destroy(finder);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
    return status;
}

START_TEST(the_core_survives_each_failure) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 60, 0.1);
    given_grid = grid;
    fail_each_allocation(run_core, _i);
    bmpway_grid_destroy(grid);
}
END_TEST

enum { PLACES = 24 };

/* A table, and enough queries between the same places for a finder to prepare its graph to the end. */
static bmpway_status measure_pairs(int number, double *outcome, bmpway_error *error) {
    dice die = dice_from(number);
    bmpway_point cells[PLACES];
    bmpway_region regions[PLACES];
    for (int i = 0; i < PLACES; i++) {
        cells[i] = some_free_cell(&die, given_grid);
        regions[i] = (bmpway_region){&cells[i], 1};
    }
    bmpway_pairs pairs = {RULES(number % 2 ? 8 : BMPWAY_MOVES_ANY, 1, 0),
                          regions,
                          PLACES,
                          regions,
                          number < 2 ? PLACES : 2,
                          .threads = 1};
    double lengths[PLACES * PLACES];
    TRY(bmpway_grid_measure_table(given_grid, &pairs, lengths, error));
    *outcome = lengths[1];
    bmpway_finder *finder = NULL;
    bmpway_status status = bmpway_finder_create(given_grid, &pairs.rules, &finder, error);
    for (int i = 0; i < PLACES * PLACES && (status == BMPWAY_OK || status == BMPWAY_NO_ROUTE); i++) {
        status = bmpway_finder_find(finder, cells[i / PLACES], cells[i % PLACES], &lengths[i], NULL, error);
        *outcome += status == BMPWAY_OK ? round(lengths[i]) : 0;
    }
    if (status == BMPWAY_OK || status == BMPWAY_NO_ROUTE) {
        bmpway_batch batch = {.ends = cells, .count = PLACES / 2, .threads = 1};
        status = bmpway_finder_measure(finder, &batch, lengths, error);
        *outcome += status == BMPWAY_OK ? round(lengths[0]) : 0;
    }
    bmpway_finder_destroy(finder);
    return status;
}

START_TEST(a_table_and_a_prepared_finder_survive_each_failure) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(200, 200, &grid, NULL));
    for (int32_t i = 30; i < 110; i++) {
        build_block(grid, (bmpway_point){i, i}, (bmpway_point){i + 40, i});
    }
    given_grid = grid;
    fail_each_allocation(measure_pairs, _i);
    bmpway_grid_destroy(grid);
}
END_TEST

/* The wave comes back to each tile of a serpentine many times, so its list of layers has to grow. */
static bmpway_status walk_serpentine(int number, double *outcome, bmpway_error *error) {
    bmpway_point base = {0, 0};
    bmpway_search search = {RULES(4, 1, 0), &base, 1};
    bmpway_field *field = NULL;
    TRY(bmpway_field_create(given_grid, &field, error));
    bmpway_status status = number ? bmpway_field_exclude(field, (bmpway_point){0, 39}, error) : BMPWAY_OK;
    status = status == BMPWAY_OK ? bmpway_field_build(field, &search, error) : status;
    *outcome = bmpway_field_distance(field, (bmpway_point){1, 39});
    bmpway_field_destroy(field);
    return status;
}

START_TEST(a_winding_wave_survives_each_failure) {
    bmpway_grid *grid = serpentine_grid(400, 40);
    given_grid = grid;
    fail_each_allocation(walk_serpentine, _i);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Rules with 4 and 8 moves, and with a radius. A repair that lacks memory may also give way to a whole build. */
static bmpway_status repair_after_edit(int number, double *outcome, bmpway_error *error) {
    bmpway_point base = {0, 0};
    bmpway_search search = {RULES(number % 2 ? 8 : 4, 1, number > 1 ? 1.5 : 0), &base, 1};
    bmpway_grid *grid = NULL;
    bmpway_field *field = NULL;
    bmpway_status status = bmpway_grid_create(90, 90, &grid, error);
    status = status == BMPWAY_OK ? bmpway_field_create(grid, &field, error) : status;
    for (int32_t y = 0; y < 3 && status == BMPWAY_OK; y++) {
        bmpway_grid_set_free(grid, (bmpway_point){70, y}, false, NULL);
        status = bmpway_field_build(field, &search, error);
        *outcome = bmpway_field_distance(field, (bmpway_point){89, 0});
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
    return status;
}

START_TEST(a_repair_survives_each_failure) {
    fail_each_allocation(repair_after_edit, _i);
}
END_TEST

/* As a game does each frame: a cell changes, and the base moves. */
START_TEST(building_again_allocates_nothing) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 200, 0.05);
    bmpway_point base = some_free_cell(&die, grid);
    bmpway_search search = {RULES(_i % 2 ? 8 : 4, 1, _i % 3), &base, 1};
    bmpway_field *field = built_field(grid, &search.rules, base);
    made = doomed = 0;
    is_counting = true;
    for (int frame = 0; frame < 20; frame++) {
        EXPECT_OK(bmpway_grid_set_free(grid, some_free_cell(&die, grid), frame % 2, NULL));
        base = some_free_cell(&die, grid);
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
    }
    is_counting = false;
    ck_assert_int_eq(made, 0);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_whole_command_survives_each_failure, sizeof commands / sizeof *commands},
      {each_decoder_survives_each_failure, 56}, {reading_a_maze_survives_each_failure, 3},
      {reading_a_plan_survives_each_failure}, {the_core_survives_each_failure, 8},
      {a_table_and_a_prepared_finder_survive_each_failure, 4}, {a_winding_wave_survives_each_failure, 2},
      {a_repair_survives_each_failure, 4}, {building_again_allocates_nothing, 12})
