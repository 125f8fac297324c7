/* Erosion and dilation of whole words. A run of n cells is two overlapping runs of at least n / 2, so even the
 * longest takes only a few passes over one bit a cell. */
#include "base/morphology.h"

/* The length of the next overlap, for a run of `have` cells that is to become `want`. */
static int32_t next_shift(int32_t have, int32_t want) {
    return MIN(have, want - have);
}

void plane_erode_rows(plane *bits, int32_t length) {
    for (int32_t have = 1; have < length; have *= 2) {
        size_t words = (size_t)next_shift(have, length) / 64;
        int32_t shift = next_shift(have, length) % 64;
        for (int32_t y = 0; y < bits->height; y++) {
            uint64_t *row = plane_row(bits, y);
            for (size_t i = 0; i < bits->stride; i++) {
                uint64_t beyond = plane_word(bits, i + words + 1, y);
                row[i] &= plane_word(bits, i + words, y) >> shift | beyond << 1 << (63 - shift);
            }
        }
    }
}

void plane_dilate_rows(plane *bits, int32_t length) {
    for (int32_t have = 1; have < length; have *= 2) {
        size_t words = (size_t)next_shift(have, length) / 64;
        int32_t shift = next_shift(have, length) % 64;
        for (int32_t y = 0; y < bits->height; y++) {
            uint64_t *row = plane_row(bits, y);
            for (size_t i = bits->stride; i-- > words;) {
                row[i] |= row[i - words] << shift | plane_word(bits, i - words - 1, y) >> 1 >> (63 - shift);
            }
        }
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
        size_t shift = (size_t)next_shift(have, length) * bits->stride;
        for (size_t i = bits->stride * (size_t)bits->height; i-- > shift;) {
            bits->words[i] |= bits->words[i - shift];
        }
    }
}
