#include "picture/levels.h"

#include "base/runs.h"

enum { LEVELS = 256, SAMPLED_PIXELS = 1 << 17 };

/* For the values from `begin` up to but not including `end`. It lies midway across an empty stretch. */
static int best_split(const int64_t *counts, int begin, int end, int otherwise) {
    double total = 0, sum = 0, below = 0, sum_below = 0, best = 0;
    for (int level = begin; level < end; level++) {
        total += (double)counts[level];
        sum += (double)counts[level] * level;
    }
    int first = otherwise, last = otherwise;
    for (int level = begin; level < end; level++) {
        double apart = sum * below - sum_below * total;
        double variance = below > 0 && below < total ? apart * apart / (below * (total - below)) : -1;
        first = variance > best ? level : first;
        last = variance >= best ? level : last;
        best = MAX(best, variance);
        below += (double)counts[level];
        sum_below += (double)counts[level] * level;
    }
    return (first + last) / 2;
}

/* Returns whether the row goes beyond `range`, which then takes it in. */
static bool widens(const uint8_t *row, int32_t width, uint8_t range[2]) {
    uint8_t low = range[0], high = range[1];
    for (int32_t x = 0; x < width; x++) {
        low = MIN(low, row[x]);
        high = MAX(high, row[x]);
    }
    bool is_wider = low < range[0] || high > range[1];
    range[0] = low;
    range[1] = high;
    return is_wider;
}

tone_levels find_levels(const raster *values, const plane *skipped) {
    int64_t counts[LEVELS] = {0};
    uint8_t range[2] = {UINT8_MAX, 0};
    int32_t step = (int32_t)(raster_size(values) / SAMPLED_PIXELS) | 1;
    for (int32_t y = 0; y < values->height; y++) {
        const uint8_t *row = raster_row(values, y);
        if (!widens(row, values->width, range) && y % step) {
            continue;
        }
        for (int32_t x = 0; x < values->width; x++) {
            counts[row[x]]++;
        }
        for (span run = {y, 0, 0}; skipped->words && next_span(skipped, &run, skipped->width);) {
            for (int32_t x = run.begin; x < run.end; x++) {
                counts[row[x]]--;
            }
        }
    }
    tone_levels levels = {.darkest = LEVELS - 1};
    for (int level = 0; level < LEVELS; level++) {
        levels.darkest = counts[level] ? MIN(levels.darkest, level) : levels.darkest;
        levels.lightest = counts[level] ? level : levels.lightest;
    }
    levels.middle = best_split(counts, 0, LEVELS, LEVELS / 2);
    levels.low = best_split(counts, 0, levels.middle, levels.middle);
    levels.high = best_split(counts, levels.middle, LEVELS, levels.middle);
    return levels;
}

bool cut_at(const raster *values, int threshold, plane *ink) {
    if (!plane_make(ink, values->width, values->height)) {
        return false;
    }
    for (int32_t y = 0; y < values->height && threshold < LEVELS; y++) {
        row_pack(plane_row(ink, y), raster_row(values, y), values->width, (uint8_t)threshold);
    }
    plane_invert(ink);
    return true;
}
