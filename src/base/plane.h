/* A plane: one bit for each cell of a map, in rows of 64-bit words. Bits past the width are always 0. */
#ifndef BMPWAY_BASE_PLANE_H
#define BMPWAY_BASE_PLANE_H

#include "base/box.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "rows are also read as bytes, eight cells each");

typedef struct {
    int32_t width, height;
    size_t stride;   /* words from one row to the next */
    uint64_t *words; /* NULL until the plane is made */
    block memory;
} plane;

/* Makes `bits`, which starts zeroed, an empty plane of this size, in its own memory if that is enough. A spare word
 * follows the last row, so that a word can be read from any byte. */
bool plane_make(plane *bits, int32_t width, int32_t height);

/* The same, as a copy of `source`. */
bool plane_copy(plane *bits, const plane *source);

void plane_release(plane *bits);

/* In the default build __builtin_popcountll is a call, which slows the loops round it. */
static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_MAX / 3;
    bits = (bits & UINT64_MAX / 5) + (bits >> 2 & UINT64_MAX / 5);
    return (uint32_t)(((bits + (bits >> 4)) & UINT64_MAX / 17) * (UINT64_MAX / 255) >> 56);
}

/* The set bits. */
int64_t words_count(const uint64_t *words, size_t length);
int64_t plane_count(const plane *bits);

static inline uint64_t *plane_row(const plane *bits, int32_t y) {
    return bits->words + (size_t)y * bits->stride;
}

static inline box plane_box(const plane *bits) {
    return (box){0, 0, bits->width, bits->height};
}

static inline bool plane_contains(const plane *bits, bmpway_point cell) {
    return (uint32_t)cell.x < (uint32_t)bits->width && (uint32_t)cell.y < (uint32_t)bits->height;
}

static inline bool row_bit(const uint64_t *row, int32_t x) {
    return row[(uint32_t)x / 64] >> ((uint32_t)x % 64) & 1;
}

/* False off the plane, and so everywhere on a plane that was never made. */
static inline bool plane_get(const plane *bits, bmpway_point cell) {
    return plane_contains(bits, cell) && row_bit(plane_row(bits, cell.y), cell.x);
}

/* The cell must be on the plane. */
static inline void plane_put(plane *bits, bmpway_point cell, bool value) {
    uint64_t *word = plane_row(bits, cell.y) + (uint32_t)cell.x / 64;
    uint64_t bit = UINT64_C(1) << ((uint32_t)cell.x % 64);
    *word = value ? *word | bit : *word & ~bit;
}

/* Word i of row y, or 0 off the plane. */
static inline uint64_t plane_word(const plane *bits, size_t i, int32_t y) {
    return i < bits->stride && (uint32_t)y < (uint32_t)bits->height ? plane_row(bits, y)[i] : 0;
}

/* The same for the cells to the east of that word's cells, and to the west. */
static inline uint64_t plane_word_east(const plane *bits, size_t i, int32_t y) {
    return plane_word(bits, i, y) >> 1 | plane_word(bits, i + 1, y) << 63;
}

static inline uint64_t plane_word_west(const plane *bits, size_t i, int32_t y) {
    return plane_word(bits, i, y) << 1 | plane_word(bits, i - 1, y) >> 63;
}

/* The bits of a row's last word that are within the width. */
static inline uint64_t row_last_mask(int32_t width) {
    return UINT64_MAX >> (-(uint32_t)width % 64);
}

/* Sets or clears the bits from `begin` up to but not including `end`. */
void row_fill(uint64_t *row, int32_t begin, int32_t end, bool value);

/* The first x in [begin, end) whose bit is `value`, or `end` if there is none. */
static inline int32_t row_find(const uint64_t *row, int32_t begin, int32_t end, bool value) {
    uint64_t flip = value ? 0 : UINT64_MAX;
    for (int32_t x = begin; x < end; x = (x | 63) + 1) {
        uint64_t ahead = (row[x >> 6] ^ flip) >> (x & 63);
        if (ahead) {
            x += __builtin_ctzll(ahead);
            return MIN(x, end);
        }
    }
    return end;
}

/* The last x in [begin, end) whose bit is `value`, or `begin - 1` if there is none. */
static inline int32_t row_find_last(const uint64_t *row, int32_t begin, int32_t end, bool value) {
    uint64_t flip = value ? 0 : UINT64_MAX;
    for (int32_t x = end - 1; x >= begin; x = (x & ~63) - 1) {
        uint64_t behind = (row[x >> 6] ^ flip) << (63 - (x & 63));
        if (behind) {
            x -= __builtin_clzll(behind);
            return MAX(x, begin - 1);
        }
    }
    return begin - 1;
}

/* Packs `width` bytes into a row: a bit is 1 where its byte is `least` or more. */
void row_pack(uint64_t *row, const uint8_t *bytes, int32_t width, uint8_t least);

#endif
