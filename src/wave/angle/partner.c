#include "wave/angle/partner.h"

enum { IDLE, OFFERED, TAKEN, STOPPED };

/* So many rounds take several times as long as starting a thread, and so many polls as yielding the processor. */
enum { MOST_ROUNDS_ALONE = 2048, POLLS_BETWEEN_YIELDS = 4096 };

/* A partner that has cost so much more time than it has saved must be losing its core. It then rests, for more times
 * the loss each time. Only so much is remembered of what it has saved, in one round and in all. */
#define BORNE_LOSS 0.0005
#define MOST_SAVED_ONCE 0.001
#define MOST_SAVED 0.02
enum { LONGEST_REST = 63 };

/* Gives the first signal that is not `old`. */
static int await_change(const partner *other, int old) {
    for (unsigned polls = 1;; polls++) {
        int signal = atomic_load_explicit(&other->signal, memory_order_acquire);
        if (signal != old) {
            return signal;
        }
        if (polls % POLLS_BETWEEN_YIELDS == 0) {
            thread_yield();
        }
    }
}

/* Does the offered job, unless the other thread has taken it. */
static void take_job(partner *other) {
    int expected = OFFERED;
    if (atomic_compare_exchange_strong(&other->signal, &expected, TAKEN)) {
        other->job(other->argument);
        atomic_store_explicit(&other->signal, IDLE, memory_order_release);
    }
}

static void serve(void *argument) {
    partner *self = argument;
    for (int signal = IDLE; signal != STOPPED; signal = await_change(self, signal == TAKEN ? TAKEN : IDLE)) {
        take_job(self);
    }
}

/* Gives about the seconds that sharing saved: how much longer the first job took than the rest. */
static double share_round(partner *other, void *first, void *second) {
    other->argument = second;
    atomic_store_explicit(&other->signal, OFFERED, memory_order_release);
    if (!other->thread.is_running) {
        thread_start(&other->thread, serve, other);
    }
    double began = monotonic_seconds();
    other->job(first);
    double done = monotonic_seconds();
    take_job(other);
    await_change(other, TAKEN);
    return MIN(done - began, MOST_SAVED_ONCE) - (monotonic_seconds() - done);
}

void run_pair(partner *other, bool is_worth_sharing, void *first, void *second) {
    if (!is_worth_sharing || (!other->thread.is_running && monotonic_seconds() < other->resting_until)) {
        other->job(first);
        other->job(second);
        if (other->thread.is_running && ++other->rounds_alone == MOST_ROUNDS_ALONE) {
            partner_stop(other);
        }
        return;
    }
    other->rounds_alone = 0;
    other->saved += share_round(other, first, second);
    other->saved = MIN(other->saved, MOST_SAVED);
    if (other->saved < -BORNE_LOSS) {
        partner_stop(other);
        other->rest_factor = MIN(2 * other->rest_factor + 1, LONGEST_REST);
        other->resting_until = monotonic_seconds() - other->saved * other->rest_factor;
        other->saved = 0;
    }
}

void partner_stop(partner *other) {
    atomic_store(&other->signal, STOPPED);
    thread_join(&other->thread);
}
