/* What a picture must tell truly, on random maps under random rules. */
#include "draw/scene.h"
#include "support/drawings.h"
#include "support/maps.h"
#include "support/requests.h"
#include "support/suite.h"
#include "support/workshop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ROUTE_INK pen_ink(PEN_ROUTE, FULL_COVER)

typedef struct {
    bmpway_map *map;
    bmpway_request request;
    bmpway_answer *answer;
} job;

static job solve(bmpway_map *map, bmpway_request request) {
    return (job){map, request, answer_for(map, &request)};
}

static void finish(job done, drawing seen) {
    free(seen.pixels);
    finish_query(done.map, &done.request, done.answer);
}

static job random_job(dice *die, int targets, bool may_compare) {
    bmpway_grid *grid = roll(die, 0, 2) ? scattered_grid(die, 90, 0.3 * roll_share(die)) : maze_grid(die, 90, 0.1);
    bmpway_request request = request_for("", "");
    request.rules.moves = roll(die, 0, 1) ? 4 : 8;
    request.rules.width = roll(die, 0, 2) ? 1 : roll(die, 2, 4);
    request.rules.radius = roll(die, 0, 4) ? 0 : 1;
    request.compare = may_compare && targets && roll(die, 0, 2) == 0;
    request.smooth = may_compare && !request.compare && request.rules.width == 1 && roll(die, 0, 2) == 0;
    request.rules.width = MAX(request.rules.width, 1 + request.compare);
    add_cell(&request.from, some_free_cell(die, grid));
    for (int i = 0; i < targets; i++) {
        add_cell(&request.to, some_free_cell(die, grid));
    }
    return solve(map_of_grid(grid), request);
}

START_TEST(at_one_pixel_a_cell_the_picture_lies_over_the_map) {
    enter_workshop();
    dice die = dice_from(_i);
    job done = random_job(&die, 0, false);
    const bmpway_field *field = bmpway_answer_field(done.answer);
    drawing seen = drawing_of(done.answer, bare_options(1));
    ck_assert(seen.width == bmpway_grid_width(done.map->grid) && seen.height == bmpway_grid_height(done.map->grid));
    uint32_t colours[INK_COUNT];
    for (int ink = 0; ink < INK_COUNT; ink++) {
        colours[ink] = colour_of_ink(ink);
    }
    bmpway_point last;
    double farthest = bmpway_field_farthest(field, &last) ? bmpway_field_distance(field, last) : 0;
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        bmpway_point cell = {i % seen.width, i / seen.width};
        double distance = bmpway_field_distance(field, cell);
        if (memcmp(&cell, &done.request.from.items[0].cell, sizeof cell) == 0) {
            EXPECT(seen.pixels[i] == colours[INK_PAPER], "the start is not marked");
        } else if (distance < INFINITY) {
            double shade = fmin(distance / farthest * HEAT_SHADES, HEAT_SHADES - 0.5);
            EXPECT(seen.pixels[i] == colours[(int)(shade - 0.01)] || seen.pixels[i] == colours[(int)(shade + 0.01)],
                   "%d,%d has the wrong heat", cell.x, cell.y);
        } else {
            int ink = !bmpway_grid_is_free(done.map->grid, cell) ? INK_BARRIER
                      : bmpway_field_fits(field, cell)           ? INK_UNREACHED
                                                                 : INK_NARROW;
            EXPECT(seen.pixels[i] == colours[ink], "%d,%d is not in ink %d", cell.x, cell.y, ink);
        }
    }
    finish(done, seen);
}
END_TEST

START_TEST(nothing_is_painted_over_a_barrier) {
    enter_workshop();
    dice die = dice_from(_i);
    job done = random_job(&die, roll(&die, 1, 8), true);
    bmpway_picture_options options = bare_options(roll(&die, 1, 9));
    options.arrows = _i % 2;
    drawing seen = drawing_of(done.answer, options);
    const bmpway_grid *grid = done.map->grid;
    int32_t width = bmpway_grid_width(grid);
    int32_t height = bmpway_grid_height(grid);
    ck_assert(seen.width * seen.height == width * height * options.scale * options.scale * (1 + done.request.compare));
    uint32_t barrier = colour_of_ink(INK_BARRIER);
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        bmpway_point cell = {i % seen.width / options.scale % width, i / seen.width / options.scale % height};
        EXPECT((seen.pixels[i] == barrier) != bmpway_grid_is_free(grid, cell), "cell %d,%d", cell.x, cell.y);
    }
    finish(done, seen);
}
END_TEST

