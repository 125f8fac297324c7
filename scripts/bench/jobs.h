/* What library.c gives its jobs. */
#ifndef BMPWAY_BENCH_JOBS_H
#define BMPWAY_BENCH_JOBS_H

#include "timing.h"
#include "wave/field.h"

static const bmpway_point first_base = {1, 1};

typedef struct {
    bmpway_grid *grid;
    bmpway_search search;
    vector_level level;
    query queries[MOST_QUERIES];
    int query_count;
    bmpway_error error;

    /* After prepare_field. */
    bmpway_field *field;
    bmpway_route *longest;
} job_input;

extern job_input given;

static inline void check(bmpway_status status) {
    if (status != BMPWAY_OK && status != BMPWAY_NO_ROUTE) {
        fprintf(stderr, "%s\n", given.error.message);
        exit(2);
    }
}

static inline bmpway_point start_of(int index) {
    return (bmpway_point){given.queries[index].from_x, given.queries[index].from_y};
}

static inline bmpway_point target_of(int index) {
    return (bmpway_point){given.queries[index].to_x, given.queries[index].to_y};
}

/* Builds the field, and traces the route to its farthest cell. */
void prepare_field(void);

/* Each times the job of that name and reports it, or gives false if it has none. */
bool report_job(const char *name);
bool report_edits(const char *name);

#endif
