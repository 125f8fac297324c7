#include "base/fail.h"

#include "base/controls.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void error_set(bmpway_error *error, bmpway_status status, bmpway_setting setting, const char *format, ...) {
    if (!error) {
        return;
    }
    bmpway_error fresh = {.status = status, .setting = setting};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    hide_controls(fresh.message);
    *error = fresh;
}

bmpway_status check_reserved(const uint64_t *reserved, size_t size, bmpway_error *error) {
    for (size_t i = 0; i < size / sizeof *reserved; i++) {
        if (reserved[i]) {
            return FAIL(error, BMPWAY_INVALID,
                        "an option is set that bmpway " BMPWAY_VERSION " does not know; start from the defaults, or "
                        "use a later release");
        }
    }
    return BMPWAY_OK;
}

bmpway_status check_map_size(int64_t width, int64_t height, bmpway_error *error) {
    if (width < 1 || height < 1) {
        return FAIL(error, BMPWAY_INVALID, "a map of %" PRId64 "x%" PRId64 " has no cells", width, height);
    }
    if (width > BMPWAY_MAX_SIDE || height > BMPWAY_MAX_SIDE || width * height > BMPWAY_MAX_CELLS) {
        return FAIL(error, BMPWAY_LIMIT,
                    "a map of %" PRId64 "x%" PRId64 " is past the limit of 1,000,000 cells a side and 2^31 in all; "
                    "crop it or scale it down",
                    width, height);
    }
    return BMPWAY_OK;
}
