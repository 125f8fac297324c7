#include "cli/progress.h"

#include "cli/thread.h"

#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

enum { QUIET_MILLISECONDS = 1000, TICK_MILLISECONDS = 200, NO_PERCENT = -1, LINE_WIDTH = 40 };

static double stage_starts[STAGE_COUNT];
static atomic_int current_stage, percent_done;
static pthread_t ticker;
static pthread_mutex_t stop_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t stop_signal = PTHREAD_COND_INITIALIZER;
static bool is_ticking, should_stop;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static bool is_stopped_within(long milliseconds) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    long nanoseconds = deadline.tv_nsec + milliseconds * 1000000;
    deadline = (struct timespec){deadline.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    pthread_mutex_lock(&stop_lock);
    while (!should_stop && pthread_cond_timedwait(&stop_signal, &stop_lock, &deadline) == 0) {
    }
    bool is_stopped = should_stop;
    pthread_mutex_unlock(&stop_lock);
    return is_stopped;
}

static void show_progress(void) {
    static const char *const doings[STAGE_COUNT] = {"reading the map", "searching", "writing"};
    char line[LINE_WIDTH];
    int percent = percent_done;
    int length = snprintf(line, sizeof line, "%.0f s: %s", now() - stage_starts[STAGE_LOAD], doings[current_stage]);
    if (percent != NO_PERCENT) {
        snprintf(line + length, sizeof line - (size_t)length, ", %d%%", percent);
    }
    fprintf(stderr, "%-*s\r", LINE_WIDTH, line);
}

static void *tick(void *unused) {
    if (!is_stopped_within(QUIET_MILLISECONDS)) {
        do {
            show_progress();
        } while (!is_stopped_within(TICK_MILLISECONDS));
        fprintf(stderr, "%*s\r", LINE_WIDTH, "");
    }
    return unused;
}

void progress_enter(run_stage stage) {
    stage_starts[stage] = now();
    percent_done = NO_PERCENT;
    current_stage = (int)stage;
}

void progress_start(void) {
    progress_enter(STAGE_LOAD);
    is_ticking = isatty(STDERR_FILENO) && start_thread(&ticker, tick, NULL);
}

static bool note_share(double done, void *user) {
    (void)user;
    percent_done = (int)(100 * done);
    return true;
}

bmpway_progress progress_listener(void) {
    return (bmpway_progress){is_ticking ? note_share : NULL, NULL};
}

void progress_stop(void) {
    if (is_ticking) {
        is_ticking = false;
        pthread_mutex_lock(&stop_lock);
        should_stop = true;
        pthread_cond_signal(&stop_signal);
        pthread_mutex_unlock(&stop_lock);
        pthread_join(ticker, NULL);
    }
}

bmpway_seconds seconds_so_far(void) {
    return (bmpway_seconds){.load = stage_starts[STAGE_SEARCH] - stage_starts[STAGE_LOAD],
                            .search = stage_starts[STAGE_WRITE] - stage_starts[STAGE_SEARCH],
                            .write = now() - stage_starts[STAGE_WRITE]};
}
