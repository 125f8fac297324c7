/* Tasks that are shared among threads, with reports of their progress, until one fails or the user cancels them. */
#ifndef BMPWAY_ROUTE_JOB_H
#define BMPWAY_ROUTE_JOB_H

#include <bmpway/bmpway.h>
#include <stdatomic.h>

typedef struct {
    bmpway_progress progress;
    int workers;
    size_t task_count; /* of all calls of job_run together */

    atomic_size_t tasks_done;
    atomic_bool has_failed;
    bmpway_error failure; /* the first */
} shared_job;

/* One task, done with the scratch memory of `worker`. */
typedef bmpway_status job_task(void *context, size_t task, int worker, bmpway_error *error);

/* Runs the tasks from 0 to `count` - 1 on the job's workers, until one fails. */
bmpway_status job_run(shared_job *job, size_t count, job_task *run, void *context, bmpway_error *error);

/* Reports progress if `worker` is the caller's own thread, 0. False once the job has failed or is cancelled. */
bool job_goes_on(shared_job *job, int worker);

/* The same on the caller's thread, as a status. */
bmpway_status job_check(shared_job *job, bmpway_error *error);

#endif
