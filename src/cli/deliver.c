/* Writing the outputs. Long routes are printed on a second thread while the files are written. */
#include "cli/job.h"
#include "cli/progress.h"
#include "cli/stop.h"
#include "cli/thread.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Fewer points than this are printed sooner than a thread starts and a pipe grows. */
enum { MANY_POINTS = 20000, ROOMY_PIPE_BYTES = 1 << 20 };

typedef struct {
    const job *run;
    pthread_mutex_t writing_files; /* held until the files are written */
    bmpway_status status;
    bmpway_error error;
} printing;

static bmpway_seconds seconds_after_files(void *user) {
    printing *routes = user;
    pthread_mutex_lock(&routes->writing_files);
    pthread_mutex_unlock(&routes->writing_files);
    return seconds_so_far();
}

static void *print_routes(void *user) {
    printing *routes = user;
    bmpway_report_options report = routes->run->report;
    report.seconds = is_given(routes->run, OPTION_TIMING) ? seconds_after_files : NULL;
    report.user = routes;
    routes->status = bmpway_write_routes(routes->run->answer, &report, stdout, &routes->error);
    return NULL;
}

/* As with --distances /dev/stdout. */
static bool shares_standard_output(const job *run) {
    struct stat out;
    struct stat file;
    bool shares = false;
    path_list files = list_output_files(run);
    for (size_t i = 0; i < files.count && fstat(STDOUT_FILENO, &out) == 0; i++) {
        shares |= stat(files.items[i], &file) == 0 && file.st_dev == out.st_dev && file.st_ino == out.st_ino;
    }
    free(files.items);
    return shares;
}

/* On a terminal, the routes have to wait until the line of progress is gone. */
static bool start_printing(printing *routes, pthread_t *thread) {
    const job *run = routes->run;
    if (!run->report.paths || tally_routes(run).points < MANY_POINTS || isatty(STDOUT_FILENO) ||
        shares_standard_output(run)) {
        return false;
    }
#ifdef F_SETPIPE_SZ
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, ROOMY_PIPE_BYTES);
#endif
    return start_thread(thread, print_routes, routes);
}

void deliver(const job *run) {
    printing routes = {.run = run, .writing_files = PTHREAD_MUTEX_INITIALIZER};
    pthread_t thread;
    bmpway_error error;
    setvbuf(stdout, NULL, _IONBF, 0); /* the library hands over large pieces */
    pthread_mutex_lock(&routes.writing_files);
    bool is_printing = start_printing(&routes, &thread);
    bmpway_status status = write_files(run, &error);
    pthread_mutex_unlock(&routes.writing_files);
    progress_stop();
    if (is_printing) {
        pthread_join(thread, NULL);
    } else if (prints_routes(run) && status == BMPWAY_OK) {
        print_routes(&routes);
    }
    require(status, &error);
    require(routes.status, &routes.error);
}
