#include "wave/angle/partner.h"

enum { IDLE, OFFERED, TAKEN, STOPPED };

/* So many rounds take several times as long as starting a thread, and so many polls as yielding the processor. */
enum { MOST_ROUNDS_ALONE = 2048, POLLS_BETWEEN_YIELDS = 4096 };

/* To lose so long in a round, the partner must have lost its core. It then rests, for more times the loss each time. */
#define STALL_SECONDS 0.0005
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

/* Gives how much longer the caller waited than it worked, in seconds. */
static double share_round(partner *other, void *first, void *second) {
    other->argument = second;
    atomic_store_explicit(&other->signal, OFFERED, memory_order_release);
    if (!other->thread.is_running) {
        thread_start(&other->thread, serve, other);
    }
    double began = monotonic_seconds();
    other->job(first);
    take_job(other);
    double done = monotonic_seconds();
    await_change(other, TAKEN);
    return (monotonic_seconds() - done) - (done - began);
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
    double lost = share_round(other, first, second);
    if (lost > STALL_SECONDS) {
        partner_stop(other);
        other->rest_factor = MIN(2 * other->rest_factor + 1, LONGEST_REST);
        other->resting_until = monotonic_seconds() + lost * other->rest_factor;
    }
}

void partner_stop(partner *other) {
    atomic_store(&other->signal, STOPPED);
    thread_join(&other->thread);
}
