/* A finder's batches against whole fields. */
#include "support/buildings.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/suite.h"

#include <math.h>

enum { BASES = 6, BATCH = 900 };

static void measure_batch(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_batch *batch,
                          double *lengths) {
    bmpway_finder *finder = NULL;
    EXPECT_OK(bmpway_finder_create(grid, rules, &finder, NULL));
    EXPECT_OK(bmpway_finder_measure(finder, batch, lengths, NULL));
    bmpway_finder_destroy(finder);
}

/* Some targets are barriers. */
START_TEST(a_batch_has_the_fields_lengths_on_any_number_of_threads) {
    dice die = dice_from(_i);
    bmpway_grid *grid =
        _i % 2 ? town_grid(&die, 120, roll(&die, 1, 40)) : scattered_grid(&die, 70, roll_share(&die) * 0.4);
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = (int32_t[]){4, 8, BMPWAY_MOVES_ANY}[_i % 3];
    rules.max_distance = _i % 7 ? INFINITY : roll(&die, 0, 60) + 0.01;
    rules.cut_corners = _i % 15 == 1;
    static bmpway_point ends[2 * BATCH];
    bmpway_batch batch = {.ends = ends, .count = (size_t)roll(&die, BASES, BATCH), .threads = 1};
    for (size_t i = 0; i < batch.count; i++) {
        ends[2 * i] = i < BASES ? some_free_cell(&die, grid) : ends[2 * (i % BASES)];
        ends[2 * i + 1] = i % 50 ? some_free_cell(&die, grid) : (bmpway_point){0, 0};
    }
    static double alone[BATCH];
    static double together[BATCH];
    measure_batch(grid, &rules, &batch, alone);
    batch.threads = roll(&die, 2, 4);
    measure_batch(grid, &rules, &batch, together);
    for (size_t base = 0; base < BASES; base++) {
        bmpway_field *field = built_field(grid, &rules, ends[2 * base]);
        for (size_t i = base; i < batch.count; i += BASES) {
            EXPECT(nearly_equal(alone[i], bmpway_field_distance(field, ends[2 * i + 1])), "query %zu is wrong", i);
            EXPECT(alone[i] == together[i], "threads change query %zu", i);
        }
        bmpway_field_destroy(field);
    }
    bmpway_grid_destroy(grid);
}
END_TEST

static bool stop_halfway(double done, void *user) {
    *(double *)user = done;
    return done < 0.5;
}

START_TEST(a_batch_can_be_cancelled) {
    bmpway_grid *grid = grid_from_drawing(".#./...");
    bmpway_rules rules = bmpway_default_rules();
    bmpway_finder *finder = NULL;
    static bmpway_point ends[2 * BATCH];
    static double lengths[BATCH];
    double done = 0;
    bmpway_batch batch = {ends, BATCH, {stop_halfway, &done}, 1};
    EXPECT_OK(bmpway_finder_create(grid, &rules, &finder, NULL));
    ck_assert_int_eq(bmpway_finder_measure(finder, &batch, lengths, NULL), BMPWAY_CANCELLED);
    ck_assert(done >= 0.5 && done < 0.6);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_batch_has_the_fields_lengths_on_any_number_of_threads, 45}, {a_batch_can_be_cancelled})
