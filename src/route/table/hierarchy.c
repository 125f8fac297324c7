/* Many-to-many on the contraction hierarchy. Each column climbs once, and keeps the corners that it reached: its hubs.
 * Each row climbs and spreads over the core, so a shortest route to a column is one leg or passes one of its hubs.
 * Rows that lie near each other spread together. */
#include "base/fail.h"
#include "base/system.h"
#include "grid/floor.h"
#include "route/finder/contract.h"
#include "route/finder/legs.h"
#include "route/table/flat_core.h"
#include "route/table/methods.h"

/* Efforts in the graph's units: of a wave for every two cells, with 4 moves and otherwise; and of reading a column's
 * hubs, of which any angle has four times as many. */
enum { BFS_EFFORT = 1, WAVE_EFFORT = 5, COLUMN_EFFORT = 50 };

/* The effort of preparing a corner grows with its links, up to so many. */
enum { LINK_EFFORT = 40, MOST_LINKS = 5 };

/* The effort of preparation between two reports of progress: some milliseconds' worth. */
enum { REPORT_EFFORT = 1 << 21 };

typedef struct {
    double distance;
    uint32_t at; /* a corner, until the hubs are given their slots */
} hub;

typedef struct {
    hub *items;
    size_t count;
} hub_list;

typedef struct {
    _Alignas(CACHE_LINE) lookout scratch;
    link_list legs;
    label_set labels;
    core_spread spread;
} hub_worker;

typedef struct {
    hub_worker workers[MAX_WORKERS];
    table_job *job;
    open_floor floor;
    corner_graph graph;
    flat_core core;
    hub_list *hubs;  /* for each column */
    table_row *rows; /* in groups of LANES */
} hub_method;

static bool are_single_cells(const bmpway_region *regions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (regions[i].count != 1) {
            return false;
        }
    }
    return true;
}

/* By the corners that are linked so far, and at first as if they formed a chain. */
static uint64_t preparation_effort(const corner_graph *graph) {
    uint64_t per_corner = LINK_EFFORT * ((uint64_t)graph->leg_count + 2) / (graph->linked_count + 1);
    return graph->map.count * MIN(per_corner, (uint64_t)LINK_EFFORT * MOST_LINKS);
}

/* Links the graph, unless that would take half as long as the waves that it saves, which can run side by side. */
static bmpway_status link_if_worthwhile(table_job *job, corner_graph *graph, bmpway_error *error) {
    if (!graph_survey(graph)) {
        return FAIL_NO_MEMORY(error);
    }
    uint64_t wave = (uint64_t)graph->map.open_count * (job->rules.moves == 4 ? BFS_EFFORT : WAVE_EFFORT) / 2;
    uint64_t columns = (uint64_t)job->column_count * (is_any_angle(&graph->map) ? 4 * COLUMN_EFFORT : COLUMN_EFFORT);
    uint64_t saved = job->row_count * (wave - MIN(wave, columns)) / 2;
    while (preparation_effort(graph) < saved && graph->effort < saved && !graph->is_complete && !graph->is_too_large) {
        TRY(job_check(&job->tasks, error));
        if (!graph_link_until(graph, graph->effort + MIN(saved / 32 + 1, REPORT_EFFORT))) {
            return FAIL_NO_MEMORY(error);
        }
    }
    return BMPWAY_OK;
}

/* Contracts until that has taken as long as spreading from every row will, at half a unit for each link. */
static bmpway_status contract_for_rows(table_job *job, corner_graph *graph, bmpway_error *error) {
    contraction progress = {0};
    bmpway_status status = BMPWAY_OK;
    uint64_t before = graph->effort;
    uint64_t per_corner = job->row_count * graph->leg_count / (2 * (uint64_t)graph->map.count + 1);
    while (status == BMPWAY_OK && !progress.is_finished && graph->effort - before < per_corner * graph->core_size) {
        bool is_sound = contract_until(graph, &progress, graph->effort + MIN(graph->leg_count + 1, REPORT_EFFORT));
        status = is_sound ? job_check(&job->tasks, error) : FAIL_NO_MEMORY(error);
    }
    contraction_release(&progress);
    graph_tidy_core(graph);
    return status;
}

/* A cell that is not open reaches no corner. */
static bool climb_from(hub_method *method, hub_worker *worker, bmpway_point cell) {
    corner_graph *graph = &method->graph;
    worker->legs.count = 0;
    return (!plane_get(graph->map.open, cell) ||
            graph_legs_from(graph, cell, NO_HORIZON, &worker->scratch, &worker->legs)) &&
           labels_climb(&worker->labels, graph, &worker->legs, INFINITY);
}

static bmpway_status find_hubs(void *shared, size_t column, int number, bmpway_error *error) {
    hub_method *method = shared;
    const label_set *labels = &method->workers[number].labels;
    hub_list *hubs = &method->hubs[column];
    if (!climb_from(method, &method->workers[number], method->job->columns[column].cells[0])) {
        return FAIL_NO_MEMORY(error);
    }
    hubs->items = calloc(labels->reached.count + 1, sizeof *hubs->items);
    if (!hubs->items) {
        return FAIL_NO_MEMORY(error);
    }
    for (; hubs->count < labels->reached.count; hubs->count++) {
        uint32_t reached = labels->reached.items[hubs->count];
        hubs->items[hubs->count] = (hub){labels->items[reached].distance, reached};
    }
    return BMPWAY_OK;
}

