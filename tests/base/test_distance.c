/* The distance transform, gaps and line of sight, against their definitions. */
#include "base/distance.h"
#include "base/gaps.h"
#include "base/runs.h"
#include "base/sight.h"
#include "support/random.h"
#include "support/suite.h"

/* Free cells, with barriers in boxes of up to a few cells a side. */
static plane random_floor(dice *die, int32_t widest, int32_t tallest) {
    plane cells = {0};
    ck_assert(plane_make(&cells, roll(die, 1, widest), roll(die, 1, tallest)));
    plane_invert(&cells);
    int32_t side = roll(die, 1, 4);
    for (int32_t i = roll(die, 0, cells.width * cells.height / (side * roll(die, 3, 40))); i > 0; i--) {
        int32_t x = roll(die, 0, cells.width - 1);
        int32_t y = roll(die, 0, cells.height - 1);
        plane_fill(&cells, (box){x, y, x + roll(die, 1, side), y + roll(die, 1, side)}, false);
    }
    return cells;
}

/* In half cells, from a point to the nearest barrier whose square reaches `half_side` from its centre. */
static int64_t squared_room(const plane *cells, int32_t rim, int32_t half_side, int32_t half_x, int32_t half_y) {
    int64_t least = NO_BARRIER;
    for (int32_t y = -rim; y < cells->height + rim; y++) {
        for (int32_t x = -rim; x < cells->width + rim; x++) {
            int64_t square = squared_length(MAX(abs(2 * x + 1 - half_x) - half_side, 0),
                                            MAX(abs(2 * y + 1 - half_y) - half_side, 0));
            least = plane_get(cells, (bmpway_point){x, y}) ? least : MIN(least, square);
        }
    }
    return least;
}

START_TEST(each_distance_is_to_the_nearest_barrier) {
    dice die = dice_from(_i);
    plane cells = random_floor(&die, 140, 14);
    distance_map map = {0};
    ck_assert(distance_map_make(&map, &cells, _i % 2));
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        bmpway_point cell = {i % cells.width, i / cells.width};
        int64_t want = squared_room(&cells, _i % 2, 0, 2 * cell.x + 1, 2 * cell.y + 1) / 4;
        EXPECT(squared_distance_at(&map, cell) == MIN(want, UINT32_MAX), "at %d,%d", cell.x, cell.y);
    }
    block_release(&map.memory);
    plane_release(&cells);
}
END_TEST

START_TEST(distances_within_the_reach_are_exact_and_the_rest_are_beyond_it) {
    dice die = dice_from(_i);
    plane cells = random_floor(&die, 200, 60);
    for (int i = 0; i < 3; i++) {
        plane_fill(&cells, box_grown(cell_box((bmpway_point){roll(&die, 0, 200), roll(&die, 0, 60)}), 25), true);
    }
    double reach = _i * 0.6;
    distance_map map = {0};
    distance_sweep sweep = {0};
    ck_assert(distance_map_make(&map, &cells, _i % 2) && distance_sweep_start(&sweep, &cells, _i % 2, reach));
    for (int32_t y = 0; y < cells.height; y++) {
        distance_sweep_next(&sweep);
        for (int32_t x = 0; x < cells.width; x++) {
            int64_t want = squared_distance_at(&map, (bmpway_point){x, y});
            EXPECT(want <= reach * reach ? sweep.squares[x] == want : sweep.squares[x] > reach * reach, "%d,%d", x, y);
        }
    }
    distance_sweep_release(&sweep);
    block_release(&map.memory);
    plane_release(&cells);
}
END_TEST

static int32_t gap_middle(int32_t a, int32_t b) {
    return a + b + 1;
}

START_TEST(a_gap_is_a_free_chain_between_barriers_and_a_disc_is_free) {
    dice die = dice_from(_i);
    plane cells = random_floor(&die, 70, 24);
    gap_survey survey = {0};
    ck_assert(gaps_find(&survey, &cells));
    for (size_t i = 0; i < survey.gaps.count; i++) {
        const floor_gap *found = &survey.gaps.items[i];
        int32_t across = MAX(abs(found->a.x - found->b.x) - 1, 0);
        int32_t down = MAX(abs(found->a.y - found->b.y) - 1, 0);
        EXPECT(!plane_get(&cells, found->a) && !plane_get(&cells, found->b), "an end is free");
        EXPECT(found->squared_width == squared_length(across, down), "the width is wrong");
        int64_t room =
            squared_room(&cells, 1, 1, gap_middle(found->a.x, found->b.x), gap_middle(found->a.y, found->b.y));
        EXPECT(!across || !down || room + 1 >= found->squared_width, "a barrier is in the gap's disc");
        bmpway_point last = found->a;
        for (int32_t step = 1, steps = gap_last_step(found); step <= steps; step++) {
            bmpway_point cell = step < steps ? gap_cell(found, step) : found->b;
            EXPECT(plane_get(&cells, cell) == (step < steps), "the chain meets a barrier");
            EXPECT(abs(cell.x - last.x) <= 1 && abs(cell.y - last.y) <= 1, "the chain is broken");
            last = cell;
        }
    }
    int64_t greatest = 0;
    for (size_t i = 0; i < survey.discs.count; i++) {
        greatest = MAX(greatest, survey.discs.items[i].squared_diameter);
    }
    int64_t want = 0;
    for (int32_t i = 0; i < 4 * cells.width * cells.height; i++) {
        want = MAX(want, squared_room(&cells, 1, 1, i % (2 * cells.width), i / (2 * cells.width)));
    }
    ck_assert_int_eq(greatest, want);
    gaps_release(&survey);
    plane_release(&cells);
}
END_TEST

/* Whether the closed square of `cell` meets the segment. */
static bool touches(bmpway_point from, bmpway_point to, bmpway_point cell) {
    int32_t dx = to.x - from.x;
    int32_t dy = to.y - from.y;
    return box_holds(box_union(cell_box(from), cell_box(to)), cell_box(cell)) &&
           2 * abs(dx * (cell.y - from.y) - dy * (cell.x - from.x)) <= abs(dx) + abs(dy);
}

START_TEST(sight_is_blocked_by_any_barrier_that_it_touches) {
    dice die = dice_from(_i);
    plane cells = random_floor(&die, 12, 12);
    for (int trial = 0; trial < 100; trial++) {
        bmpway_point from = {roll(&die, 0, cells.width - 1), roll(&die, 0, cells.height - 1)};
        bmpway_point to = {roll(&die, 0, cells.width - 1), roll(&die, 0, cells.height - 1)};
        bool want = true;
        for (int32_t i = 0; i < cells.width * cells.height; i++) {
            bmpway_point cell = {i % cells.width, i / cells.width};
            want &= plane_get(&cells, cell) || is_same_cell(cell, from) || !touches(from, to, cell);
        }
        EXPECT(plane_in_sight(&cells, false, from, to) == want, "%d,%d to %d,%d", from.x, from.y, to.x, to.y);
    }
    plane_release(&cells);
}
END_TEST

SUITE({each_distance_is_to_the_nearest_barrier, 40},
      {distances_within_the_reach_are_exact_and_the_rest_are_beyond_it, 40},
      {a_gap_is_a_free_chain_between_barriers_and_a_disc_is_free, 60},
      {sight_is_blocked_by_any_barrier_that_it_touches, 20})
