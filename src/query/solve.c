/* Answering a request: resolve its ends, close the outside, spread each wave, and read the routes off it. */
#include "base/fail.h"
#include "base/runs.h"
#include "query/outside.h"
#include "query/query.h"

#include <stdlib.h>

bmpway_request bmpway_default_request(void) {
    return (bmpway_request){
        .rules = bmpway_default_rules(), .paths = true, .whole_field = true, .most_points = SIZE_MAX};
}

static bmpway_status check_request(const bmpway_map *map, const bmpway_request *request, bmpway_error *error) {
    bool is_wide = request->rules.width > 1 || request->widest || request->compare;
    if (map->kind == BMPWAY_MAP_ROOMS && (is_wide || request->rules.radius > 0)) {
        return FAIL(error, BMPWAY_INVALID,
                    "a door is one room wide, so --width, --compare and --radius have no meaning in a maze of rooms; "
                    "leave them out");
    }
    if (request->smooth && is_wide) {
        return FAIL(
            error, BMPWAY_INVALID,
            "--smooth could cut through a gap that is too narrow for --width or --compare; use --radius instead");
    }
    if (request->smooth && map->costed) {
        return FAIL(error, BMPWAY_INVALID, "--smooth could cut across dear cells of --costs; leave one of them out");
    }
    return BMPWAY_OK;
}

static bmpway_status make_closed_grid(bmpway_answer *answer, bmpway_error *error) {
    plane *closed = &answer->closed;
    TRY(bmpway_grid_copy(walked_grid(answer->map), &answer->closed_grid, error));
    uint64_t *row = malloc(closed->stride * sizeof *row);
    if (!row) {
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < closed->height; y++) {
        const uint64_t *free_cells = bmpway_grid_row(answer->closed_grid, y);
        for (size_t i = 0; i < closed->stride; i++) {
            row[i] = free_cells[i] & ~plane_row(closed, y)[i];
        }
        bmpway_grid_set_row(answer->closed_grid, y, row, NULL);
    }
    free(row);
    return BMPWAY_OK;
}

/* The rules that the margin must have room for. No walker who passes an opening is wider than the opening is. */
static bmpway_rules roomiest_rules(const query *work) {
    bmpway_rules rules = work->request->rules;
    for (size_t i = 0; work->request->widest && i < bmpway_map_opening_count(work->map); i++) {
        rules.width = MAX(rules.width, box_extent(region_box(bmpway_map_opening(work->map, i))));
    }
    return rules;
}

static bmpway_status create_fields(const query *work, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    bmpway_rules rules = roomiest_rules(work);
    TRY(close_outside(work->map, work->starts, work->start_count + work->target_count, &rules, &answer->closed, error));
    if (answer->closed.words) {
        TRY(make_closed_grid(answer, error));
        notes_add(&answer->notes, "routes may not go round the outside of the maze; --outside allow lets them");
    }
    const bmpway_grid *grid = answer->closed_grid ? answer->closed_grid : walked_grid(work->map);
    TRY(answer_make_panels(answer, work->request->compare ? MOST_PANELS : 1, work->target_count, error));
    for (size_t i = 0; i < answer->panel_count; i++) {
        TRY(bmpway_field_create(grid, &answer->panels[i].field, error));
    }
    return BMPWAY_OK;
}

/* Where nothing is reached, a base stands for the farthest cell. */
static void place_farthest(query *work, const bmpway_field *field) {
    if (!bmpway_field_farthest(field, &work->farthest)) {
        work->farthest = middle_cell(work->starts[0]);
    }
    for (size_t i = 0; i < work->target_count; i++) {
        if (!work->targets[i].count) {
            work->targets[i] = (bmpway_region){&work->farthest, 1};
        }
    }
    work->wants_farthest = false;
}

static bmpway_search search_at(const query *work, int32_t width) {
    bmpway_search search = bmpway_default_search();
    search.rules = work->request->rules;
    search.rules.width = width;
    search.bases = work->answer->bases.items;
    search.base_count = work->answer->bases.count;
    search.targets = work->targets;
    search.target_count = work->answer->is_whole ? 0 : work->target_count;
    search.progress = work->request->progress;
    return search;
}

static bmpway_status spread(query *work, bmpway_field *field, int32_t width, bmpway_error *error) {
    bmpway_search search = search_at(work, width);
    TRY(bmpway_field_build(field, &search, error));
    if (work->wants_farthest) {
        place_farthest(work, field);
    }
    return BMPWAY_OK;
}

/* Reads every target off one of the answer's fields or, if each has a width of its own, those of the field's width. */
static bmpway_status read_results(query *work, size_t panel_index, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    const bmpway_field *field = answer->panels[panel_index].field;
    start_reading(work);
    for (size_t i = 0; i < work->target_count; i++) {
        if (!work->widths || work->widths[i] == bmpway_field_rules(field).width) {
            TRY(read_result(work, field, i, &answer->panels[panel_index].results[i], error));
        }
    }
    return BMPWAY_OK;
}

/* The greatest of the targets' widths that is below `limit`, or 0. */
static int32_t next_width(const query *work, int32_t limit) {
    int32_t next = 0;
    for (size_t i = 0; i < work->target_count; i++) {
        if (work->widths[i] < limit) {
            next = MAX(next, work->widths[i]);
        }
    }
    return next;
}

/* From the widest to the narrowest, whose field is the one that stays. */
static bmpway_status answer_widest(query *work, size_t panel_index, bmpway_error *error) {
    bmpway_field *field = work->answer->panels[panel_index].field;
    if (!work->target_count) {
        return FAIL(error, BMPWAY_INVALID, "--width max needs a target to be the widest for; give one with --to");
    }
    if (work->wants_farthest) {
        TRY(spread(work, field, 1, error));
    }
    bmpway_search search = search_at(work, 1);
    TRY(find_widths(work, field, &search, error));
    for (int32_t width = next_width(work, INT32_MAX); width; width = next_width(work, width)) {
        if (width != bmpway_field_rules(field).width) {
            TRY(spread(work, field, width, error));
        }
        TRY(read_results(work, panel_index, error));
    }
    return BMPWAY_OK;
}

static bmpway_status answer_at_width(query *work, size_t panel_index, int32_t width, bmpway_error *error) {
    TRY(spread(work, work->answer->panels[panel_index].field, width, error));
    return read_results(work, panel_index, error);
}

static bmpway_status solve(query *work, bmpway_error *error) {
    const bmpway_request *request = work->request;
    bmpway_answer *answer = work->answer;
    TRY(check_request(work->map, request, error));
    TRY(resolve_ends(work, error));
    answer->is_whole = request->whole_field || work->wants_farthest || !work->target_count;
    TRY(create_fields(work, error));
    if (request->compare) {
        TRY(answer_at_width(work, 0, 1, error));
    }
    size_t last = answer->panel_count - 1;
    TRY(request->widest ? answer_widest(work, last, error) : answer_at_width(work, last, request->rules.width, error));
    explain_bases(work, answer->panels[last].field);
    suggest_mends(work);
    return BMPWAY_OK;
}

bmpway_status bmpway_solve(const bmpway_map *map, const bmpway_request *request, bmpway_answer **answer,
                           bmpway_error *error) {
    query work = {.map = map, .request = request, .answer = answer_create(map)};
    bmpway_status status = work.answer ? solve(&work, error) : FAIL_NO_MEMORY(error);
    block_release(&work.nearest_bases);
    free(work.widths);
    free(work.target_cells.items);
    free(work.starts);
    return answer_deliver(work.answer, status, answer);
}
