/* A table in the making: its rows are shared among threads, and one of two methods measures them. */
#ifndef BMPWAY_ROUTE_TABLE_JOB_H
#define BMPWAY_ROUTE_TABLE_JOB_H

#include <bmpway/bmpway.h>
#include <stdatomic.h>

/* A search starts from each row and ends at the columns. The rows may be the caller's sources or its targets. */
typedef struct {
    const bmpway_grid *grid;
    bmpway_rules rules; /* resolved */
    bmpway_progress progress;
    int workers;

    const bmpway_region *rows, *columns;
    size_t row_count, column_count;
    const size_t *origins; /* if the rows are the columns, the caller's index of each; otherwise NULL */
    double *lengths;
    size_t row_stride, column_stride;

    size_t task_count; /* of all calls of job_run together */
    atomic_size_t tasks_done;
    atomic_bool has_failed;
    bmpway_error failure; /* the first */
} table_job;

/* One task, done with the scratch memory of `worker`. */
typedef bmpway_status table_task(void *method, size_t task, int worker, bmpway_error *error);

/* Runs the tasks from 0 to `count` - 1 on the job's workers, until one fails. */
bmpway_status job_run(table_job *job, size_t count, table_task *run, void *method, bmpway_error *error);

/* Reports progress if `worker` is the caller's own thread, 0. False once the job has failed or is cancelled. */
bool job_goes_on(table_job *job, int worker);

/* The same on the caller's thread, as a status. */
bmpway_status job_check(table_job *job, bmpway_error *error);

/* Where the rows are the columns, each pair is measured once. */
static inline size_t first_column(const table_job *job, size_t row) {
    return job->origins ? row : 0;
}

static inline void job_put(const table_job *job, size_t row, size_t column, double length) {
    if (job->origins) {
        row = job->origins[row];
        column = job->origins[column];
        job->lengths[column * job->row_stride + row * job->column_stride] = length;
    }
    job->lengths[row * job->row_stride + column * job->column_stride] = length;
}

#endif
