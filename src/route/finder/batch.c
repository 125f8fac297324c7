/* Many queries at once. Since the finder knows what is to come, it prepares sooner than single queries would let it,
 * and it shares them among threads once they leave its graph as it is.
 *
 * The last digits of a length can depend on how far the graph is prepared. So threads work in rounds, whose sizes do
 * not depend on their number, and preparation goes on between the rounds. */
#include "base/fail.h"
#include "base/system.h"
#include "route/finder/finder.h"
#include "route/job.h"

enum { TASK_QUERIES = 16 };

/* The fewest tasks of a round, and those that are worth another thread: by A*, and with a core table. */
enum { ROUND_TASKS = 8, THREAD_TASKS = 4, THREAD_TASKS_BY_TABLE = 48 };

/* Each query is credited with this effort in advance, and each effort made is taken to recur at most so many times. */
enum { QUERY_EFFORT = 1000, MOST_FORESIGHT = 8 };

typedef struct {
    _Alignas(CACHE_LINE) corner_search search;
    bool has_found_no_route; /* by a search */
} batch_worker;

typedef struct {
    bmpway_finder *finder;
    const bmpway_batch *batch;
    double *lengths;
    uint64_t effort_before; /* the finder's */

    shared_job tasks;
    size_t first_task; /* of the round */
    batch_worker *workers;
    int worker_count;
} batch_job;

bmpway_batch bmpway_default_batch(void) {
    return (bmpway_batch){0};
}

/* Credits the finder with the effort that the queries from `next` on seem likely to take. */
static bmpway_status learn_ahead(const batch_job *job, size_t next, bmpway_error *error) {
    uint64_t count = job->batch->count;
    uint64_t effort = job->finder->known.effort;
    uint64_t foresight = MIN((count - next) / (2 * next + 1), MOST_FORESIGHT);
    return finder_learn(job->finder, effort + (effort - job->effort_before) * foresight + count * QUERY_EFFORT, error);
}

static size_t task_end(const batch_job *job, size_t first) {
    return MIN(first + TASK_QUERIES, job->batch->count);
}

static bmpway_status answer_alone(void *context, size_t task, int worker, bmpway_error *error) {
    (void)worker;
    const batch_job *job = context;
    const bmpway_point *ends = job->batch->ends;
    for (size_t i = (job->first_task + task) * TASK_QUERIES, end = task_end(job, i); i < end; i++) {
        TRY(learn_ahead(job, i, error));
        TRY(finder_answer(job->finder, ends[2 * i], ends[2 * i + 1], &job->lengths[i], NULL, error));
    }
    return BMPWAY_OK;
}

static bmpway_status answer_side_by_side(void *context, size_t task, int number, bmpway_error *error) {
    const batch_job *job = context;
    const bmpway_point *ends = job->batch->ends;
    batch_worker *worker = &job->workers[number];
    for (size_t i = (job->first_task + task) * TASK_QUERIES, end = task_end(job, i); i < end; i++) {
        job->lengths[i] = INFINITY;
        if (may_be_connected(&job->finder->known.components, ends[2 * i], ends[2 * i + 1])) {
            if (!search_between(&worker->search, ends[2 * i], ends[2 * i + 1], job->finder->rules.max_distance)) {
                return FAIL_NO_MEMORY(error);
            }
            job->lengths[i] = worker->search.length;
            worker->has_found_no_route |= job->lengths[i] == INFINITY;
        }
    }
    return BMPWAY_OK;
}

static bmpway_status run_shared_round(batch_job *job, bmpway_error *error) {
    knowledge *known = &job->finder->known;
    bool has_table = known->prepared.table.distances;
    size_t left = job->tasks.task_count - job->first_task;
    size_t size = has_table ? left : MIN(left, MAX(ROUND_TASKS, job->first_task / 4));
    size_t useful = 1 + size / (has_table ? THREAD_TASKS_BY_TABLE : THREAD_TASKS);
    job->tasks.workers = (int)MIN(useful, (size_t)job->worker_count);
    TRY(job_run(&job->tasks, size, answer_side_by_side, job, error));
    for (batch_worker *worker = job->workers; worker < job->workers + job->tasks.workers; worker++) {
        known->effort += search_take_effort(&worker->search);
        if (worker->has_found_no_route) {
            finder_note_no_route(job->finder);
        }
    }
    return BMPWAY_OK;
}

static bmpway_status run_rounds(batch_job *job, bmpway_error *error) {
    for (; job->first_task < job->tasks.task_count; job->first_task = job->tasks.tasks_done) {
        TRY(job_check(&job->tasks, error));
        TRY(learn_ahead(job, job->first_task * TASK_QUERIES, error));
        TRY(finder_is_settled(job->finder) ? run_shared_round(job, error)
                                           : job_run(&job->tasks, 1, answer_alone, job, error));
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_finder_measure(bmpway_finder *finder, const bmpway_batch *batch, double *lengths,
                                    bmpway_error *error) {
    TRY(CHECK_RESERVED(batch, error));
    for (size_t i = 0; i < 2 * batch->count; i++) {
        TRY(grid_check_inside(finder->grid, batch->ends[i], error));
    }
    TRY(finder_update(finder, error));
    batch_job job = {
        .finder = finder,
        .batch = batch,
        .effort_before = finder->known.effort,
        .tasks = {.progress = batch->progress,
                  .workers = 1,
                  .task_count = (batch->count + TASK_QUERIES - 1) / TASK_QUERIES},
        .worker_count = worker_count(batch->threads),
    };
    block memory = {0};
    job.lengths = lengths;
    job.workers = block_reserve(&memory, (size_t)job.worker_count, sizeof *job.workers);
    if (!job.workers) {
        return FAIL_NO_MEMORY(error);
    }
    for (int i = 0; i < job.worker_count; i++) {
        job.workers[i].search = search_on(&finder->known.prepared);
    }
    bmpway_status status = run_rounds(&job, error);
    for (int i = 0; i < job.worker_count; i++) {
        search_release(&job.workers[i].search);
    }
    block_release(&memory);
    return status;
}
