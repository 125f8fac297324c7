/* Answering a request: resolve its ends, close the outside, spread each wave, and read the routes off it. */
#include "base/fail.h"
#include "query/query.h"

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
    search.rules.true_width = width == work->request->rules.width ? search.rules.true_width : 0;
    search.threads = work->request->threads;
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

/* A centred route is not the shortest, so the wide one can come out shorter than the standard one. It is a route for
 * the standard walker too, who then takes it. */
static bmpway_status keep_standard_shorter(query *work, const bmpway_field *wide_field, size_t target,
                                           bmpway_error *error) {
    bmpway_result *standard = &work->answer->panels[STANDARD_PANEL].results[target];
    if (!work->request->centre || work->answer->panels[WIDE_PANEL].results[target].length >= standard->length) {
        return BMPWAY_OK;
    }
    release_result(standard);
    bmpway_status status = read_result(work, wide_field, target, standard, error);
    standard->true_width = standard->width = 1;
    return status;
}

/* Reads every target off one of the answer's fields or, if each has a width of its own, those of the field's width. */
static bmpway_status read_results(query *work, size_t panel_index, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    const bmpway_field *field = answer->panels[panel_index].field;
    start_reading(work);
    for (size_t i = 0; i < work->target_count; i++) {
        if (!work->widths || work->widths[i] == bmpway_field_rules(field).width) {
            TRY(read_result(work, field, i, &answer->panels[panel_index].results[i], error));
            TRY(panel_index == WIDE_PANEL ? keep_standard_shorter(work, field, i, error) : BMPWAY_OK);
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
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_TARGETS, "the widest route needs a target; give one");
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
    TRY(resolve_ends(work, error));
    answer->is_whole = request->whole_field || work->wants_farthest || !work->target_count;
    TRY(prepare_floor(work, error));
    TRY(answer_make_panels(answer, request->compare ? MOST_PANELS : 1, work->target_count, error));
    TRY(answer_make_fields(answer, work->floor, error));
    if (request->compare) {
        TRY(answer_at_width(work, 0, 1, error));
    }
    size_t last = answer->panel_count - 1;
    TRY(request->widest ? answer_widest(work, last, error) : answer_at_width(work, last, request->rules.width, error));
    explain_bases(work, answer->panels[last].field);
    suggest_fixes(work);
    return BMPWAY_OK;
}

bmpway_status bmpway_solve_again(bmpway_answer *answer, const bmpway_request *request, bmpway_error *error) {
    answer_clear(answer);
    bmpway_status status = run_query(answer, request, solve, error);
    if (status != BMPWAY_OK) {
        answer_clear(answer);
    }
    return status;
}

bmpway_status bmpway_solve(const bmpway_map *map, const bmpway_request *request, bmpway_answer **answer,
                           bmpway_error *error) {
    TRY(bmpway_survey(map, answer, error));
    return answer_deliver(*answer, run_query(*answer, request, solve, error), answer);
}
