/* The two-cell-wide rule, written with the hooks alone, against the library's own on the sample labyrinth. */
#include "support/maps.h"
#include "support/suite.h"

#include <bmpway/io.h>
#include <math.h>

static bool square_covers(bmpway_point corner, bmpway_point cell) {
    return (unsigned)(cell.x - corner.x) < 2 && (unsigned)(cell.y - corner.y) < 2;
}

/* A bit for each free square that covers both cells; they are numbered round `cell`, so opposites differ by 2. */
static unsigned squares_over(const bmpway_grid *grid, bmpway_point cell, bmpway_point other) {
    unsigned squares = 0;
    for (int i = 0; i < 4; i++) {
        bmpway_point corner = {cell.x - (i == 1 || i == 2), cell.y - i / 2};
        bool is_free = square_covers(corner, other);
        for (int k = 0; k < 4; k++) {
            is_free &= bmpway_grid_is_free(grid, (bmpway_point){corner.x + k % 2, corner.y + k / 2});
        }
        squares |= (unsigned)is_free << i;
    }
    return squares;
}

/* Keeps the squares that the walker can hold on the visited cell: in a pinch, just the one that it came with. */
static bool take_up_square(bmpway_field *field, const bmpway_step *step, void *held) {
    unsigned all = squares_over(bmpway_field_grid(field), step->cell, step->cell);
    bool is_pinch = all == 5 || all == 10;
    *(unsigned *)held = is_pinch ? squares_over(bmpway_field_grid(field), step->cell, step->parent) : all;
    return true;
}

static bmpway_verdict carry_square(bmpway_field *field, const bmpway_step *step, void *held) {
    unsigned squares = squares_over(bmpway_field_grid(field), step->parent, step->cell);
    return squares & *(unsigned *)held ? BMPWAY_ALLOW : BMPWAY_REFUSE;
}

START_TEST(hooks_agree_with_width_two) {
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_map *map = NULL;
    EXPECT_OK(bmpway_map_load("samples/labirint.png", &options, &map, NULL));
    const bmpway_grid *grid = bmpway_map_grid(map);
    bmpway_point start = {0, 0};
    bmpway_point goal = {29, 29};
    unsigned held = 0;
    bmpway_search search = {bmpway_default_rules(), &start, 1, .hooks = {take_up_square, carry_square, &held}};
    bmpway_field *wide = built_field(grid, &(bmpway_rules){4, 2, 0, INFINITY}, start);
    bmpway_field *hooked = built_field(grid, &search.rules, start);
    double standard = bmpway_field_distance(hooked, goal);

    EXPECT_OK(bmpway_field_build(hooked, &search, NULL));
    for (int32_t i = 0; i < 30 * 30; i++) {
        bmpway_point cell = {i % 30, i / 30};
        EXPECT(bmpway_field_distance(hooked, cell) == bmpway_field_distance(wide, cell), "cell %d differs", i);
    }
    ck_assert(standard < bmpway_field_distance(hooked, goal) && bmpway_field_distance(hooked, goal) < INFINITY);
    bmpway_field_destroy(hooked);
    bmpway_field_destroy(wide);
    bmpway_map_destroy(map);
}
END_TEST

SUITE({hooks_agree_with_width_two})
