/* What the timed programs share. Each ends standard error with its seconds and an answer to check. */
#ifndef BMPWAY_BENCH_TIMING_H
#define BMPWAY_BENCH_TIMING_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The answer to a list of queries is the sum of the lengths of this many. */
enum { CHECKED_QUERIES = 30, MOST_QUERIES = 10000 };

typedef struct {
    int from_x, from_y, to_x, to_y;
} query;

typedef struct {
    double seconds, answer;
} timing;

/* Reads lines of four numbers from standard input, and gives their count. */
static inline int read_queries(query queries[MOST_QUERIES]) {
    int count = 0;
    for (query *next = queries; count < MOST_QUERIES; next++, count++) {
        if (scanf("%d %d %d %d", &next->from_x, &next->from_y, &next->to_x, &next->to_y) != 4) {
            break;
        }
    }
    return count;
}

static inline double seconds_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Runs a job again until 20 ms have passed, and gives its least time. */
static inline timing time_job(double (*job)(void)) {
    timing best = {1e9, 0};
    for (double first = seconds_now(), began = first; began < first + 0.02;) {
        best.answer = job();
        double ended = seconds_now();
        best.seconds = ended - began < best.seconds ? ended - began : best.seconds;
        began = ended;
    }
    return best;
}

static inline void report(timing result) {
    fprintf(stderr, "%.9f %.9f\n", result.seconds, result.answer);
}

static inline void *allocated(void *memory) {
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

#endif
