#include "base/plane.h"

#include <string.h>

bool plane_make(plane *bits, int32_t width, int32_t height) {
    size_t stride = BMPWAY_ROW_WORDS(width);
    bits->words = block_zeroed(&bits->memory, stride * (size_t)height + 1, sizeof *bits->words);
    if (!bits->words) {
        plane_release(bits);
        return false;
    }
    bits->width = width;
    bits->height = height;
    bits->stride = stride;
    return true;
}

bool plane_copy(plane *bits, const plane *source) {
    if (!plane_make(bits, source->width, source->height)) {
        return false;
    }
    memcpy(bits->words, source->words, source->stride * (size_t)source->height * sizeof *bits->words);
    return true;
}

void plane_release(plane *bits) {
    block_release(&bits->memory);
    *bits = (plane){0};
}

int64_t words_count(const uint64_t *words, size_t length) {
    int64_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += count_bits(words[i]);
    }
    return count;
}

int64_t plane_count(const plane *bits) {
    return words_count(bits->words, bits->stride * (size_t)bits->height);
}

static void word_fill(uint64_t *word, uint64_t cells, bool value) {
    *word = value ? *word | cells : *word & ~cells;
}

void row_fill(uint64_t *row, int32_t begin, int32_t end, bool value) {
    if (begin >= end) {
        return;
    }
    int32_t first = begin >> 6;
    int32_t last = (end - 1) >> 6;
    uint64_t cells = UINT64_MAX << (begin & 63);
    if (first < last) {
        word_fill(&row[first], cells, value);
        memset(&row[first + 1], value ? UINT8_MAX : 0, (size_t)(last - first - 1) * sizeof *row);
        cells = UINT64_MAX;
    }
    word_fill(&row[last], cells & row_last_mask(end), value);
}

/* Comparing into whole bytes lets the compiler use vectors; one product then gathers each eight flags. */
static uint64_t pack_word(const uint8_t bytes[64], uint8_t least) {
    uint8_t flags[64];
    for (size_t i = 0; i < 64; i++) {
        flags[i] = bytes[i] >= least;
    }
    uint64_t word = 0;
    for (size_t i = 0; i < 64; i += 8) {
        uint64_t eight = 0;
        memcpy(&eight, flags + i, sizeof eight);
        word |= (eight * UINT64_C(0x0102040810204080) >> 56) << i;
    }
    return word;
}

void row_pack(uint64_t *row, const uint8_t *bytes, int32_t width, uint8_t least) {
    size_t whole = (size_t)width / 64;
    for (size_t i = 0; i < whole; i++) {
        row[i] = pack_word(bytes + 64 * i, least);
    }
    if (width % 64) {
        uint8_t rest[64] = {0};
        memcpy(rest, bytes + 64 * whole, (size_t)width % 64);
        row[whole] = pack_word(rest, least) & row_last_mask(width);
    }
}
