/* The grid that an answer's waves run on: the map's, less the part of the outside that its ends do not need. */
#include "base/fail.h"
#include "query/outside.h"
#include "query/query.h"

#include <stdlib.h>

/* The rules that the margin must have room for. No walker who passes an opening is wider than the opening is. */
static bmpway_rules roomiest_rules(const query *work) {
    bmpway_rules rules = work->request->rules;
    rules.width = MAX(rules.width, (int32_t)ceil(fmin(rules.true_width, BMPWAY_MAX_SIDE)));
    for (size_t i = 0; work->request->widest && i < bmpway_map_opening_count(work->map); i++) {
        rules.width = MAX(rules.width, box_extent(region_box(bmpway_map_opening(work->map, i))));
    }
    return rules;
}

/* The grid of an earlier request is brought up to date, so that the fields on it see only what has changed. */
static bmpway_status make_closed_grid(bmpway_answer *answer, bmpway_error *error) {
    const bmpway_grid *open = walked_grid(answer->map);
    const plane *closed = &answer->closed;
    if (answer->map->costed && answer->closed_grid) {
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
        const uint64_t *free_cells = bmpway_grid_row(open, y);
        for (size_t i = 0; i < closed->stride; i++) {
            row[i] = free_cells[i] & ~plane_row(closed, y)[i];
        }
        status = bmpway_grid_set_row(answer->closed_grid, y, row, error);
    }
    free(row);
    return status;
}

bmpway_status prepare_floor(query *work, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    bmpway_rules rules = roomiest_rules(work);
    TRY(close_outside(work->map, work->starts, work->start_count + work->target_count, &rules, &answer->closed, error));
    if (answer->closed.words) {
        TRY(make_closed_grid(answer, error));
        notes_about(&answer->notes, BMPWAY_SETTING_OUTSIDE_ALLOW, "routes may not go round the outside of the %s",
                    work->map->is_plan ? "building" : "maze");
    }
    work->floor = answer->closed.words ? answer->closed_grid : walked_grid(work->map);
    return BMPWAY_OK;
}
