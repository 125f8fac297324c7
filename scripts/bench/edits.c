/* Builds after small edits. Only the builds are timed. */
#include "jobs.h"

/* Shuts or opens the cells of a square of 5x5 that are free in `original`. */
static void set_square(const bmpway_grid *original, bmpway_point middle, bool is_free) {
    for (int32_t i = 0; i < 25; i++) {
        bmpway_point cell = {middle.x + i % 5 - 2, middle.y + i / 5 - 2};
        if (bmpway_grid_is_free(original, cell) && !is_same_cell(cell, first_base)) {
            check(bmpway_grid_set_free(given.grid, cell, is_free, &given.error));
        }
    }
}

typedef struct {
    double mean, worst;
} build_seconds;

/* Shuts a square at each query's target and opens it again, with a build after each edit. A short wave goes from the
 * query's start as far as 20 steps would. */
static build_seconds time_edits(bool is_short) {
    bmpway_grid *original = NULL;
    check(bmpway_grid_copy(given.grid, &original, &given.error));
    build_seconds seconds = {0, 0};
    for (int i = 0; i < 2 * given.query_count; i++) {
        bmpway_point start = start_of(i / 2);
        bmpway_search search = given.search;
        set_square(original, target_of(i / 2), i % 2);
        if (is_short) {
            search.bases = bmpway_grid_is_free(given.grid, start) ? &start : &first_base;
            search.rules.max_distance = 20 * bmpway_grid_cost(given.grid, start);
        }
        double began = seconds_now();
        check(bmpway_field_build(given.field, &search, &given.error));
        double taken = seconds_now() - began;
        seconds = (build_seconds){seconds.mean + taken / (2 * given.query_count), MAX(seconds.worst, taken)};
    }
    bmpway_grid_destroy(original);
    return seconds;
}

bool report_edits(const char *name) {
    bool is_short = strcmp(name, "short-wave") == 0;
    bool is_worst = strcmp(name, "worst-repair") == 0;
    if (!is_short && !is_worst && strcmp(name, "repair") != 0) {
        return false;
    }
    prepare_field();
    build_seconds seconds = time_edits(is_short);
    report((timing){is_worst ? seconds.worst : seconds.mean, 0});
    return true;
}
