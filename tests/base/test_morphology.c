/* Erosion and dilation along rows, against their definitions, for lengths below and above a word. */
#include "base/morphology.h"
#include "base/runs.h"
#include "support/random.h"
#include "support/suite.h"

enum { ROWS = 6 };

/* Each row has its own number of gaps, from none up. */
static plane gappy_rows(dice *die, int32_t width) {
    plane bits = {0};
    ck_assert(plane_make(&bits, width, ROWS));
    plane_fill(&bits, plane_box(&bits), true);
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t gap = 0; gap < y * y; gap++) {
            plane_put(&bits, (bmpway_point){roll(die, 0, width - 1), y}, false);
        }
    }
    return bits;
}

static int32_t set_cells(const plane *bits, int32_t y, int32_t begin, int32_t end) {
    int32_t count = 0;
    for (int32_t x = begin; x < end; x++) {
        count += plane_get(bits, (bmpway_point){x, y});
    }
    return count;
}

START_TEST(rows_are_eroded_and_dilated) {
    dice die = dice_from(_i);
    int32_t length = _i < 8 ? 62 + _i : roll(&die, 1, 260);
    plane source = gappy_rows(&die, _i % 3 ? roll(&die, 1, 500) : 384);
    plane eroded = {0};
    plane dilated = {0};
    ck_assert(plane_copy(&eroded, &source));
    plane_erode_rows(&eroded, length);
    ck_assert(plane_copy(&dilated, &eroded));
    plane_dilate_rows(&dilated, length);
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < (int32_t)source.stride * 64; x++) {
            EXPECT(row_bit(plane_row(&eroded, y), x) == (set_cells(&source, y, x, x + length) == length),
                   "eroded %d,%d by %d", x, y, length);
            EXPECT(row_bit(plane_row(&dilated, y), x) == (set_cells(&eroded, y, x - length + 1, x + 1) > 0),
                   "dilated %d,%d by %d", x, y, length);
        }
    }
    plane_release(&source);
    plane_release(&eroded);
    plane_release(&dilated);
}
END_TEST

SUITE({rows_are_eroded_and_dilated, 80})
