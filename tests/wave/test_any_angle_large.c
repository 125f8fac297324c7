/* The any-angle field on maps too large for an oracle: what should make no difference to it makes none. */
#include "support/angles.h"
#include "support/maps.h"
#include "support/suite.h"
#include "wave/angle/state.h"

/* A long hall with a few posts: the front is thin, and its rays are nearly upright. */
static bmpway_grid *hall_grid(dice *die) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(roll(die, 3, 9), 30000, &grid, NULL));
    for (int posts = roll(die, 5, 200); posts > 0; posts--) {
        bmpway_grid_set_free(grid, some_free_cell(die, grid), false, NULL);
    }
    return grid;
}

enum { LARGE_KINDS = 8 };

/* Their wedges fill several batches, get far ahead or change halves. */
static bmpway_grid *large_grid(dice *die, int kind) {
    static const double barrier_shares[] = {0.25, 0.03, 0.002};
    switch (kind) {
    case 0:
        return maze_grid(die, 200, 0.1);
    case 1:
        return lattice_grid(die, 700, 90);
    case 2:
        return hall_grid(die);
    case 3:
        return polygon_grid(die, 300, 300, roll(die, 0, 1));
    case 4:
        return maze_grid(die, 300, 0);
    default:
        return scattered_grid(die, 400, barrier_shares[kind - 5]);
    }
}

static void expect_same_tree(const bmpway_field *field, const bmpway_field *other) {
    const path_tree *tree = tree_of(field);
    ck_assert_int_eq(other->reached_count, field->reached_count);
    for (int half = 0; half < 2; half++) {
        uint32_t first = tree->first_corner[half];
        uint32_t end = state_of(field)->halves[half].next_root;
        ck_assert_uint_eq(state_of(other)->halves[half].next_root, end);
        ck_assert(!memcmp(tree_of(other)->roots + first, tree->roots + first, (end - first) * sizeof(root)));
    }
    for (int32_t i = 0; i < cell_count(field->grid); i++) {
        EXPECT(!plane_get(&field->reached, cell_number(field->grid, i)) || tree_of(other)->owners[i] == tree->owners[i],
               "cell %d has another owner", i);
    }
}

START_TEST(every_instruction_set_gives_the_same_routes) {
    dice die = dice_from(_i);
    bmpway_grid *grid = large_grid(&die, _i % LARGE_KINDS);
    bmpway_point bases[MOST_BASES];
    bmpway_search search = any_angle_from(bases, some_bases(&die, grid, bases));
    bmpway_field *best = field_for(grid, &search);
    bmpway_field *other = field_for(grid, &search);
    for (other->level = VECTOR_PORTABLE; other->level < best->level; other->level++) {
        field_clear(other);
        EXPECT_OK(bmpway_field_build(other, &search, NULL));
        expect_same_tree(best, other);
    }
    bmpway_field_destroy(other);
    bmpway_field_destroy(best);
    bmpway_grid_destroy(grid);
}

/* The width is not always a whole number of words, so rows of different halves share cache lines. */
START_TEST(two_threads_give_the_same_routes_as_one) {
    dice die = dice_from(_i);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(256 + _i % 2 * roll(&die, 1, 63), 3 * BAND_ROWS + 20, &grid, NULL));
    for (int32_t posts = cell_count(grid) / (_i < 2 ? 5 : 30); posts > 0; posts--) {
        bmpway_grid_set_free(grid, some_free_cell(&die, grid), false, NULL);
    }
    bmpway_point bases[] = {some_free_cell(&die, grid), some_free_cell(&die, grid), some_free_cell(&die, grid)};
    bmpway_search search = any_angle_from(bases, COUNT_OF(bases));
    search.threads = 1;
    bmpway_field *alone = field_for(grid, &search);
    search.threads = 2;
    bmpway_field *shared = field_for(grid, &search);
    expect_same_tree(alone, shared);
    bmpway_field_destroy(shared);
    bmpway_field_destroy(alone);
    bmpway_grid_destroy(grid);
}

/* A greatest distance, however great, rules out going depth first. */
START_TEST(going_depth_first_gives_the_same_distances_as_rounds) {
    dice die = dice_from(_i);
    bmpway_grid *grid =
        _i % 4 ? polygon_grid(&die, roll(&die, 50, 300), roll(&die, 50, 300), _i % 4 == 1) : maze_grid(&die, 300, 0);
    bmpway_point base = some_free_cell(&die, grid);
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *deep = field_for(grid, &search);
    ck_assert_msg(_i % 4 == 1 || !state_of(deep)->started.words, "it gave up on a simple polygon");
    search.rules.max_distance = 1e9;
    bmpway_field *by_rounds = field_for(grid, &search);
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        EXPECT(is_near(bmpway_field_distance(deep, cell), bmpway_field_distance(by_rounds, cell)),
               "the fields differ at %d,%d", cell.x, cell.y);
    }
    bmpway_field_destroy(by_rounds);
    bmpway_field_destroy(deep);
    bmpway_grid_destroy(grid);
}

/* The wave goes by rows, so over the transposed map it casts quite other wedges. */
START_TEST(transposing_the_map_transposes_the_field) {
    dice die = dice_from(_i);
    bmpway_grid *grid = large_grid(&die, _i % LARGE_KINDS);
    bmpway_grid *turned = NULL;
    EXPECT_OK(bmpway_grid_create(bmpway_grid_height(grid), bmpway_grid_width(grid), &turned, NULL));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        bmpway_grid_set_free(turned, (bmpway_point){cell.y, cell.x}, bmpway_grid_is_free(grid, cell), NULL);
    }
    bmpway_point bases[MOST_BASES];
    bmpway_search search = any_angle_from(bases, some_bases(&die, grid, bases));
    bmpway_field *fields[2] = {field_for(grid, &search)};
    for (size_t i = 0; i < search.base_count; i++) {
        bases[i] = (bmpway_point){bases[i].y, bases[i].x};
    }
    fields[1] = field_for(turned, &search);
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        EXPECT(is_near(bmpway_field_distance(fields[0], cell),
                       bmpway_field_distance(fields[1], (bmpway_point){cell.y, cell.x})),
               "the fields differ at %d,%d", cell.x, cell.y);
    }
    bmpway_field_destroy(fields[0]);
    bmpway_field_destroy(fields[1]);
    bmpway_grid_destroy(turned);
    bmpway_grid_destroy(grid);
}

SUITE({every_instruction_set_gives_the_same_routes, 16}, {two_threads_give_the_same_routes_as_one, 4},
      {going_depth_first_gives_the_same_distances_as_rounds, 16}, {transposing_the_map_transposes_the_field, 24})
