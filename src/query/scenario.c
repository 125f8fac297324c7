/* Answering the queries of a scenario file, and holding the answers against the file's own lengths. */
#include "base/fail.h"
#include "query/query.h"

#include <math.h>
#include <stdlib.h>

/* The rows that start on land make one batch, and those that start on water another. */
typedef struct {
    bmpway_answer *answer;
    const bmpway_scenario *scenario;
    const bmpway_request *request;
    size_t rows_done;

    bmpway_point *ends; /* of the batch */
    size_t *rows;
    double *lengths;
    size_t count;
} scenario_work;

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

static bool report_batch(double done, void *user) {
    const scenario_work *work = user;
    bmpway_progress progress = work->request->progress;
    double rows = (double)work->rows_done + done * (double)work->count;
    return !progress.report || progress.report(rows / (double)work->scenario->count, progress.user);
}

static void gather_batch(scenario_work *work, bool is_afloat) {
    work->count = 0;
    for (size_t i = 0; i < work->scenario->count; i++) {
        const bmpway_query *row = &work->scenario->queries[i];
        if (plane_get(&work->answer->map->water, row->from) == is_afloat) {
            work->ends[2 * work->count] = row->from;
            work->ends[2 * work->count + 1] = row->to;
            work->rows[work->count++] = i;
        }
    }
}

static void keep_results(scenario_work *work) {
    const bmpway_map *map = work->answer->map;
    const bmpway_rules *rules = &work->request->rules;
    /* Under costs the distance walked is not known without the route. */
    double resolution = measures_costs(map, rules) ? NAN : map->resolution;
    for (size_t i = 0; i < work->count; i++) {
        bmpway_result *result = &work->answer->panels[STANDARD_PANEL].results[work->rows[i]];
        *result = blank_result(work->rows[i], rules);
        result->from = work->ends[2 * i];
        result->to = work->ends[2 * i + 1];
        result->length = work->lengths[i];
        result->found = result->length < INFINITY;
        result->metres = result->found ? result->length * resolution : INFINITY;
    }
    work->rows_done += work->count;
}

static bmpway_status answer_batch(scenario_work *work, const bmpway_grid *grid, bmpway_error *error) {
    bmpway_batch batch = {
        .ends = work->ends, .count = work->count, .progress = {report_batch, work}, .threads = work->request->threads};
    bmpway_finder *finder = NULL;
    TRY(bmpway_finder_create(grid, &work->request->rules, &finder, error));
    bmpway_status status = bmpway_finder_measure(finder, &batch, work->lengths, error);
    bmpway_finder_destroy(finder);
    TRY(status);
    keep_results(work);
    return BMPWAY_OK;
}

static bmpway_status answer_rows(scenario_work *work, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    TRY(answer_make_panels(answer, 1, work->scenario->count, error));
    gather_batch(work, false);
    TRY(answer_batch(work, answer->map->grid, error));
    if (work->rows_done < work->scenario->count) {
        gather_batch(work, true);
        TRY(make_water_grid(answer, error));
        TRY(answer_batch(work, answer->closed_grid, error));
    }
    if (work->request->rules.moves == 8) { /* as the lengths in the file are */
        note_agreement(answer, work->scenario);
    }
    return BMPWAY_OK;
}

static bmpway_status answer_scenario(bmpway_answer *answer, const bmpway_scenario *scenario,
                                     const bmpway_request *request, bmpway_error *error) {
    bmpway_request settled = *request;
    settled.rules.moves = request->rules.moves == BMPWAY_MOVES_AUTO ? 8 : request->rules.moves;
    TRY(settle_request(answer->map, &settled, &settled, error));
    scenario_work work = {.answer = answer,
                          .scenario = scenario,
                          .request = &settled,
                          .ends = calloc(scenario->count + 1, 2 * sizeof *work.ends),
                          .rows = calloc(scenario->count + 1, sizeof *work.rows),
                          .lengths = calloc(scenario->count + 1, sizeof *work.lengths)};
    bmpway_status status = work.ends && work.rows && work.lengths ? answer_rows(&work, error) : FAIL_NO_MEMORY(error);
    free(work.ends);
    free(work.rows);
    free(work.lengths);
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
