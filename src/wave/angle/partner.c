#include "wave/angle/partner.h"

enum { IDLE, OFFERED, TAKEN, STOPPED };

/* So many rounds take several times as long as starting a thread, and so many polls as yielding the processor. */
enum { MOST_ROUNDS_ALONE = 2048, POLLS_BETWEEN_YIELDS = 4096 };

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

void run_pair(partner *other, bool is_worth_sharing, void *first, void *second) {
    if (!is_worth_sharing) {
        other->job(first);
        other->job(second);
        if (other->thread.is_running && ++other->rounds_alone == MOST_ROUNDS_ALONE) {
            partner_stop(other);
        }
        return;
    }
    other->rounds_alone = 0;
    other->argument = second;
    atomic_store_explicit(&other->signal, OFFERED, memory_order_release);
    if (!other->thread.is_running) {
        thread_start(&other->thread, serve, other);
    }
    other->job(first);
    take_job(other);
    await_change(other, TAKEN);
}

void partner_stop(partner *other) {
    atomic_store(&other->signal, STOPPED);
    thread_join(&other->thread);
}
