/* Reporting a failure to the caller. */
#ifndef BMPWAY_BASE_FAIL_H
#define BMPWAY_BASE_FAIL_H

#include "base/system.h"

#include <bmpway/bmpway.h>

/* Fills `error`, unless it is NULL. An argument may be the error's own earlier message. */
void error_set(bmpway_error *error, bmpway_status status, bmpway_setting setting, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Fills `error` and gives `status`. A macro, so that static analysis sees which status a failure returns. */
#define FAIL_ABOUT(error, status, setting, ...)                                                                        \
    (error_set(error, status, setting, __VA_ARGS__), (bmpway_status)(status))
#define FAIL(error, status, ...) FAIL_ABOUT(error, status, BMPWAY_SETTING_NONE, __VA_ARGS__)

#define FAIL_NO_MEMORY(error) FAIL(error, BMPWAY_NO_MEMORY, "out of memory; free some, or use a smaller map")

/* Returns from the calling function if `call` fails. For functions that hold nothing to release. */
#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        bmpway_status tried = (call);                                                                                  \
        if (tried != BMPWAY_OK) {                                                                                      \
            return tried;                                                                                              \
        }                                                                                                              \
    } while (0)

/* Refuses a struct whose `reserved` is not zeros: it was never initialized, or asks for what a later release added. */
#define CHECK_RESERVED(options, error) check_reserved((options)->reserved, sizeof(options)->reserved, error)
bmpway_status check_reserved(const uint64_t *reserved, size_t size, bmpway_error *error);

/* Refuses a map that is empty or past the limits. Loaders call it on a header, before any allocation. */
bmpway_status check_map_size(int64_t width, int64_t height, bmpway_error *error);

#endif