static void give_hubs_slots(hub_method *method) {
    for (const hub_list *hubs = method->hubs; hubs < method->hubs + method->job->column_count; hubs++) {
        for (size_t i = 0; i < hubs->count; i++) {
            hubs->items[i].at = flat_core_add(&method->core, hubs->items[i].at);
        }
    }
}

static lane_distances least_by_hubs(const core_spread *spread, const hub_list *hubs) {
    lane_distances least = all_unreached();
    for (size_t i = 0; i < hubs->count; i++) {
        lower_lanes(&least, &spread->distances[hubs->items[i].at], hubs->items[i].distance);
    }
    return least;
}

static double shortest_length(const hub_method *method, bmpway_point from, bmpway_point to, double by_hubs) {
    const corner_map *map = &method->graph.map;
    if (!plane_get(map->open, from) || !plane_get(map->open, to)) {
        return INFINITY;
    }
    double direct = direct_length(map, place_of_cell(map, from), place_of_cell(map, to));
    double least = direct < by_hubs && leg_is_open(map, from, to) ? direct : by_hubs;
    return least <= method->job->rules.max_distance ? least : INFINITY;
}

/* Starts a lane from each of the rows. */
static bool enter_rows(hub_method *method, hub_worker *worker, const table_row *rows, size_t count) {
    if (!core_spread_reset(&worker->spread, &method->core)) {
        return false;
    }
    for (size_t lane = 0; lane < count; lane++) {
        if (!climb_from(method, worker, rows[lane].cell)) {
            return false;
        }
        core_spread_enter(&worker->spread, &method->core, lane, &worker->labels);
    }
    return true;
}

static void put_rows(const hub_method *method, const core_spread *spread, const table_row *rows, size_t count) {
    const table_job *job = method->job;
    for (size_t column = 0; column < job->column_count; column++) {
        lane_distances by_hubs = least_by_hubs(spread, &method->hubs[column]);
        bmpway_point to = job->columns[column].cells[0];
        for (size_t lane = 0; lane < count; lane++) {
            if (column >= first_column(job, rows[lane].index)) {
                job_put(job, rows[lane].index, column, shortest_length(method, rows[lane].cell, to, by_hubs.of[lane]));
            }
        }
    }
}

/* Rows that prove too far apart to spread together go one at a time. */
static bmpway_status measure_group(void *shared, size_t group, int number, bmpway_error *error) {
    hub_method *method = shared;
    hub_worker *worker = &method->workers[number];
    size_t count = MIN(LANES, method->job->row_count - group * LANES);
    const table_row *rows = method->rows + group * LANES;
    for (const table_row *end = rows + count; rows < end;) {
        if (!enter_rows(method, worker, rows, count)) {
            return FAIL_NO_MEMORY(error);
        }
        if (core_spread_run(&worker->spread, &method->core, count)) {
            put_rows(method, &worker->spread, rows, count);
            rows += count;
        } else {
            count = 1;
        }
    }
    return BMPWAY_OK;
}

static bmpway_status measure(hub_method *method, bool *is_measured, bmpway_error *error) {
    table_job *job = method->job;
    corner_graph *graph = &method->graph;
    graph->map = corner_map_of(floor_find(&method->floor, job->grid, &job->rules), job->rules.moves);
    if (!graph->map.open) {
        return FAIL_NO_MEMORY(error);
    }
    TRY(link_if_worthwhile(job, graph, error));
    *is_measured = graph->is_complete;
    if (!graph->is_complete) {
        return BMPWAY_OK;
    }
    TRY(contract_for_rows(job, graph, error));
    method->hubs = calloc(job->column_count, sizeof *method->hubs);
    method->rows = rows_by_nearness(job->rows, job->row_count);
    if (!method->hubs || !method->rows || !flat_core_make(&method->core, graph)) {
        return FAIL_NO_MEMORY(error);
    }
    size_t group_count = (job->row_count + LANES - 1) / LANES;
    job->tasks.task_count = job->column_count + group_count;
    TRY(job_run(&job->tasks, job->column_count, find_hubs, method, error));
    give_hubs_slots(method);
    return job_run(&job->tasks, group_count, measure_group, method, error);
}

static void release(hub_method *method) {
    for (hub_worker *worker = method->workers; worker < method->workers + MAX_WORKERS; worker++) {
        lookout_release(&worker->scratch);
        free(worker->legs.items);
        labels_release(&worker->labels);
        core_spread_release(&worker->spread);
    }
    for (size_t column = 0; method->hubs && column < method->job->column_count; column++) {
        free(method->hubs[column].items);
    }
    free(method->hubs);
    free(method->rows);
    flat_core_release(&method->core);
    graph_release(&method->graph);
    floor_release(&method->floor);
}

bmpway_status table_by_hierarchy(table_job *job, bool *is_measured, bmpway_error *error) {
    *is_measured = false;
    if (!graph_suits(job->grid, &job->rules) || !are_single_cells(job->rows, job->row_count) ||
        !are_single_cells(job->columns, job->column_count)) {
        return BMPWAY_OK;
    }
    block memory = {0};
    hub_method *method = block_reserve(&memory, 1, sizeof *method);
    if (!method) {
        return FAIL_NO_MEMORY(error);
    }
    method->job = job;
    bmpway_status status = measure(method, is_measured, error);
    release(method);
    block_release(&memory);
    return status;
}
