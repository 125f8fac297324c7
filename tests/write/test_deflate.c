/* Compressed rows, against zlib. */
#include "base/memory.h"
#include "support/random.h"
#include "support/suite.h"
#include "write/deflate.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    uint8_t *items;
    size_t count, capacity;
    int takes_left;
} bytes;

static bool take(void *user, const uint8_t *more, size_t size) {
    bytes *kept = user;
    EXPECT(kept->takes_left > 0 && LIST_RESERVE(kept, kept->count + size), "given bytes after it refused more");
    memcpy(kept->items + kept->count, more, size);
    kept->count += size;
    return --kept->takes_left > 0;
}

static void copy_rows(const void *plain, int32_t top, int32_t count, uint8_t *rows, size_t stride, void *scratch) {
    memset(scratch, 0, 100);
    memcpy(rows, (const uint8_t *)plain + (size_t)top * stride, (size_t)count * stride);
}

/* One byte; one band; a row longer than a band; and more bands than slots, which two threads share. */
static const struct {
    int32_t count;
    size_t row_size;
} SIZES[] = {{1, 1}, {70, 333}, {3, 400001}, {3001, 1000}};

/* Each size as zeros, as ones, with a few values, and as noise that cannot shrink. */
START_TEST(zlib_reads_back_the_same_rows_every_time) {
    dice die = dice_from(_i);
    size_t size = (size_t)SIZES[_i / 4].count * SIZES[_i / 4].row_size;
    uint8_t *plain = malloc(2 * size);
    EXPECT(plain, "no memory");
    for (size_t i = 0; i < size; i++) {
        plain[i] = (uint8_t)(_i % 4 < 2 ? 255 * (_i % 4) : roll(&die, 0, _i % 4 == 2 ? 3 : 255));
    }
    row_source rows = {copy_rows, plain, SIZES[_i / 4].count, SIZES[_i / 4].row_size, 100, 0};
    bytes packed[3] = {{.takes_left = 1000}, {.takes_left = 1000}, {.takes_left = 2}};
    for (size_t i = 0; i < 3; i++) {
        rows.threads = i == 1 ? 1 : 2;
        EXPECT_OK(deflate_rows(&rows, (byte_sink){take, &packed[i]}, NULL));
    }
    uLongf unpacked = size;
    ck_assert_int_eq(uncompress(plain + size, &unpacked, packed[0].items, packed[0].count), Z_OK);
    ck_assert(unpacked == size && memcmp(plain, plain + size, size) == 0);
    ck_assert(packed[0].count == packed[1].count && memcmp(packed[0].items, packed[1].items, packed[0].count) == 0);
    ck_assert_uint_lt(packed[2].count, packed[0].count);
    for (size_t i = 0; i < 3; i++) {
        free(packed[i].items);
    }
    free(plain);
}
END_TEST

SUITE({zlib_reads_back_the_same_rows_every_time, 4 * COUNT_OF(SIZES)})
