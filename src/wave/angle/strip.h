/* The owners and the reached bits of cells side by side. A mask has a bit for each cell, from the left. */
#ifndef BMPWAY_WAVE_ANGLE_STRIP_H
#define BMPWAY_WAVE_ANGLE_STRIP_H

#include "wave/angle/tree.h"
#include "wave/kernel/lanes.h"

/* `count` is from 1 to 64. */
INLINE uint64_t first_bits(size_t count) {
    return UINT64_MAX >> (64 - count);
}

/* From a strip's first centre to those from `lane` on, in half cells. */
INLINE reals strip_offsets(int lane) {
    return 2 * (reals){LANES_FROM(0)} + 2.0 * lane;
}

/* A cell's place in a word of the reached bits, at any byte. The word holds the WINDOW_BITS from it on, or the rest of
 * the row. It never overlaps the next row, which may be another thread's. */
typedef struct {
    uint8_t *bytes;
    int64_t shift;
} reached_word;

INLINE int32_t last_word_byte(const plane *reached) {
    return (int32_t)(8 * reached->stride) - 8;
}

INLINE reached_word word_of(const plane *reached, bmpway_point cell) {
    int32_t byte = MIN(cell.x >> 3, last_word_byte(reached));
    return (reached_word){(uint8_t *)plane_row(reached, cell.y) + byte, (cell.x - 8 * byte) & 63};
}

INLINE uint64_t reached_cells(reached_word at) {
    uint64_t word = 0;
    memcpy(&word, at.bytes, sizeof word);
    return word >> at.shift;
}

/* Gives the cells that were reached before. */
INLINE uint64_t mark_reached(reached_word at, uint64_t cells) {
    uint64_t word = 0;
    memcpy(&word, at.bytes, sizeof word);
    uint64_t marked = word | cells << at.shift;
    memcpy(at.bytes, &marked, sizeof marked);
    return word >> at.shift;
}

#if LANE_BYTES > 16

INLINE uint32_t strip_owned_by(const uint32_t *owners, uint32_t owner) {
    __m256i strip = _mm256_loadu_si256((const __m256i *)owners);
    return (uint32_t)_mm256_movemask_ps((__m256)_mm256_cmpeq_epi32(strip, _mm256_set1_epi32((int32_t)owner)));
}

INLINE void strip_give(uint32_t *owners, uint32_t cells, uint32_t owner) {
#if LANE_BYTES == 64
    _mm256_mask_storeu_epi32(owners, (__mmask8)cells, _mm256_set1_epi32((int32_t)owner));
#else
    __m256i shifts = _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24);
    __m256i signs = _mm256_sllv_epi32(_mm256_set1_epi32((int32_t)cells), shifts);
    _mm256_maskstore_epi32((int *)owners, signs, _mm256_set1_epi32((int32_t)owner));
#endif
}

#else

INLINE uint32_t strip_owned_by(const uint32_t *owners, uint32_t owner) {
    uint32_t cells = 0;
    for (int i = 0; i < STRIP_CELLS; i++) {
        cells |= (uint32_t)(owners[i] == owner) << i;
    }
    return cells;
}

INLINE void strip_give(uint32_t *owners, uint32_t cells, uint32_t owner) {
    for (; cells; cells &= cells - 1) {
        owners[__builtin_ctz(cells)] = owner;
    }
}

#endif

/* As strip_give, for up to 64 cells. */
INLINE void window_give(uint32_t *owners, uint64_t cells, uint32_t owner) {
    do {
        strip_give(owners, (uint8_t)cells, owner);
        strip_give(owners + STRIP_CELLS, (uint8_t)(cells >> STRIP_CELLS), owner);
        owners += (ptrdiff_t)2 * STRIP_CELLS;
    } while (cells >>= 2 * STRIP_CELLS);
}

/* Gives away `count` cells, at least a strip of them. */
INLINE void run_give(uint32_t *owners, int32_t count, uint32_t owner) {
    enum { LANES = LANE_BYTES == 16 ? 4 : STRIP_CELLS };
    typedef uint32_t loose_owners __attribute__((vector_size(4 * LANES), may_alias, aligned(4)));
    ROLLED for (int32_t i = 0; i < count - LANES; i += LANES) {
        *(loose_owners *)(owners + i) = (loose_owners){0} + owner;
    }
    *(loose_owners *)(owners + count - LANES) = (loose_owners){0} + owner;
}

#endif
