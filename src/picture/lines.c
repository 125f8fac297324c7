/* A wall thinner than a pixel, or a blurred one, never gets as dark as the ink that it was drawn with, and no single
 * threshold keeps it shut without choking the narrow passages. But it is still a valley in the brightness. */
#include "picture/lines.h"

#include "picture/masks.h"

#include <string.h>

enum {
    PRUNINGS = 2,
    CRACK_SHARE = 20 /* where gaps of one pixel are more than this fraction of the ink, they are the passages */
};

static inline uint8_t excess(uint8_t value, uint8_t over) {
    return (uint8_t)(MAX(value, over) - over);
}

/* How much darker a pixel is than both its sides, along `step`; 0 unless it is near the bottom of that valley. */
static inline uint8_t valley(const uint8_t *pixel, ptrdiff_t step, ptrdiff_t reach) {
    uint8_t before = MAX(pixel[-step], pixel[-reach * step]), after = MAX(pixel[step], pixel[reach * step]);
    uint8_t depth = excess(MIN(before, after), *pixel);
    return excess(*pixel, MIN(pixel[-step], pixel[step])) <= depth / 2 ? depth : 0;
}

void find_line_pixels(const raster *grey, int32_t y, int32_t reach, const uint8_t *depths, uint8_t *restrict verdicts) {
    const uint8_t *row = raster_row(grey, y);
    ptrdiff_t width = grey->width;
    const ptrdiff_t steps[] = {1, width, width - 1, width + 1};
    size_t directions = y >= reach && y < grey->height - reach ? COUNT_OF(steps) : 1;
    memset(verdicts, 0, (size_t)width);
    for (size_t i = 0; i < directions; i++) {
        for (ptrdiff_t x = i == 1 ? 0 : reach, end = width - x, step = steps[i]; x < end; x++) {
            verdicts[x] |= valley(row + x, step, reach) > depths[x];
        }
    }
}

/* Each round of pruning takes one pixel off each loose end, so it opens no wall. On the picture's edge no end is
 * loose. */
bool add_line_pixels(plane *ink, const plane *lines) {
    plane kept = {0}, pruned = {0};
    bool is_done = plane_copy(&kept, lines);
    if (is_done) {
        plane_fill(&kept, box_grown(plane_box(ink), -1), false);
        plane_add(&kept, ink);
        plane_add(ink, lines);
    }
    for (int round = 0; is_done && round < PRUNINGS; round++) {
        is_done = mask_despeckle(ink, &pruned);
        if (is_done) {
            plane_add(&pruned, &kept);
            mask_keep(ink, &pruned);
        }
    }
    plane_release(&kept);
    plane_release(&pruned);
    return is_done;
}

void seal_cracks(plane *ink, plane *dim) {
    int64_t gaps = 0;
    for (int32_t y = 0; y < ink->height; y++) {
        for (size_t i = 0; i < ink->stride; i++) {
            uint64_t between = (plane_word(ink, i, y - 1) & plane_word(ink, i, y + 1)) |
                               (plane_word_west(ink, i, y) & plane_word_east(ink, i, y));
            gaps += count_bits(between & ~plane_row(ink, y)[i]);
            plane_row(dim, y)[i] &= between;
        }
    }
    if (CRACK_SHARE * gaps < plane_count(ink)) {
        plane_add(ink, dim);
    }
}
