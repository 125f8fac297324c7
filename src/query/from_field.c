/* An answer that shows a program's own field and routes. */
#include "base/fail.h"
#include "query/query.h"

#include <stdlib.h>

static bmpway_status check_on_map(const bmpway_map *map, bmpway_region cells, bmpway_error *error) {
    for (size_t i = 0; i < cells.count; i++) {
        if (!bmpway_grid_contains(map->grid, cells.cells[i])) {
            return FAIL(error, BMPWAY_OUTSIDE, "a base or a route lies outside the map");
        }
    }
    return BMPWAY_OK;
}

static bmpway_status add_bases(bmpway_answer *answer, bmpway_region bases, bmpway_error *error) {
    TRY(check_on_map(answer->map, bases, error));
    answer->base_places = calloc(bases.count + 1, sizeof *answer->base_places);
    if (!answer->base_places || !LIST_RESERVE(&answer->bases, bases.count)) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < bases.count; i++) {
        answer->bases.items[answer->bases.count++] = bases.cells[i];
        answer->base_places[i] = (int32_t)i;
    }
    return BMPWAY_OK;
}

static bmpway_status add_routes(bmpway_answer *answer, const bmpway_route *const *routes, bmpway_error *error) {
    answer_panel *panel = &answer->panels[STANDARD_PANEL];
    bmpway_rules rules = bmpway_field_rules(panel->field);
    for (size_t i = 0; i < answer->target_count; i++) {
        bmpway_region points = {bmpway_route_points(routes[i]), bmpway_route_count(routes[i])};
        TRY(check_on_map(answer->map, points, error));
        bmpway_result *result = &panel->results[i];
        *result = blank_result(i, &rules);
        result->found = true;
        result->from = points.cells[0];
        result->to = points.cells[points.count - 1];
        result->length = bmpway_route_length(routes[i]);
        result->metres = bmpway_route_walked(routes[i]) * answer->map->resolution;
        result->path = (bmpway_route *)routes[i];
    }
    return BMPWAY_OK;
}

static bmpway_status fill_answer(bmpway_answer *answer, const bmpway_field *field, bmpway_region bases,
                                 const bmpway_route *const *routes, size_t route_count, bmpway_error *error) {
    const bmpway_grid *own = bmpway_field_grid(field), *shown = answer->map->grid;
    if (bmpway_grid_width(own) != bmpway_grid_width(shown) || bmpway_grid_height(own) != bmpway_grid_height(shown) ||
        !bmpway_field_fit_row(field, 0) || !bases.count) {
        return FAIL(error, BMPWAY_INVALID,
                    "the field must be built, from at least one base, on a grid of the map's size");
    }
    answer->is_borrowed = true;
    answer->is_whole = bmpway_field_is_whole(field);
    TRY(answer_make_panels(answer, 1, route_count, error));
    answer->panels[STANDARD_PANEL].field = (bmpway_field *)field;
    TRY(add_bases(answer, bases, error));
    return add_routes(answer, routes, error);
}

bmpway_status bmpway_answer_from_field(const bmpway_map *map, const bmpway_field *field, bmpway_region bases,
                                       const bmpway_route *const *routes, size_t route_count, bmpway_answer **answer,
                                       bmpway_error *error) {
    TRY(bmpway_survey(map, answer, error));
    return answer_deliver(*answer, fill_answer(*answer, field, bases, routes, route_count, error), answer);
}
