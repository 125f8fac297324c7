/* A grid's cells, doors and costs. */
#include "base/memory.h"
#include "grid/grid.h"
#include "support/maps.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

START_TEST(a_size_past_the_limits_is_refused) {
    static const struct {
        int32_t width, height;
        bmpway_status status;
    } sizes[] = {
        {BMPWAY_MAX_SIDE + 1, 1, BMPWAY_LIMIT}, {65536, 32769, BMPWAY_LIMIT}, {INT32_MAX, INT32_MAX, BMPWAY_LIMIT}};
    bmpway_grid *grid = NULL;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        ck_assert_int_eq(bmpway_grid_create(sizes[i].width, sizes[i].height, &grid, NULL), sizes[i].status);
    }
    ck_assert_int_ne(bmpway_grid_create(0, 5, &grid, NULL), BMPWAY_OK);
    ck_assert_int_ne(bmpway_grid_create(5, -1, &grid, NULL), BMPWAY_OK);
    ck_assert_ptr_null(grid);
}
END_TEST

START_TEST(bytes_cells_and_rows_agree) {
    enum { STRIDE = 140, HEIGHT = 3 };
    dice die = dice_from(_i);
    uint8_t bytes[HEIGHT][STRIDE];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i / STRIDE][i % STRIDE] = roll(&die, 0, 1) ? roll(&die, 1, 255) : 0;
    }
    int32_t width = 60 + 4 * _i;
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_from_bytes(width, HEIGHT, bytes[0], STRIDE, &grid, NULL));
    memset(bytes[1], 1, STRIDE);
    EXPECT_OK(bmpway_grid_set_row(grid, 1, (uint64_t[]){UINT64_MAX, UINT64_MAX, UINT64_MAX}, NULL));
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < (int32_t)BMPWAY_ROW_WORDS(width) * 64; x++) {
            bool is_free = x < width && bytes[y][x];
            EXPECT(bmpway_grid_is_free(grid, (bmpway_point){x, y}) == is_free, "cell %d,%d", x, y);
            EXPECT((bmpway_grid_row(grid, y)[x / 64] >> x % 64 & 1) == is_free, "bit %d,%d", x, y);
        }
    }
    ck_assert_ptr_null(bmpway_grid_row(grid, HEIGHT));
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_door_is_shared_with_the_cell_beyond_and_copied) {
    bmpway_grid *grid = grid_from_drawing(".../.../...");
    bmpway_point middle = {1, 1};
    bmpway_grid *copy = NULL;
    EXPECT_OK(bmpway_grid_set_door(grid, middle, _i, false, NULL));
    EXPECT_OK(bmpway_grid_copy(grid, &copy, NULL));
    EXPECT_OK(bmpway_grid_set_door(grid, bmpway_neighbour(middle, _i), _i ^ 2, true, NULL));
    for (int side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        ck_assert(bmpway_grid_door_is_open(grid, middle, side));
        ck_assert_int_eq(bmpway_grid_door_is_open(copy, bmpway_neighbour(middle, side), side ^ 2), side != _i);
    }
    ck_assert_int_eq(bmpway_grid_set_door(grid, middle, BMPWAY_SOUTH_EAST, false, NULL), BMPWAY_INVALID);
    bmpway_grid_destroy(copy);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_bad_cost_is_refused_and_changes_nothing) {
    const float bad[] = {-1, INFINITY, NAN};
    bmpway_grid *grid = grid_from_drawing("...");
    bmpway_point cells[] = {{0, 0}, {1, 0}, {2, 0}};
    bmpway_error error;
    EXPECT_OK(bmpway_grid_set_costs(grid, (float[]){2, 5, 0}, NULL));
    ck_assert_int_eq(bmpway_grid_set_costs(grid, (float[]){0, 9, bad[_i]}, &error), BMPWAY_INVALID);
    ck_assert_ptr_nonnull(strstr(error.message, "2,0"));
    ck_assert_int_eq(bmpway_grid_set_cost(grid, cells[1], bad[_i], NULL), BMPWAY_INVALID);
    ck_assert(bmpway_grid_is_free(grid, cells[0]) && !bmpway_grid_is_free(grid, cells[2]));
    ck_assert(bmpway_grid_step_length(grid, cells[0], cells[1]) == 3.5);
    ck_assert(bmpway_grid_step_length(grid, cells[0], cells[2]) == INFINITY);
    EXPECT_OK(bmpway_grid_set_cost_row(grid, 0, (float[]){1, 2, 3}, NULL));
    ck_assert_int_eq(bmpway_grid_set_cost_row(grid, 0, (float[]){7, 7, bad[_i]}, NULL), BMPWAY_INVALID);
    ck_assert(bmpway_grid_step_length(grid, cells[0], cells[1]) == 1.5);
    EXPECT_OK(bmpway_grid_set_costs(grid, NULL, NULL));
    ck_assert(bmpway_grid_step_length(grid, cells[0], cells[1]) == 1);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_cost_of_0_is_a_barrier_only_while_it_lasts) {
    bmpway_grid *drawn = grid_from_drawing(".#...");
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_set_costs(drawn, (float[]){0, 0, 0, 0, 2}, NULL));
    EXPECT_OK(bmpway_grid_copy(drawn, &grid, NULL));
    ck_assert(*bmpway_grid_row(grid, 0) == 0x10 && bmpway_grid_cost(grid, (bmpway_point){0, 0}) == 0);
    EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){2, 0}, false, NULL));
    EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){3, 0}, true, NULL));
    float costs[5];
    bmpway_grid_cost_row(grid, 0, costs);
    for (int x = 0; x < 5; x++) {
        ck_assert_float_eq(costs[x], ((float[]){0, 0, 0, 1, 2})[x]);
    }
    EXPECT_OK(bmpway_grid_set_costs(grid, _i ? NULL : (float[]){3, 3, 3, 3, 3}, NULL));
    ck_assert(*bmpway_grid_row(grid, 0) == 0x19 && bmpway_grid_has_costs(grid) == !_i);
    bmpway_grid_destroy(grid);
    bmpway_grid_destroy(drawn);
}
END_TEST

