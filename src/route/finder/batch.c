/* Many queries at once. Since the finder knows what is to come, it prepares sooner than single queries would let it,
 * and it shares them among threads once they leave its graph as it is.
 *
 * The last digits of a length can depend on how far the graph is prepared. So threads work in rounds, whose sizes do
 * not depend on their number, and preparation goes on between the rounds. */
#include "base/fail.h"
#include "base/system.h"
#include "route/finder/finder.h"
#include "route/job.h"

enum { TASK_QUERIES = 16, SAMPLES = 8 };

/* The fewest tasks of a round, and those that are worth another thread: by A*, and with a core table. */
enum { ROUND_TASKS = 8, THREAD_TASKS = 4, THREAD_TASKS_BY_TABLE = 48 };

/* Each slow query gets this effort in advance, and each effort made is taken to recur at most so many times. */
enum { QUERY_EFFORT = 1000, MOST_FORESIGHT = 8 };

typedef struct {
    _Alignas(CACHE_LINE) corner_search search;
    quick_search quick;
    workload work;           /* in this round */
    bool has_found_no_route; /* by a search */
} batch_worker;

typedef struct {
    bmpway_finder *finder;
    const bmpway_batch *batch;
    double *lengths;
    uint64_t effort_before; /* the finder's */
    uint64_t slow_queries;  /* an estimate */

    shared_job tasks;
    size_t first_task; /* of the round */
    batch_worker *workers;
    int worker_count;
} batch_job;

bmpway_batch bmpway_default_batch(void) {
    return (bmpway_batch){0};
}

/* How many of the queries seem to have no quick answer. */
static uint64_t estimate_slow_queries(bmpway_finder *finder, const bmpway_batch *batch) {
    size_t step = batch->count / SAMPLES;
    uint64_t slow = 0;
    for (size_t i = step / 2; step && finder->known.has_graph && i < batch->count; i += step) {
        double length = 0;
        const bmpway_point *ends = batch->ends + 2 * i;
        slow += finder_answer_quickly(finder, &finder->known.quick, ends[0], ends[1], &length) ? 0 : step;
    }
    return slow;
}

/* Credits the finder with the work that the queries from `next` on seem likely to take. */
static bmpway_status learn_ahead(const batch_job *job, size_t next, bmpway_error *error) {
    uint64_t foresight = MIN((job->batch->count - next) / (2 * next + 1), MOST_FORESIGHT);
    uint64_t effort = (job->finder->known.work.effort - job->effort_before) * foresight;
    return finder_learn(job->finder, (workload){job->slow_queries, effort + job->slow_queries * QUERY_EFFORT}, error);
}

static size_t task_end(const batch_job *job, size_t first) {
    return MIN(first + TASK_QUERIES, job->batch->count);
}

static bmpway_status answer_alone(void *context, size_t task, int worker, bmpway_error *error) {
    (void)worker;
    const batch_job *job = context;
    const bmpway_point *ends = job->batch->ends;
    for (size_t i = (job->first_task + task) * TASK_QUERIES, end = task_end(job, i); i < end; i++) {
        if (!finder_answer_quickly(job->finder, &job->finder->known.quick, ends[2 * i], ends[2 * i + 1],
                                   &job->lengths[i])) {
            TRY(learn_ahead(job, i, error));
            TRY(finder_answer(job->finder, ends[2 * i], ends[2 * i + 1], &job->lengths[i], NULL, error));
        }
    }
    return BMPWAY_OK;
}

/* False if there is no memory. */
static bool measure_shared(bmpway_finder *finder, batch_worker *worker, bmpway_point from, bmpway_point to,
                           double *length) {
    if (finder_answer_quickly(finder, &worker->quick, from, to, length)) {
        return true;
    }
    if (!search_between(&worker->search, from, to, finder->rules.max_distance)) {
        return false;
    }
    uint64_t effort = search_take_effort(&worker->search);
    quick_note_slower(&worker->quick, effort);
    worker->work.queries++;
    worker->work.effort += effort;
    *length = worker->search.length;
    worker->has_found_no_route |= *length == INFINITY;
    return true;
}

static bmpway_status answer_side_by_side(void *context, size_t task, int number, bmpway_error *error) {
    const batch_job *job = context;
    const bmpway_point *ends = job->batch->ends;
    for (size_t i = (job->first_task + task) * TASK_QUERIES, end = task_end(job, i); i < end; i++) {
        if (!measure_shared(job->finder, &job->workers[number], ends[2 * i], ends[2 * i + 1], &job->lengths[i])) {
            return FAIL_NO_MEMORY(error);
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
        known->work.queries += worker->work.queries;
        known->work.effort += worker->work.effort;
        worker->work = (workload){0};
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
        .effort_before = finder->known.work.effort,
        .slow_queries = estimate_slow_queries(finder, batch),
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
        sweep_release(&job.workers[i].quick.sweep);
    }
    block_release(&memory);
    return status;
}