START_TEST(a_route_is_drawn_through_each_of_its_cells) {
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_grid *grid = maze_grid(&die, 90, 0.2);
    bmpway_request request = request_for("", "farthest");
    add_cell(&request.from, some_free_cell(&die, grid));
    job done = solve(map_of_grid(grid), request);
    int32_t scale = 1 + _i % 12;
    drawing seen = drawing_of(done.answer, bare_options(scale));
    const bmpway_route *route = bmpway_answer_result(done.answer, 0)->path;
    uint32_t colour = colour_of_ink(ROUTE_INK);
    for (size_t i = 4; i + 4 < bmpway_route_count(route); i++) {
        bmpway_point cell = bmpway_route_points(route)[i];
        EXPECT(pixel_at(seen, cell.x * scale + scale / 2, cell.y * scale + scale / 2) == colour, "step %zu", i);
    }
    finish(done, seen);
}
END_TEST

START_TEST(any_bands_make_the_same_picture) {
    enter_workshop();
    dice die = dice_from(_i);
    job done = random_job(&die, roll(&die, 0, 8), true);
    bmpway_picture_options options = {.legend = true, .arrows = _i % 2, .contours = _i % 3 * 2.5, .scale = _i % 8};
    drawing seen = drawing_of(done.answer, options);
    expect_same_in_bands(&die, done.answer, options, seen);
    finish(done, seen);
}
END_TEST

/* The route runs along a wall one pixel thick, with unreached floor behind it. */
START_TEST(a_line_in_a_large_picture_is_thick_and_keeps_to_its_side) {
    enter_workshop();
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(2000, 400, &grid, NULL));
    EXPECT_OK(bmpway_grid_set_row(grid, 200, (uint64_t[BMPWAY_ROW_WORDS(2000)]){0}, NULL));
    job done = solve(map_of_grid(grid), request_for("0,199", "1999,199"));
    drawing seen = drawing_of(done.answer, bare_options(1));
    for (int32_t y = 195; y < 220; y++) {
        int ink = y < 200 ? ROUTE_INK : y == 200 ? INK_BARRIER : INK_UNREACHED;
        ck_assert_uint_eq(pixel_at(seen, 1000, y), colour_of_ink(ink));
    }
    finish(done, seen);
}
END_TEST

START_TEST(a_wall_stands_wherever_a_door_is_closed) {
    enum { SCALE = 16 };
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_map *map = map_of_grid(scattered_grid(&die, 20, 0));
    map->kind = BMPWAY_MAP_ROOMS;
    close_some_doors(&die, map->grid, 0.3);
    job done = solve(map, request_for("0,0", "farthest"));
    drawing seen = drawing_of(done.answer, bare_options(SCALE));
    uint32_t wall = colour_of_ink(INK_BARRIER);
    const bmpway_point sides[] = {{SCALE - 1, SCALE / 2}, {SCALE / 2, SCALE - 1}, {0, SCALE / 2}, {SCALE / 2, 0}};
    for (int32_t i = 0; i < seen.width / SCALE * seen.height / SCALE; i++) {
        bmpway_point room = {i % (seen.width / SCALE), i / (seen.width / SCALE)};
        for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
            uint32_t colour = pixel_at(seen, room.x * SCALE + sides[side].x, room.y * SCALE + sides[side].y);
            EXPECT((colour != wall) == bmpway_grid_door_is_open(map->grid, room, side), "room %d,%d", room.x, room.y);
        }
    }
    finish(done, seen);
}
END_TEST

