#include "cli/thread.h"

#include <signal.h>

bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument) {
    sigset_t all;
    sigset_t held_before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &held_before);
    bool has_started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &held_before, NULL);
    return has_started;
}
