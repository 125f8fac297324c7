/* A wave from each row, which stops at its last column. Each worker has a field, and all share one lattice. */
#include "base/fail.h"
#include "base/system.h"
#include "route/table/methods.h"
#include "wave/build.h"

typedef struct {
    table_job *job;
    int number;
    bmpway_field *field;
    cell_list bases;
} wave_worker;

typedef struct {
    bmpway_field *prepared;
    wave_worker workers[MAX_WORKERS];
} wave_method;

static bool report_within_wave(double done, void *user) {
    (void)done;
    const wave_worker *worker = user;
    return job_goes_on(&worker->job->tasks, worker->number);
}

static bool list_free_cells(const bmpway_grid *grid, bmpway_region region, cell_list *cells) {
    cells->count = 0;
    for (size_t i = 0; i < region.count; i++) {
        if (bmpway_grid_is_free(grid, region.cells[i]) && !LIST_PUSH(cells, region.cells[i])) {
            return false;
        }
    }
    return true;
}

static double least_distance(const bmpway_field *field, bmpway_region region) {
    double least = INFINITY;
    for (size_t i = 0; i < region.count; i++) {
        least = fmin(least, field_distance(field, region.cells[i]));
    }
    return least;
}

static bmpway_status measure_row(void *shared, size_t row, int number, bmpway_error *error) {
    wave_method *method = shared;
    wave_worker *worker = &method->workers[number];
    const table_job *job = worker->job;
    if (!worker->field) {
        TRY(field_create_sharing(method->prepared, &worker->field, error));
    }
    if (!list_free_cells(job->grid, job->rows[row], &worker->bases)) {
        return FAIL_NO_MEMORY(error);
    }
    size_t first = first_column(job, row);
    bmpway_search search = {.rules = job->rules,
                            .bases = worker->bases.items,
                            .base_count = worker->bases.count,
                            .targets = job->columns + first,
                            .target_count = job->column_count - first,
                            .progress = {report_within_wave, worker},
                            .threads = 1};
    if (search.base_count) {
        TRY(bmpway_field_build(worker->field, &search, error));
    }
    for (size_t column = first; column < job->column_count; column++) {
        job_put(job, row, column, search.base_count ? least_distance(worker->field, job->columns[column]) : INFINITY);
    }
    return BMPWAY_OK;
}

bmpway_status table_by_waves(table_job *job, bmpway_error *error) {
    wave_method method = {0};
    for (int number = 0; number < job->tasks.workers; number++) {
        method.workers[number] = (wave_worker){.job = job, .number = number};
    }
    job->tasks.task_count = job->row_count;
    TRY(bmpway_field_create(job->grid, &method.prepared, error));
    bmpway_status status = field_prepare(method.prepared, &job->rules, error);
    if (status == BMPWAY_OK) {
        status = job_run(&job->tasks, job->row_count, measure_row, &method, error);
    }
    for (int number = 0; number < job->tasks.workers; number++) {
        bmpway_field_destroy(method.workers[number].field);
        free(method.workers[number].bases.items);
    }
    bmpway_field_destroy(method.prepared);
    return status;
}
