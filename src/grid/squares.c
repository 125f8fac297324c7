/* Erosion and dilation of whole words. A run of n cells is two overlapping runs of at least n / 2, so even the
 * widest square takes only a few passes over one bit a cell. */
#include "grid/squares.h"

/* The length of the next overlap, for a run of `have` cells that is to become `want`. */
static int32_t next_shift(int32_t have, int32_t want) {
    return MIN(have, want - have);
}

/* Keeps the cells that start `length` set cells eastward. */
static void erode_rows(plane *bits, int32_t length) {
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

/* Makes each set cell the start of `length` set cells eastward. */
static void dilate_rows(plane *bits, int32_t length) {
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

/* The same two, southward. */
static void erode_columns(plane *bits, int32_t length) {
    size_t count = bits->stride * (size_t)bits->height;
    for (int32_t have = 1; have < length; have *= 2) {
        size_t shift = (size_t)next_shift(have, length) * bits->stride;
        for (size_t i = 0; i < count; i++) {
            bits->words[i] &= i + shift < count ? bits->words[i + shift] : 0;
        }
    }
}

static void dilate_columns(plane *bits, int32_t length) {
    for (int32_t have = 1; have < length; have *= 2) {
        size_t shift = (size_t)next_shift(have, length) * bits->stride;
        for (size_t i = bits->stride * (size_t)bits->height; i-- > shift;) {
            bits->words[i] |= bits->words[i - shift];
        }
    }
}

/* Sets in `slides` the free squares whose western neighbour is free too. */
static void find_slides(plane *slides, const plane *corners) {
    for (int32_t y = 0; y < corners->height; y++) {
        for (size_t i = 0; i < corners->stride; i++) {
            plane_row(slides, y)[i] = plane_word(corners, i, y) & plane_word_west(corners, i, y);
        }
    }
}

bool squares_find(squares *result, const plane *free_cells, int32_t side) {
    side = MIN(side, MIN(free_cells->width, free_cells->height) + 1); /* any larger square fits nowhere either */
    result->side = side;

    plane *corners = &result->spans; /* the free squares themselves, until they are dilated */
    if (!plane_copy(corners, free_cells) || !plane_make(&result->slides, corners->width, corners->height)) {
        return false;
    }
    erode_rows(corners, side);
    erode_columns(corners, side);
    find_slides(&result->slides, corners);
    dilate_columns(&result->slides, side);
    dilate_columns(&result->spans, side - 1);

    if (!plane_copy(&result->blocks, &result->spans)) {
        return false;
    }
    dilate_rows(&result->blocks, side - 1);

    if (!plane_copy(&result->covered, &result->blocks)) {
        return false;
    }
    dilate_rows(&result->covered, 2);
    dilate_columns(&result->covered, 2);
    return true;
}

void squares_release(squares *result) {
    plane_release(&result->spans);
    plane_release(&result->slides);
    plane_release(&result->blocks);
    plane_release(&result->covered);
}
