/* A table in the making, and the two ways to measure it. */
#ifndef BMPWAY_ROUTE_TABLE_METHODS_H
#define BMPWAY_ROUTE_TABLE_METHODS_H

#include "route/job.h"
#include "route/table/order.h"

/* A search starts from each row and ends at the columns. The rows may be the caller's sources or its targets. */
typedef struct {
    const bmpway_grid *grid;
    bmpway_rules rules; /* resolved */
    shared_job tasks;

    const bmpway_region *rows, *columns;
    size_t row_count, column_count;
    const table_row *origins; /* if the rows are the columns, the caller's index of each; otherwise NULL */
    double *lengths;
    size_t row_stride, column_stride;
} table_job;

/* Measures it on the finder's graph, if that suits the rules and is the quicker; `is_measured` tells which. */
bmpway_status table_by_hierarchy(table_job *job, bool *is_measured, bmpway_error *error);

/* Measures any table, by a wave from each row. */
bmpway_status table_by_waves(table_job *job, bmpway_error *error);

/* Where the rows are the columns, each pair is measured once. */
static inline size_t first_column(const table_job *job, size_t row) {
    return job->origins ? row : 0;
}

static inline void job_put(const table_job *job, size_t row, size_t column, double length) {
    if (job->origins) {
        row = job->origins[row].index;
        column = job->origins[column].index;
        job->lengths[column * job->row_stride + row * job->column_stride] = length;
    }
    job->lengths[row * job->row_stride + column * job->column_stride] = length;
}

#endif
