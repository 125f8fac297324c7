#include "picture/grain.h"

#include "base/runs.h"

#include <stdlib.h>

enum { EDGE_OVER_THIRD = 5 };

/* The least difference that `count` of the pairs do not exceed. */
static int difference_at(const int64_t *counts, int64_t count) {
    int difference = 0;
    for (int64_t below = counts[0]; below < count;) {
        below += counts[++difference];
    }
    return difference;
}

/* Even in a maze of single pixels half of all neighbours are alike but for noise, so the least third of their
 * differences shows its scale. That tells noise from edges, and the median of the noise is about one deviation. */
int measure_grain(const raster *grey) {
    int64_t counts[UINT8_MAX + 1] = {0}, total = 0, alike = 0;
    for (int32_t y = 0; y < grey->height; y += sample_step(grey->height / 4)) {
        const uint8_t *row = raster_row(grey, y);
        for (int32_t x = 1; x < grey->width; x++, total++) {
            counts[abs(row[x] - row[x - 1])]++;
        }
    }
    for (int difference = MIN(EDGE_OVER_THIRD * difference_at(counts, total / 3), UINT8_MAX); difference >= 0;) {
        alike += counts[difference--];
    }
    return difference_at(counts, alike / 2);
}

static void blend(uint8_t *restrict out, const uint8_t *before, const uint8_t *at, const uint8_t *after,
                  int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        out[x] = (uint8_t)((before[x] + 2 * at[x] + after[x] + 2) / 4);
    }
}

bool smooth_grain(raster *grey) {
    int32_t width = grey->width, last = grey->height - 1;
    raster across = {0};
    if (!raster_make(&across, width, grey->height)) {
        return false;
    }
    for (int32_t y = 0; y <= last; y++) {
        const uint8_t *row = raster_row(grey, y);
        uint8_t *out = raster_row(&across, y);
        out[0] = row[0];
        out[width - 1] = row[width - 1];
        if (width > 2) {
            blend(out + 1, row, row + 1, row + 2, width - 2);
        }
    }
    for (int32_t y = 0; y <= last; y++) {
        blend(raster_row(grey, y), raster_row(&across, MAX(y - 1, 0)), raster_row(&across, y),
              raster_row(&across, MIN(y + 1, last)), width);
    }
    raster_release(&across);
    return true;
}
