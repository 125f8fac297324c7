/* The command's own threads. They leave signals to the main thread, which holds them back while it replaces a file. */
#ifndef BMPWAY_CLI_THREAD_H
#define BMPWAY_CLI_THREAD_H

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

static inline bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument) {
    sigset_t all, held_before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &held_before);
    bool has_started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &held_before, NULL);
    return has_started;
}

#endif
