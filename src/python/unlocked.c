/* Working without the GIL, while still answering Ctrl-C. */
#include "python/binding.h"

#include <math.h>
#include <time.h>

/* Taking the GIL from a busy thread costs 5 ms, so it is done seldom. */
#define LOOK_PERIOD 0.1

static double now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static bool look_for_signals(double done, void *user) {
    (void)done;
    unlocked *work = user;
    if (fabs(now() - work->last_look) < LOOK_PERIOD) {
        return true;
    }
    relock(work);
    bool goes_on = !PyErr_Occurred() && PyErr_CheckSignals() == 0;
    unlock(work);
    return goes_on;
}

bmpway_progress unlock(unlocked *work) {
    *work = (unlocked){PyEval_SaveThread(), now()};
    return (bmpway_progress){look_for_signals, work};
}

void relock(unlocked *work) {
    PyEval_RestoreThread(work->thread);
}
