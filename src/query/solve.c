/* Answering a request: resolve its ends, close the outside, spread each wave, and read the routes off it. */
#include "base/fail.h"
#include "query/query.h"
#include "query/widths.h"

/* Leaves `cell` as it is if the wave has not come inside. */
static void find_farthest_inside(const bmpway_field *field, const plane *outside, bmpway_point *cell) {
    double greatest = -1;
    for (bmpway_point at = {0, 0}; at.y < outside->height; at.y++) {
        for (at.x = 0; at.x < outside->width; at.x++) {
            double distance = plane_get(outside, at) ? INFINITY : bmpway_field_distance(field, at);
            if (distance > greatest && isfinite(distance)) {
                greatest = distance;
                *cell = at;
            }
        }
    }
}

/* Part of a closed outside stays open as a way in, but holds no target. Where nothing is reached, a base stands for the
 * farthest cell. */
static void place_farthest(query *work, const bmpway_field *field) {
    if (!bmpway_field_farthest(field, &work->farthest)) {
        work->farthest = middle_cell(work->starts[0]);
    } else if (plane_get(&work->map->outside, work->farthest)) {
        find_farthest_inside(field, &work->map->outside, &work->farthest);
    }
    for (size_t i = 0; i < work->target_count; i++) {
        if (!work->targets[i].count) {
            work->targets[i] = (bmpway_region){&work->farthest, 1};
        }
    }
    work->wants_farthest = false;
}

static bmpway_search search_at(const query *work, double width) {
    bmpway_search search = bmpway_default_search();
    search.rules = work->request->rules;
    search.rules.width = (int32_t)fmin(width, INT32_MAX);
    search.rules.true_width = search.rules.moves == BMPWAY_MOVES_ANY && width > search.rules.width ? width : 0;
    search.threads = work->request->threads;
    search.bases = work->answer->bases.items;
    search.base_count = work->answer->bases.count;
    search.targets = work->targets;
    search.target_count = work->answer->is_whole ? 0 : work->target_count;
    search.progress = work->request->progress;
    return search;
}

static bmpway_status spread(query *work, bmpway_field *field, double width, bmpway_error *error) {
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

static bmpway_status read_target(query *work, size_t panel_index, size_t target, bmpway_error *error) {
    const answer_panel *panel = &work->answer->panels[panel_index];
    TRY(read_result(work, panel->field, target, &panel->results[target], error));
    return panel_index == WIDE_PANEL ? keep_standard_shorter(work, panel->field, target, error) : BMPWAY_OK;
}

static bmpway_status answer_at_width(query *work, size_t panel_index, double width, bmpway_error *error) {
    TRY(spread(work, work->answer->panels[panel_index].field, width, error));
    start_reading(work);
    for (size_t i = 0; i < work->target_count; i++) {
        TRY(read_target(work, panel_index, i, error));
    }
    return BMPWAY_OK;
}

/* A wave for each width, which stops at that width's own targets. The narrowest comes last, and its field stays. */
static bmpway_status answer_each_width(query *work, size_t panel_index, width_order *order, bmpway_error *error) {
    bmpway_field *field = work->answer->panels[panel_index].field;
    bmpway_search search = search_at(work, 1);
    search.target_count = work->target_count;
    TRY(order_by_width(order, field, &search, error));
    for (size_t first = 0, end = 0; first < work->target_count; first = end) {
        while (end < work->target_count && order->targets[end].width == order->targets[first].width) {
            end++;
        }
        search = search_at(work, order->targets[first].width);
        if (end < work->target_count || search.target_count) {
            search.targets = order->regions + first;
            search.target_count = end - first;
        }
        TRY(bmpway_field_build(field, &search, error));
        start_reading(work);
        for (size_t i = first; i < end; i++) {
            TRY(read_target(work, panel_index, order->targets[i].index, error));
        }
    }
    return BMPWAY_OK;
}

static bmpway_status answer_widest(query *work, size_t panel_index, bmpway_error *error) {
    if (!work->target_count) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_TARGETS, "the widest route needs a target; give one");
    }
    if (work->wants_farthest) {
        TRY(spread(work, work->answer->panels[panel_index].field, 1, error));
    }
    width_order order = {0};
    bmpway_status status = answer_each_width(work, panel_index, &order, error);
    width_order_release(&order);
    return status;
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
    double width = request->rules.true_width > 0 ? fmax(request->rules.true_width, 1) : request->rules.width;
    TRY(request->widest ? answer_widest(work, last, error) : answer_at_width(work, last, width, error));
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
