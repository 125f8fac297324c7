/* Answering a request with the length from each of its starts to each of its targets. */
#include "base/fail.h"
#include "query/query.h"

#include <stdlib.h>

static bmpway_status check_table_request(const bmpway_request *request, bmpway_error *error) {
    if (!request->from.count) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_ENDS, "a table needs its starts");
    }
    if (request->widest || request->compare || request->smooth || request->centre) {
        return FAIL(error, BMPWAY_INVALID,
                    "a table holds shortest lengths at one width, so it cannot be the widest, compared, smoothed or "
                    "centred");
    }
    if (request->to.count > BMPWAY_MAX_TABLE_ENTRIES / request->from.count) {
        return FAIL(error, BMPWAY_LIMIT, "a table of %zu by %zu is past the limit of 100 million lengths; split it",
                    request->from.count, request->to.count);
    }
    return BMPWAY_OK;
}

static bool make_table(const query *work) {
    bmpway_answer *answer = work->answer;
    size_t end_count = work->start_count + work->target_count;
    answer->table_lengths = calloc(work->start_count * work->target_count, sizeof *answer->table_lengths);
    answer->table_cells = malloc(end_count * sizeof *answer->table_cells);
    if (!answer->table_lengths || !answer->table_cells) {
        return false;
    }
    for (size_t i = 0; i < end_count; i++) {
        answer->table_cells[i] = middle_cell(work->starts[i]);
    }
    const bmpway_rules *rules = &work->request->rules;
    answer->table = (bmpway_table){
        .rows = work->start_count,
        .columns = work->target_count,
        .from = answer->table_cells,
        .to = answer->table_cells + work->start_count,
        .lengths = answer->table_lengths,
        .in_metres = work->map->resolution > 0 && !measures_costs(work->map, rules),
        .moves = rules->moves,
    };
    return true;
}

static bool starts_elsewhere(const query *work, size_t row) {
    return is_other_terrain(work, middle_cell(work->starts[row]));
}

/* Fills in these rows, whose starts are all on land or all in water. */
static bmpway_status measure_rows(const query *work, size_t first, size_t end, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    const bmpway_grid *grid = work->floor;
    if (starts_elsewhere(work, first)) {
        TRY(answer->closed_grid ? BMPWAY_OK : make_water_grid(answer, error));
        grid = work->terrain == work->map->grid ? answer->closed_grid : work->map->grid;
    }
    bmpway_pairs pairs = bmpway_default_pairs();
    pairs.rules = work->request->rules;
    pairs.sources = work->starts + first;
    pairs.source_count = end - first;
    pairs.targets = work->targets;
    pairs.target_count = work->target_count;
    pairs.progress = work->request->progress;
    pairs.threads = work->request->threads;
    return bmpway_grid_measure_table(grid, &pairs, answer->table_lengths + first * work->target_count, error);
}

static bmpway_status fill_table(query *work, bmpway_error *error) {
    work->has_separate_starts = true;
    TRY(check_table_request(work->request, error));
    TRY(resolve_ends(work, error));
    if (work->wants_farthest) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_TARGETS,
                          "each start has a farthest cell of its own, so that is no column of a table");
    }
    TRY(prepare_floor(work, error));
    if (!make_table(work)) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t first = 0, end = 0; first < work->start_count; first = end) {
        while (end < work->start_count && starts_elsewhere(work, end) == starts_elsewhere(work, first)) {
            end++;
        }
        TRY(measure_rows(work, first, end, error));
    }
    bmpway_answer *answer = work->answer;
    double scale = answer->table.in_metres ? work->map->resolution : 1;
    bool lacks_route = false;
    for (size_t i = 0; i < work->start_count * work->target_count; i++) {
        answer->table_lengths[i] *= scale;
        lacks_route |= answer->table_lengths[i] == INFINITY;
    }
    return lacks_route ? explain_table(work, error) : BMPWAY_OK;
}

bmpway_status bmpway_solve_table(const bmpway_map *map, const bmpway_request *request, bmpway_answer **answer,
                                 bmpway_error *error) {
    bmpway_request square = *request;
    square.to = request->to.count ? request->to : request->from;
    TRY(bmpway_survey(map, answer, error));
    return answer_deliver(*answer, run_query(*answer, &square, fill_table, error), answer);
}
