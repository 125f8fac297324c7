/* Answering the queries of a scenario file, and holding the answers against the file's own lengths. */
#include "base/fail.h"
#include "query/query.h"

#include <math.h>

enum { REPORT_PERIOD = 16 };

typedef struct {
    bmpway_finder *land, *water; /* `water` is NULL until a query starts there */
} finder_pair;

/* A file gives length 0 where there is no route. */
static bool agrees(const bmpway_query *row, const bmpway_result *result) {
    return result->found ? fabs(result->length - row->length) <= row->tolerance + 1e-6 * row->length : row->length == 0;
}

static void note_agreement(bmpway_answer *answer, const bmpway_scenario *scenario) {
    size_t agreeing = 0;
    size_t first_other = 0;
    for (size_t i = scenario->count; i-- > 0;) {
        if (agrees(&scenario->queries[i], &answer->panels[0].results[i])) {
            agreeing++;
        } else {
            first_other = i;
        }
    }
    notes_add(&answer->notes, "%zu of %zu lengths agree with the scenario file's", agreeing, scenario->count);
    if (agreeing < scenario->count) {
        const bmpway_query *row = &scenario->queries[first_other];
        notes_add(&answer->notes, "the first that does not is from %d,%d to %d,%d: %.9g here, and %.9g in the file",
                  row->from.x, row->from.y, row->to.x, row->to.y, answer->panels[0].results[first_other].length,
                  row->length);
    }
}

/* An end on a barrier spoils its own row, and not the whole file. */
static bmpway_status answer_row(bmpway_finder *finder, const bmpway_query *row, double resolution,
                                bmpway_result *result, bmpway_error *error) {
    double length = INFINITY;
    bmpway_error failure;
    bmpway_status status = bmpway_finder_find(finder, row->from, row->to, &length, NULL, &failure);
    if (status != BMPWAY_OK && status != BMPWAY_NO_ROUTE && status != BMPWAY_BLOCKED) {
        return FAIL(error, status, "%s", failure.message);
    }
    result->from = row->from;
    result->to = row->to;
    result->found = status == BMPWAY_OK;
    result->length = result->found ? length : INFINITY;
    result->metres = result->found ? length * resolution : INFINITY;
    return BMPWAY_OK;
}

static bmpway_status answer_rows(bmpway_answer *answer, finder_pair *finders, const bmpway_scenario *scenario,
                                 const bmpway_request *request, bmpway_error *error) {
    bmpway_progress progress = request->progress;
    const bmpway_rules *rules = &request->rules;
    /* Under costs the distance walked is not known without the route. */
    double resolution = measures_costs(answer->map, rules) ? NAN : answer->map->resolution;
    TRY(answer_make_panels(answer, 1, scenario->count, error));
    for (size_t i = 0; i < scenario->count; i++) {
        if (progress.report && i % REPORT_PERIOD == 0 &&
            !progress.report((double)i / (double)scenario->count, progress.user)) {
            return FAIL(error, BMPWAY_CANCELLED, "the search was cancelled");
        }
        bmpway_result *result = &answer->panels[STANDARD_PANEL].results[i];
        *result = blank_result(i, rules);
        bool is_afloat = plane_get(&answer->map->water, scenario->queries[i].from);
        if (is_afloat && !finders->water) {
            TRY(make_water_grid(answer, error));
            TRY(bmpway_finder_create(answer->closed_grid, rules, &finders->water, error));
        }
        TRY(answer_row(is_afloat ? finders->water : finders->land, &scenario->queries[i], resolution, result, error));
    }
    if (rules->moves == 8) { /* as the lengths in the file are */
        note_agreement(answer, scenario);
    }
    return BMPWAY_OK;
}

static bmpway_status answer_scenario(bmpway_answer *answer, const bmpway_scenario *scenario,
                                     const bmpway_request *request, bmpway_error *error) {
    bmpway_request settled = *request;
    settled.rules.moves = request->rules.moves == BMPWAY_MOVES_AUTO ? 8 : request->rules.moves;
    TRY(settle_request(answer->map, &settled, &settled, error));
    finder_pair finders = {0};
    TRY(bmpway_finder_create(answer->map->grid, &settled.rules, &finders.land, error));
    bmpway_status status = answer_rows(answer, &finders, scenario, &settled, error);
    bmpway_finder_destroy(finders.land);
    bmpway_finder_destroy(finders.water);
    return status;
}

bmpway_status bmpway_solve_scenario_with(const bmpway_map *map, const bmpway_scenario *scenario,
                                         const bmpway_request *request, bmpway_answer **answer, bmpway_error *error) {
    TRY(bmpway_survey(map, answer, error));
    return answer_deliver(*answer, answer_scenario(*answer, scenario, request, error), answer);
}

bmpway_status bmpway_solve_scenario(const bmpway_map *map, const bmpway_scenario *scenario, bmpway_progress progress,
                                    bmpway_answer **answer, bmpway_error *error) {
    bmpway_request request = bmpway_default_request();
    request.progress = progress;
    return bmpway_solve_scenario_with(map, scenario, &request, answer, error);
}
