/* The grid that an answer's waves run on: the map's, less the part of the outside that its ends do not need. A wave
 * that starts in the water of a Moving AI map runs on that alone. */
#include "base/fail.h"
#include "map/place.h"
#include "query/outside.h"
#include "query/query.h"

#include <stdlib.h>
#include <string.h>

/* The rules that the margin must have room for. No walker who passes an opening is wider than the opening is. */
static bmpway_rules roomiest_rules(const query *work) {
    bmpway_rules rules = work->request->rules;
    rules.width = MAX(rules.width, (int32_t)ceil(fmin(rules.true_width, BMPWAY_MAX_SIDE)));
    for (size_t i = 0; work->request->widest && i < bmpway_map_opening_count(work->map); i++) {
        rules.width = MAX(rules.width, box_extent(region_box(bmpway_map_opening(work->map, i))));
    }
    return rules;
}

/* Water of cost 0 stays a barrier, though freeing it would give it a cost. */
static void copy_water_row(const bmpway_map *map, int32_t y, uint64_t *row) {
    memcpy(row, plane_row(&map->water, y), map->water.stride * sizeof *row);
    for (int32_t x = 0; bmpway_grid_has_costs(map->grid) && x < map->water.width; x++) {
        if (bmpway_grid_cost(map->grid, (bmpway_point){x, y}) == 0) {
            row_fill(row, x, x + 1, false);
        }
    }
}

/* The grid of an earlier request is brought up to date, so that the fields on it see only what has changed. */
static bmpway_status make_closed_grid(bmpway_answer *answer, const plane *water, bmpway_error *error) {
    const bmpway_grid *open = answer->map->grid;
    const plane *closed = water ? water : &answer->closed;
    if (bmpway_grid_has_costs(answer->map->grid) && answer->closed_grid) {
        answer_drop_fields(answer);
        bmpway_grid_destroy(answer->closed_grid);
        answer->closed_grid = NULL;
    }
    TRY(answer->closed_grid ? BMPWAY_OK : bmpway_grid_copy(open, &answer->closed_grid, error));
    uint64_t *row = malloc(closed->stride * sizeof *row);
    if (!row) {
        return FAIL_NO_MEMORY(error);
    }
    bmpway_status status = BMPWAY_OK;
    for (int32_t y = 0; y < closed->height && status == BMPWAY_OK; y++) {
        if (water) {
            copy_water_row(answer->map, y, row);
        } else {
            const uint64_t *free_cells = bmpway_grid_row(open, y);
            for (size_t i = 0; i < closed->stride; i++) {
                row[i] = free_cells[i] & ~plane_row(closed, y)[i];
            }
        }
        status = bmpway_grid_set_row(answer->closed_grid, y, row, error);
    }
    free(row);
    return status;
}

bmpway_status make_water_grid(bmpway_answer *answer, bmpway_error *error) {
    return make_closed_grid(answer, &answer->map->water, error);
}

bmpway_status choose_terrain(query *work, bmpway_error *error) {
    const bmpway_places *from = &work->request->from;
    bmpway_point cell;
    bool is_afloat = from->count && is_point(from->items) &&
                     cell_of_point(work->map, from->items, "start", &cell, NULL) == BMPWAY_OK &&
                     plane_get(&work->map->water, cell);
    TRY(is_afloat ? make_water_grid(work->answer, error) : BMPWAY_OK);
    work->terrain = is_afloat ? work->answer->closed_grid : work->map->grid;
    return BMPWAY_OK;
}

bool is_other_terrain(const query *work, bmpway_point cell) {
    return work->terrain == work->map->grid ? plane_get(&work->map->water, cell)
                                            : bmpway_grid_is_free(work->map->grid, cell);
}

bmpway_status prepare_floor(query *work, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    bmpway_rules rules = roomiest_rules(work);
    TRY(close_outside(work->map, work->starts, work->start_count + work->target_count, &rules, &answer->closed, error));
    if (answer->closed.words) {
        TRY(make_closed_grid(answer, NULL, error));
        notes_about(&answer->notes, BMPWAY_SETTING_OUTSIDE_ALLOW, "routes may not go round the outside of the %s",
                    work->map->is_plan ? "building" : "maze");
    }
    work->floor = answer->closed.words ? answer->closed_grid : work->terrain;
    return BMPWAY_OK;
}
