#include "support/allocations.h"

#include "support/suite.h"

#include <stdatomic.h>
#include <string.h>

static atomic_bool is_counting;
static atomic_long made, live;
static long failing; /* the number of the allocation that fails, from 1; 0 for none */

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void real_free(void *memory) __asm__("__real_free");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *old, size_t size) __asm__("__wrap_realloc");
void counted_free(void *memory) __asm__("__wrap_free");

static bool may_allocate(bool is_new) {
    bool may = !is_counting || ++made != failing;
    live += is_counting && may && is_new;
    return may;
}

void *counted_malloc(size_t size) {
    return may_allocate(true) ? real_malloc(size) : NULL;
}

void *counted_calloc(size_t count, size_t size) {
    return may_allocate(true) ? real_calloc(count, size) : NULL;
}

void *counted_realloc(void *old, size_t size) {
    return may_allocate(!old) ? real_realloc(old, size) : NULL;
}

void counted_free(void *memory) {
    live -= is_counting && memory;
    real_free(memory);
}

void start_counting_allocations(void) {
    made = live = 0;
    is_counting = true;
}

long stop_counting_allocations(void) {
    is_counting = false;
    return made;
}

static bmpway_status run_counted(allocating_job job, int number, double *outcome, bmpway_error *error) {
    start_counting_allocations();
    bmpway_status status = job(number, outcome, error);
    stop_counting_allocations();
    EXPECT(live == 0, "%ld blocks leak if allocation %ld fails", (long)live, failing);
    return status;
}

double fail_each_allocation(allocating_job job, int number) {
    bmpway_error error = {0};
    double want = 0;
    EXPECT(run_counted(job, number, &want, &error) == BMPWAY_OK, "%s", error.message);
    long count = made;
    ck_assert_int_gt(count, 0);
    for (failing = 1; failing <= count; failing++) {
        double got = 0;
        error = (bmpway_error){0};
        bmpway_status status = run_counted(job, number, &got, &error);
        EXPECT(status == BMPWAY_OK ? got == want : status == BMPWAY_NO_MEMORY && strstr(error.message, "memory"),
               "if allocation %ld of %ld fails, the status is %d: %s", failing, count, status, error.message);
    }
    failing = 0;
    return want;
}
