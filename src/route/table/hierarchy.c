/* Many-to-many on the contraction hierarchy. Each column climbs once, and keeps the corners that it reached: its hubs.
 * Each row climbs and spreads over the core, so a shortest route to a column is one leg or passes one of its hubs. */
#include "base/fail.h"
#include "base/system.h"
#include "grid/floor.h"
#include "route/finder/contract.h"
#include "route/finder/legs.h"
#include "route/table/methods.h"

/* Efforts in the graph's units: of a wave for every two cells, with 4 moves and otherwise; of preparing a corner; of
 * spreading over one; and of reading a column's hubs, of which any angle has four times as many. */
enum { FLOOD_EFFORT = 2, WAVE_EFFORT = 5 };
enum { PREPARE_EFFORT = 800, SPREAD_EFFORT = 100, COLUMN_EFFORT = 100 };

/* The effort of preparation between two reports of progress: some milliseconds' worth. */
enum { REPORT_EFFORT = 1 << 21 };

typedef struct {
    double distance;
    uint32_t corner;
} hub;

typedef struct {
    hub *items;
    size_t count;
} hub_list;

typedef struct {
    _Alignas(CACHE_LINE) lookout scratch;
    link_list legs;
    label_set labels;
    frontier queue;
} hub_worker;

typedef struct {
    hub_worker workers[MAX_WORKERS];
    table_job *job;
    open_floor floor;
    corner_graph graph;
    hub_list *hubs; /* for each column */
} hub_method;

static bool are_single_cells(const bmpway_region *regions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (regions[i].count != 1) {
            return false;
        }
    }
    return true;
}

/* Links the graph, unless that would take half as long as the waves that it saves, which can run side by side. */
static bmpway_status link_if_worthwhile(table_job *job, corner_graph *graph, bmpway_error *error) {
    if (!graph_survey(graph)) {
        return FAIL_NO_MEMORY(error);
    }
    uint64_t corners = graph->map.count;
    uint64_t wave = (uint64_t)plane_count(graph->map.open) * (job->rules.moves == 4 ? FLOOD_EFFORT : WAVE_EFFORT) / 2;
    uint64_t columns = (uint64_t)job->column_count * (is_any_angle(&graph->map) ? 4 * COLUMN_EFFORT : COLUMN_EFFORT);
    uint64_t saved = job->row_count * (wave - MIN(wave, columns)) / 2;
    while (PREPARE_EFFORT * corners < saved && graph->effort < saved && !graph->is_complete && !graph->is_too_large) {
        TRY(job_check(job, error));
        if (!graph_link_until(graph, MIN(graph->effort + REPORT_EFFORT, saved))) {
            return FAIL_NO_MEMORY(error);
        }
    }
    return BMPWAY_OK;
}

/* Contracts until that has taken as long as spreading from every row will. */
static bmpway_status contract_for_rows(table_job *job, corner_graph *graph, bmpway_error *error) {
    contraction progress = {0};
    bmpway_status status = BMPWAY_OK;
    uint64_t before = graph->effort;
    while (status == BMPWAY_OK && !progress.is_finished &&
           graph->effort - before < (uint64_t)job->row_count * graph->core_size * SPREAD_EFFORT) {
        bool is_sound = contract_until(graph, &progress, graph->effort + REPORT_EFFORT);
        status = is_sound ? job_check(job, error) : FAIL_NO_MEMORY(error);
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
            graph_legs_from(graph, cell, WHOLE_MAP, &worker->scratch, &worker->legs)) &&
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

static double length_to_column(const hub_method *method, const label_set *labels, bmpway_point from, size_t column) {
    const corner_map *map = &method->graph.map;
    bmpway_point to = method->job->columns[column].cells[0];
    if (!plane_get(map->open, from) || !plane_get(map->open, to)) {
        return INFINITY;
    }
    double least = INFINITY;
    const hub_list *hubs = &method->hubs[column];
    for (size_t i = 0; i < hubs->count; i++) {
        double length = label_distance(labels, hubs->items[i].corner) + hubs->items[i].distance;
        least = MIN(least, length);
    }
    double direct = direct_length(map, place_of_cell(map, from), place_of_cell(map, to));
    least = direct < least && leg_is_open(map, from, to) ? direct : least;
    return least <= method->job->rules.max_distance ? least : INFINITY;
}

static bmpway_status measure_row(void *shared, size_t row, int number, bmpway_error *error) {
    hub_method *method = shared;
    hub_worker *worker = &method->workers[number];
    const table_job *job = method->job;
    bmpway_point from = job->rows[row].cells[0];
    if (!climb_from(method, worker, from) || !labels_spread(&worker->labels, &method->graph, &worker->queue)) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t column = first_column(job, row); column < job->column_count; column++) {
        job_put(job, row, column, length_to_column(method, &worker->labels, from, column));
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
    if (!method->hubs) {
        return FAIL_NO_MEMORY(error);
    }
    job->task_count = job->column_count + job->row_count;
    TRY(job_run(job, job->column_count, find_hubs, method, error));
    return job_run(job, job->row_count, measure_row, method, error);
}

static void release(hub_method *method) {
    for (hub_worker *worker = method->workers; worker < method->workers + MAX_WORKERS; worker++) {
        lookout_release(&worker->scratch);
        free(worker->legs.items);
        labels_release(&worker->labels);
        frontier_release(&worker->queue);
    }
    for (size_t column = 0; method->hubs && column < method->job->column_count; column++) {
        free(method->hubs[column].items);
    }
    free(method->hubs);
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
