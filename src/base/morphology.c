/* Erosion and dilation of whole words. A run of n cells is two overlapping runs of at least n / 2, so even the
 * longest takes only a few passes over one bit a cell. Along a row, one that is longer than a word takes one pass. */
#include "base/morphology.h"

#include <math.h>

/* The length of the next overlap, for a run of `have` cells that is to become `want`. */
static int32_t next_shift(int32_t have, int32_t want) {
    return MIN(have, want - have);
}

/* The lowest `count` bits; none below 0, and all past 64. */
static uint64_t low_bits(int32_t count) {
    return count <= 0 ? 0 : count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static void erode_short(uint64_t *row, size_t words, int32_t length) {
    for (int32_t have = 1; have < length; have *= 2) {
        int32_t shift = next_shift(have, length);
        for (size_t i = 0; i + 1 < words; i++) {
            row[i] &= row[i] >> shift | row[i + 1] << (64 - shift);
        }
        row[words - 1] &= row[words - 1] >> shift;
    }
}

static void dilate_short(uint64_t *row, size_t words, int32_t length) {
    for (int32_t have = 1; have < length; have *= 2) {
        int32_t shift = next_shift(have, length);
        for (size_t i = words - 1; i > 0; i--) {
            row[i] |= row[i] << shift | row[i - 1] >> (64 - shift);
        }
        row[0] |= row[0] << shift;
    }
}

/* Of a word's runs, only the one at its east end can be longer than a word. */
static void erode_long(uint64_t *row, size_t words, int32_t length) {
    int32_t ahead = 0; /* the set cells that follow the word */
    for (size_t i = words; i-- > 0;) {
        uint64_t gaps = ~row[i];
        row[i] = low_bits(65 + ahead - length) & ~low_bits(gaps ? 64 - __builtin_clzll(gaps) : 0);
        ahead = gaps ? __builtin_ctzll(gaps) : ahead + 64;
    }
}

static void dilate_long(uint64_t *row, size_t words, int32_t length) {
    int32_t covered = 0; /* the cells from the word's first on that earlier words reach */
    for (size_t i = 0; i < words; i++) {
        uint64_t cells = row[i];
        row[i] = low_bits(covered) | cells | -cells;
        covered = cells ? length - 1 - __builtin_clzll(cells) : covered - 64;
    }
}

void plane_erode_rows(plane *bits, int32_t length) {
    for (int32_t y = 0; y < bits->height; y++) {
        (length <= 64 ? erode_short : erode_long)(plane_row(bits, y), bits->stride, length);
    }
}

void plane_dilate_rows(plane *bits, int32_t length) {
    for (int32_t y = 0; y < bits->height; y++) {
        (length <= 64 ? dilate_short : dilate_long)(plane_row(bits, y), bits->stride, length);
    }
}

void plane_erode_columns(plane *bits, int32_t length) {
    size_t count = bits->stride * (size_t)bits->height;
    for (int32_t have = 1; have < length; have *= 2) {
        size_t shift = (size_t)next_shift(have, length) * bits->stride;
        for (size_t i = 0; i < count; i++) {
            bits->words[i] &= i + shift < count ? bits->words[i + shift] : 0;
        }
    }
}

void plane_dilate_columns(plane *bits, int32_t length) {
    for (int32_t have = 1; have < length; have *= 2) {
        int32_t shift = next_shift(have, length);
        for (int32_t y = bits->height - 1; y >= shift; y--) {
            uint64_t *restrict row = plane_row(bits, y);
            const uint64_t *above = plane_row(bits, y - shift);
            for (size_t i = 0, words = bits->stride; i < words; i++) {
                row[i] |= above[i];
            }
        }
    }
}

/* Takes a cell off each end of every run, but not at the plane's edge. */
static void trim_runs(uint64_t *row, const plane *bits) {
    size_t last = bits->stride - 1;
    uint64_t within = row_last_mask(bits->width);
    row[last] |= ~within;
    uint64_t before = UINT64_MAX;
    for (size_t i = 0; i <= last; i++) {
        uint64_t cells = row[i];
        row[i] &= (cells << 1 | before >> 63) & (cells >> 1 | (i < last ? row[i + 1] : 1) << 63);
        before = cells;
    }
    row[last] &= within;
}

static void keep_row(uint64_t *restrict row, const plane *source, int32_t y) {
    if (y >= 0 && y < source->height) {
        const uint64_t *cells = plane_row(source, y);
        for (size_t i = 0, words = source->stride; i < words; i++) {
            row[i] &= cells[i];
        }
    }
}

/* The rows are taken in from the disc's middle outward, so that each is trimmed by the half width of its own chord. */
void plane_erode_disc(plane *bits, const plane *source, int32_t squared_radius) {
    int32_t radius = (int32_t)sqrt(squared_radius);
    for (int32_t y = 0; y < bits->height; y++) {
        uint64_t *row = plane_row(bits, y);
        for (int32_t across = radius, away = 1; across >= 0; across--) {
            for (; across * across + away * away <= squared_radius; away++) {
                keep_row(row, source, y - away);
                keep_row(row, source, y + away);
            }
            if (across) {
                trim_runs(row, bits);
            }
        }
    }
}