START_TEST(an_extreme_cost_leaves_no_trace_once_it_is_replaced) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 200, 0);
    bmpway_point cell = some_free_cell(&die, grid);
    EXPECT_OK(bmpway_grid_set_cost(grid, cell, _i % 2 ? 3e38F : 1e-30F, NULL));
    ck_assert(grid->costs.least == (_i % 2 ? 1 : 1e-30F) && (grid->costs.sum > 1e38) == _i % 2);
    EXPECT_OK(bmpway_grid_set_cost(grid, cell, 1, NULL));
    ck_assert(grid->costs.least == 1 && grid->costs.sum == bmpway_grid_width(grid) * bmpway_grid_height(grid));
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(the_nearest_free_cell_is_found_from_on_and_off_the_map) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 200, _i % 2 ? 0.999 : 0.9);
    bmpway_point from = {roll(&die, -50, 250), roll(&die, -50, 250)};
    if (_i % 10 == 0) {
        from = (bmpway_point){INT32_MIN, INT32_MAX};
    }
    bmpway_point want = {0, 0};
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0, width = bmpway_grid_width(grid); i < width * bmpway_grid_height(grid); i++) {
        bmpway_point cell = {i % width, i / width};
        int64_t dx = (int64_t)cell.x - from.x;
        int64_t dy = (int64_t)cell.y - from.y;
        uint64_t gap = (uint64_t)(dx * dx) + (uint64_t)(dy * dy);
        if (bmpway_grid_is_free(grid, cell) && gap < least) {
            least = gap;
            want = cell;
        }
    }
    bmpway_point got;
    ck_assert(bmpway_grid_nearest_free(grid, from, &got));
    ck_assert(got.x == want.x && got.y == want.y);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_size_past_the_limits_is_refused}, {bytes_cells_and_rows_agree, 20},
      {a_door_is_shared_with_the_cell_beyond_and_copied, 4}, {a_bad_cost_is_refused_and_changes_nothing, 3},
      {a_cost_of_0_is_a_barrier_only_while_it_lasts, 2}, {an_extreme_cost_leaves_no_trace_once_it_is_replaced, 20},
      {the_nearest_free_cell_is_found_from_on_and_off_the_map, 60})
