/* A second thread that does one of the two jobs of a round. A round takes some microseconds, which is too short to
 * sleep between, so the partner polls. If it has not taken its job by the time that the caller has done the other, as
 * on a busy machine, the caller does both. */
#ifndef BMPWAY_WAVE_ANGLE_PARTNER_H
#define BMPWAY_WAVE_ANGLE_PARTNER_H

#include "base/memory.h"
#include "base/system.h"

#include <stdatomic.h>

/* Start it zeroed, but for `job`, and do not move it while it runs. */
typedef struct {
    struct { /* what the partner polls, in a cache line of its own */
        _Alignas(CACHE_LINE) atomic_int signal;
        void *argument;
    };
    void (*job)(void *argument);
    side_thread thread;
    int32_t rounds_alone; /* since it last had a job */
    int32_t rest_factor;
    double saved, resting_until; /* in seconds */
} partner;

/* Does the job for both arguments, and returns when both are done. The partner starts when a round is first worth
 * sharing, and ends when none has been for a while, or for a time if it does not pay. */
void run_pair(partner *other, bool is_worth_sharing, void *first, void *second);

void partner_stop(partner *other);

#endif
