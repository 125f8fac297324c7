/* A finder answers each query with a wave that stops at the target. */
#include "base/fail.h"
#include "grid/lattice.h"

#include <math.h>
#include <stdlib.h>

struct bmpway_finder {
    const bmpway_grid *grid;
    bmpway_rules rules;
    bmpway_field *field;
};

bmpway_status bmpway_finder_create(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_finder **finder,
                                   bmpway_error *error) {
    *finder = NULL;
    TRY(check_rules(grid, rules, error));
    bmpway_finder *made = calloc(1, sizeof *made);
    if (!made || bmpway_field_create(grid, &made->field, NULL) != BMPWAY_OK) {
        free(made);
        return FAIL_NO_MEMORY(error);
    }
    made->grid = grid;
    made->rules = *rules;
    *finder = made;
    return BMPWAY_OK;
}

void bmpway_finder_destroy(bmpway_finder *finder) {
    if (finder) {
        bmpway_field_destroy(finder->field);
        free(finder);
    }
}

bmpway_status bmpway_finder_find(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                 bmpway_route **route, bmpway_error *error) {
    double unwanted = 0;
    length = length ? length : &unwanted;
    *length = INFINITY;
    if (route) {
        *route = NULL;
    }
    TRY(grid_check_free(finder->grid, from, error));
    TRY(grid_check_free(finder->grid, to, error));
    bmpway_region target = {&to, 1};
    bmpway_search search = {
        .rules = finder->rules, .bases = &from, .base_count = 1, .targets = &target, .target_count = 1};
    TRY(bmpway_field_build(finder->field, &search, error));
    *length = bmpway_field_distance(finder->field, to);
    if (*length == INFINITY) {
        return FAIL(error, BMPWAY_NO_ROUTE, "there is no route from %d,%d to %d,%d", from.x, from.y, to.x, to.y);
    }
    return route ? bmpway_route_trace(finder->field, to, route, error) : BMPWAY_OK;
}
