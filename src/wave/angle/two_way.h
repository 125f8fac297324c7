/* A plane that can be scanned westward by the same code as eastward, with no test of bounds. Each row is held twice:
 * as it is, and mirrored, where cell x is column ~x. A rim of 0 bits surrounds both. */
#ifndef BMPWAY_WAVE_ANGLE_TWO_WAY_H
#define BMPWAY_WAVE_ANGLE_TWO_WAY_H

#include "base/inline.h"
#include "base/plane.h"

#include <string.h>

/* Start it zeroed. */
typedef struct {
    const uint8_t *origin; /* cell 0,0; the mirrored row ends one word before it */
    ptrdiff_t stride;      /* in bytes */
    block memory;
} two_way_plane;

/* `source` must always have the same size. False if there is no memory. */
bool two_way_copy(two_way_plane *copy, const plane *source);

/* The place of a cell, in bits from `origin`, is its row's times 8 `stride` plus its column, less this if mirrored. */
enum { MIRROR_BITS = 64 };

/* Row y, from -1 to the height. `flip` is -1 for the mirrored one, and otherwise 0. */
INLINE const uint8_t *two_way_row(const two_way_plane *bits, int32_t y, int32_t flip) {
    return bits->origin + y * bits->stride + flip * (ptrdiff_t)(MIRROR_BITS / 8);
}

enum { WINDOW_BITS = 56 };

/* At least WINDOW_BITS of a row, from a column on the map or just past it. */
INLINE uint64_t row_window(const uint8_t *row, int32_t column) {
    uint64_t word = 0;
    memcpy(&word, row + (column >> 3), sizeof word);
    return word >> (column & 7);
}

/* A limit for a scan that the rim will end. */
enum { NO_LIMIT = INT32_MAX / 2 };

/* The first column from `from` on whose bit is `value`. If there is none before `limit`, any column from `limit` on. */
INLINE int32_t row_scan(const uint8_t *row, int32_t from, int32_t limit, bool value) {
    uint64_t flip = value ? 0 : UINT64_MAX;
    int32_t passed = __builtin_ctzll((row_window(row, from) ^ flip) | UINT64_C(1) << WINDOW_BITS);
    from += passed;
    if (__builtin_expect(((WINDOW_BITS - 1 - passed) & (from - limit)) >= 0, true)) { /* both tests in one branch */
        return from;
    }
    const uint64_t *words = (const uint64_t *)(const void *)row;
    ptrdiff_t i = from >> 6;
    uint64_t found = (words[i] ^ flip) & UINT64_MAX << (from & 63);
    while (!found && i < (limit - 1) >> 6) {
        found = words[++i] ^ flip;
    }
    return found ? (int32_t)(64 * i) + __builtin_ctzll(found) : limit;
}

#endif
