/* The .npy reader and the code round libtiff, as pictures and as numbers. */
#include "fuzz/fuzz.h"
#include "load/codec/values.h"

#include <math.h>

static bmpway_status check_values(void *user, int32_t y, const float *values, bmpway_error *error) {
    (void)error;
    row_counter *counter = user;
    assert(!counter->has_row[y]);
    counter->has_row[y] = true;
    counter->rows_left--;
    for (size_t x = 0; x < counter->row_size; x++) {
        assert(isfinite(values[x]) && values[x] >= 0);
    }
    return BMPWAY_OK;
}

static bmpway_status count_values_from(void *user, const picture_header *header, bmpway_error *error) {
    TRY(count_from(user, header, error));
    ((row_counter *)user)->row_size = (size_t)header->width;
    return BMPWAY_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    row_counter counter = {0};
    bmpway_error error;
    bmpway_status status = decode_values(&(source){bytes, size, "input"},
                                         &(value_sink){count_values_from, check_values, &counter}, &error);
    check_outcome(status, &error);
    assert(status != BMPWAY_OK || counter.rows_left == 0);
    return status == BMPWAY_LIMIT ? 0 : fuzz_picture(bytes, size, "\x93IM");
}
