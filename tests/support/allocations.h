/* Fails each allocation of a job in turn. The linker sends the libraries' calls here; see scripts/make/test.mk. */
#ifndef BMPWAY_TESTS_ALLOCATIONS_H
#define BMPWAY_TESTS_ALLOCATIONS_H

#include <bmpway/bmpway.h>
#include <math.h>

#define RULES(moves, width, radius)                                                                                    \
    { moves, width, radius, INFINITY }

/* A job frees all that it made. It may get by without an allocation, but then must give the same `outcome`. */
typedef bmpway_status (*allocating_job)(int number, double *outcome, bmpway_error *error);

/* Runs the job once for each allocation that it makes, so its time grows with their square. Gives the outcome. */
double fail_each_allocation(allocating_job job, int number);

/* The second gives the number of allocations since the first. */
void start_counting_allocations(void);
long stop_counting_allocations(void);

#endif
