#include "route/job.h"

#include "base/fail.h"
#include "base/system.h"

typedef struct {
    shared_job *job;
    job_task *run;
    void *context;
} task_batch;

static void note_failure(shared_job *job, const bmpway_error *failure) {
    if (!atomic_exchange(&job->has_failed, true)) {
        job->failure = *failure;
    }
}

bool job_goes_on(shared_job *job, int worker) {
    const bmpway_progress *progress = &job->progress;
    if (worker == 0 && progress->report && !job->has_failed &&
        !progress->report(job->task_count ? (double)job->tasks_done / (double)job->task_count : 0, progress->user)) {
        bmpway_error failure;
        (void)FAIL(&failure, BMPWAY_CANCELLED, "the search was cancelled");
        note_failure(job, &failure);
    }
    return !job->has_failed;
}

bmpway_status job_check(shared_job *job, bmpway_error *error) {
    if (job_goes_on(job, 0)) {
        return BMPWAY_OK;
    }
    return FAIL_ABOUT(error, job->failure.status, job->failure.setting, "%s", job->failure.message);
}

static void run_task(void *shared, size_t task, int worker) {
    const task_batch *batch = shared;
    bmpway_error failure;
    if (job_goes_on(batch->job, worker) && batch->run(batch->context, task, worker, &failure) != BMPWAY_OK) {
        note_failure(batch->job, &failure);
    }
    batch->job->tasks_done++;
}

bmpway_status job_run(shared_job *job, size_t count, job_task *run, void *context, bmpway_error *error) {
    run_tasks(job->workers, count, run_task, &(task_batch){job, run, context});
    return job_check(job, error);
}
