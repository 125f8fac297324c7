/* The greatest width that reaches each target. One pass over the map finds it (grid/widths.h), unless hooks or a
 * greatest distance could end a route. Then that is only a bound, below which waves bisect: a route for one width
 * serves every lesser one.
 *
 * A "size" is a width in whole numbers: the side of a square, or at any angle the square of the true width. */
#include "base/fail.h"
#include "grid/rules.h"
#include "grid/widths.h"
#include "wave/field.h"

#include <stdlib.h>

static double width_of(int32_t size, const bmpway_rules *rules) {
    return rules->moves == BMPWAY_MOVES_ANY ? sqrt(size) : size;
}

static bmpway_search search_at(bmpway_search search, double width) {
    search.rules.width = (int32_t)width;
    search.rules.true_width = search.rules.moves == BMPWAY_MOVES_ANY ? width : 0;
    return search;
}

/* A wave that goes nowhere checks the search and prepares the floor. */
static bmpway_status prepare(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    bmpway_search trial = search_at(*search, 2);
    TRY(check_rules(field->grid, &trial.rules, error));
    trial = search_at(*search, 1);
    trial.hooks = (bmpway_hooks){0};
    trial.rules.max_distance = 0;
    trial.threads = 1;
    return bmpway_field_build(field, &trial, error);
}

static bool find_sizes(bmpway_field *field, const bmpway_search *search, int32_t *sizes) {
    open_floor *floor = &field->graph.floor;
    width_question question = {floor->body, {search->bases, search->base_count}, search->targets, search->target_count};
    if (search->rules.moves != BMPWAY_MOVES_ANY) {
        return greatest_sides(&question, sizes);
    }
    return floor_survey(floor) && greatest_squared_widths(&question, &floor->survey, sizes);
}

static bool reaches(const bmpway_field *field, bmpway_region target) {
    bool is_reached = false;
    for (size_t i = 0; i < target.count; i++) {
        is_reached |= plane_get(&field->reached, target.cells[i]);
    }
    return is_reached;
}

/* Lowers each of `sizes` until it has a route. Each wave narrows the range of every target that it can. */
static bmpway_status bisect(bmpway_field *field, const bmpway_search *search, int32_t *sizes, int32_t *known,
                            bmpway_error *error) {
    for (size_t i = 0; i < search->target_count; i++) {
        known[i] = 1;
    }
    for (size_t next = 0; next < search->target_count; next++) {
        while (known[next] < sizes[next]) {
            int32_t size = sizes[next] - (sizes[next] - known[next]) / 2;
            bmpway_search trial = search_at(*search, width_of(size, &search->rules));
            TRY(bmpway_field_build(field, &trial, error));
            for (size_t i = next; i < search->target_count; i++) {
                if (known[i] < size && size <= sizes[i]) {
                    bool is_reached = reaches(field, search->targets[i]);
                    known[i] = is_reached ? size : known[i];
                    sizes[i] = is_reached ? sizes[i] : size - 1;
                }
            }
        }
    }
    return BMPWAY_OK;
}

/* `sizes` has room for two for each target. */
static bmpway_status find_widths(bmpway_field *field, const bmpway_search *search, int32_t *sizes, double *widths,
                                 bmpway_error *error) {
    if (!sizes || !find_sizes(field, search, sizes)) {
        return FAIL_NO_MEMORY(error);
    }
    if (search->hooks.before_visit || search->hooks.before_queue || field->always_excluded.count ||
        search->rules.max_distance < INFINITY) {
        TRY(bisect(field, search, sizes, sizes + search->target_count, error));
    }
    for (size_t i = 0; i < search->target_count; i++) {
        widths[i] = width_of(sizes[i], &search->rules);
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_field_widest(bmpway_field *field, const bmpway_search *search, double *widths,
                                  bmpway_error *error) {
    TRY(prepare(field, search, error));
    int32_t *sizes = calloc(search->target_count + 1, 2 * sizeof *sizes);
    bmpway_status status = find_widths(field, search, sizes, widths, error);
    free(sizes);
    field_clear(field);
    return status;
}

bmpway_status bmpway_field_build_widest(bmpway_field *field, const bmpway_search *search, bmpway_region target,
                                        bmpway_error *error) {
    bmpway_search to_target = *search;
    to_target.targets = &target;
    to_target.target_count = 1;
    double width = 1;
    TRY(bmpway_field_widest(field, &to_target, &width, error));
    bmpway_search chosen = search_at(*search, width);
    return bmpway_field_build(field, &chosen, error);
}
