/* Reporting a failure to the caller. */
#ifndef BMPWAY_BASE_FAIL_H
#define BMPWAY_BASE_FAIL_H

#include <bmpway/bmpway.h>

/* Fills `error`, unless it is NULL. An argument may be the error's own earlier message. */
void error_set(bmpway_error *error, bmpway_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Fills `error` and gives `status`. A macro, so that static analysis sees which status a failure returns. */
#define FAIL(error, status, ...) (error_set(error, status, __VA_ARGS__), (bmpway_status)(status))

#define FAIL_NO_MEMORY(error) FAIL(error, BMPWAY_NO_MEMORY, "out of memory; free some, or use a smaller map")

/* Returns from the calling function if `call` fails. For functions that hold nothing to release. */
#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        bmpway_status tried = (call);                                                                                  \
        if (tried != BMPWAY_OK) {                                                                                      \
            return tried;                                                                                              \
        }                                                                                                              \
    } while (0)

/* Refuses a map that is empty or past the limits. Loaders call it on a header, before any allocation. */
bmpway_status check_map_size(int64_t width, int64_t height, bmpway_error *error);

#endif
