/* What the timed programs share. Each ends standard error with its seconds and an answer to check. */
#ifndef BMPWAY_BENCH_TIMING_H
#define BMPWAY_BENCH_TIMING_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The answer to a list of queries is the sum of the lengths of this many. */
enum { CHECKED_QUERIES = 30, MOST_QUERIES = 10000 };

typedef struct {
    int from_x, from_y, to_x, to_y;
} query;

typedef struct {
    double seconds, answer;
} timing;

/* The value of the argument NAME=VALUE, or `otherwise`. `prefix` ends with the sign. */
static inline const char *setting(char **arguments, const char *prefix, const char *otherwise) {
    for (; *arguments; arguments++) {
        if (strncmp(*arguments, prefix, strlen(prefix)) == 0) {
            return *arguments + strlen(prefix);
        }
    }
    return otherwise;
}

/* Reads lines of four numbers from the file of the argument queries=FILE, and gives their count. */
static inline int read_queries(char **arguments, query queries[MOST_QUERIES]) {
    FILE *file = fopen(setting(arguments, "queries=", "/dev/null"), "r");
    if (!file) {
        exit(2);
    }
    int count = 0;
    for (query *next = queries; count < MOST_QUERIES; next++, count++) {
        if (fscanf(file, "%d %d %d %d", &next->from_x, &next->from_y, &next->to_x, &next->to_y) != 4) {
            break;
        }
    }
    fclose(file);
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