START_TEST(a_folded_strip_shows_every_cell_once) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(_i ? 7 : 2003, _i ? 2003 : 7, &grid, NULL));
    bmpway_map *map = map_of_grid(grid);
    layout plan;
    EXPECT_OK(plan_layout(map, 1, &(bmpway_picture_options){.legend = true}, &plan, NULL));
    ck_assert_uint_gt(plan.fold_count, 1);
    int32_t shown = 0;
    for (size_t i = 0; i < plan.fold_count; i++) {
        view part = plan.panels[0].views[i];
        ck_assert_int_eq(_i ? part.cells.top : part.cells.left, shown);
        shown = _i ? part.cells.bottom : part.cells.right;
        ck_assert(part.frame.right < plan.width && part.frame.bottom <= plan.legend.top);
        ck_assert(i == 0 || box_is_empty(box_overlap(part.frame, plan.panels[0].views[i - 1].frame)));
    }
    ck_assert_int_eq(shown, 2003);
    bmpway_map_destroy(map);
}
END_TEST

/* A gap of one cell, a diagonal pinch, and a way with room enough. */
START_TEST(a_comparison_rings_what_is_too_narrow) {
    const char *drawings[] = {"...#.../......./...#.../...#...", "..#####/...####/#....../##.....",
                              "......./......./......./......."};
    enter_workshop();
    bmpway_request request = request_for("0,0", "6,3");
    request.compare = true;
    request.rules.width = 2;
    job done = solve(map_of_grid(grid_from_drawing(drawings[_i])), request);
    drawing seen = drawing_of(done.answer, bare_options(30));
    ck_assert_int_eq(count_colour(seen, colour_of_ink(pen_ink(PEN_WARNING, FULL_COVER))) > 0, _i < 2);
    finish(done, seen);
}
END_TEST

START_TEST(contour_bands_take_turns) {
    heat_scale scale = {1000, 10};
    for (int distance = 0; distance <= 1000; distance++) {
        EXPECT(heat_ink(&scale, distance) % 2 == distance / 10 % 2, "distance %d", distance);
    }
}
END_TEST

/* The line comes at a slant to the end of a wall one cell thick, and bends round it. */
START_TEST(a_true_line_is_drawn_whole_and_on_its_own_side) {
    enter_workshop();
    dice die = dice_from(_i);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(200, 200, &grid, NULL));
    for (int32_t i = 0; i < 190; i++) {
        bmpway_grid_set_free(grid, _i % 2 ? (bmpway_point){i, 100} : (bmpway_point){100, i}, false, NULL);
    }
    bmpway_request request = request_for("", "");
    request.rules.moves = BMPWAY_MOVES_ANY;
    int32_t across = roll(&die, 5, 99);
    add_cell(&request.from, _i % 2 ? (bmpway_point){3, across} : (bmpway_point){across, 3});
    add_cell(&request.to, _i % 2 ? (bmpway_point){180, 150} : (bmpway_point){150, 180});
    job done = solve(map_of_grid(grid), request);
    enum { SCALE = 4 };
    drawing seen = drawing_of(done.answer, bare_options(SCALE));
    uint32_t colour = colour_of_ink(ROUTE_INK);
    const bmpway_vertex *line = bmpway_route_line(bmpway_answer_result(done.answer, 0)->path);
    for (int i = 10; i < 100; i++) {
        spot at = spot_of((bmpway_vertex){line[0].x + (line[1].x - line[0].x) * i / 100,
                                          line[0].y + (line[1].y - line[0].y) * i / 100},
                          SCALE);
        EXPECT(pixel_at(seen, (int32_t)at.x, (int32_t)at.y) == colour, "the line has a gap at %d%%", i);
    }
    for (int32_t along = 0; along < 170 * SCALE; along++) {
        EXPECT((_i % 2 ? pixel_at(seen, along, 101 * SCALE) : pixel_at(seen, 101 * SCALE, along)) != colour,
               "it shows behind the wall");
    }
    finish(done, seen);
}
END_TEST

SUITE({a_true_line_is_drawn_whole_and_on_its_own_side, 12}, {at_one_pixel_a_cell_the_picture_lies_over_the_map, 30},
      {nothing_is_painted_over_a_barrier, 60}, {a_route_is_drawn_through_each_of_its_cells, 24},
      {any_bands_make_the_same_picture, 40}, {a_line_in_a_large_picture_is_thick_and_keeps_to_its_side},
      {a_wall_stands_wherever_a_door_is_closed, 10}, {a_folded_strip_shows_every_cell_once, 2},
      {a_comparison_rings_what_is_too_narrow, 3}, {contour_bands_take_turns})
