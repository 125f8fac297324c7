/* The few vector operations that differ between instruction sets. The including file defines LANE_BYTES: 64 for
 * AVX-512, 32 for AVX2, and 16 for whatever the compiler makes of plain vector arithmetic. A mask has a bit for each
 * lane, from bit 0; those that take one ignore its higher bits. */
#ifndef BMPWAY_WAVE_KERNEL_LANES_H
#define BMPWAY_WAVE_KERNEL_LANES_H

#include "base/inline.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { BYTE_LANES = LANE_BYTES, INT_LANES = LANE_BYTES / 4, REAL_LANES = LANE_BYTES / 8 };

typedef int8_t bytes __attribute__((vector_size(LANE_BYTES), may_alias));
typedef int32_t ints __attribute__((vector_size(LANE_BYTES), may_alias));
typedef int64_t longs __attribute__((vector_size(LANE_BYTES), may_alias));
typedef uint64_t words __attribute__((vector_size(LANE_BYTES), may_alias));
typedef double reals __attribute__((vector_size(LANE_BYTES), may_alias));

#if LANE_BYTES == 64

#define LANES_FROM(first)                                                                                              \
    (first), (first) + 1, (first) + 2, (first) + 3, (first) + 4, (first) + 5, (first) + 6, (first) + 7

INLINE bool any_bit(words bits) {
    return _mm512_test_epi64_mask((__m512i)bits, (__m512i)bits);
}

INLINE uint64_t bytes_above(bytes a, bytes b) {
    return _mm512_cmpgt_epi8_mask((__m512i)a, (__m512i)b);
}

INLINE uint64_t ints_above(ints a, ints b) {
    return _mm512_cmpgt_epi32_mask((__m512i)a, (__m512i)b);
}

INLINE uint64_t reals_above(reals a, reals b) {
    return _mm512_cmp_pd_mask(a, b, _CMP_GT_OQ);
}

/* `chosen` in the lanes of the mask, and `other` in the rest. */
INLINE bytes bytes_where(uint64_t mask, bytes chosen, bytes other) {
    return (bytes)_mm512_mask_blend_epi8(mask, (__m512i)other, (__m512i)chosen);
}

INLINE ints ints_where(uint64_t mask, ints chosen, ints other) {
    return (ints)_mm512_mask_blend_epi32((__mmask16)mask, (__m512i)other, (__m512i)chosen);
}

INLINE reals reals_where(uint64_t mask, reals chosen, reals other) {
    return _mm512_mask_blend_pd((__mmask8)mask, other, chosen);
}

INLINE bytes bytes_min(bytes a, bytes b) {
    return (bytes)_mm512_min_epi8((__m512i)a, (__m512i)b);
}

INLINE reals reals_min(reals a, reals b) {
    return _mm512_min_pd(a, b);
}

/* Four vectors as one, in order, each value held to the range of a byte. */
INLINE bytes ints_narrow(ints a, ints b, ints c, ints d) {
    __m512i mixed =
        _mm512_packs_epi16(_mm512_packs_epi32((__m512i)a, (__m512i)b), _mm512_packs_epi32((__m512i)c, (__m512i)d));
    return (bytes)_mm512_permutexvar_epi32((__m512i)(ints){0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15},
                                           mixed);
}

INLINE ints bytes_widen(const int8_t *values) {
    return (ints)_mm512_cvtepi8_epi32(_mm_loadu_si128((const __m128i *)values));
}

INLINE reals floats_widen(const float *values) {
    return _mm512_cvtps_pd(_mm256_loadu_ps(values));
}

#elif LANE_BYTES == 32

#define LANES_FROM(first) (first), (first) + 1, (first) + 2, (first) + 3

INLINE bool any_bit(words bits) {
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
}

INLINE uint64_t bytes_above(bytes a, bytes b) {
    return (uint32_t)_mm256_movemask_epi8((__m256i)(a > b));
}

INLINE uint64_t ints_above(ints a, ints b) {
    return (uint32_t)_mm256_movemask_ps((__m256)(a > b));
}

INLINE uint64_t reals_above(reals a, reals b) {
    return (uint32_t)_mm256_movemask_pd((__m256d)(a > b));
}

INLINE bytes bytes_where(uint64_t mask, bytes chosen, bytes other) {
    const longs source_byte = {0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303};
    bytes own_bit = (bytes)_mm256_set1_epi64x((int64_t)0x8040201008040201);
    bytes spread = (bytes)_mm256_shuffle_epi8(_mm256_set1_epi32((int32_t)mask), (__m256i)source_byte);
    return (bytes)_mm256_blendv_epi8((__m256i)other, (__m256i)chosen, (__m256i)((spread & own_bit) == own_bit));
}

INLINE ints ints_where(uint64_t mask, ints chosen, ints other) {
    __m256i signs =
        _mm256_sllv_epi32(_mm256_set1_epi32((int32_t)mask), (__m256i)(ints){31, 30, 29, 28, 27, 26, 25, 24});
    return (ints)_mm256_blendv_ps((__m256)other, (__m256)chosen, (__m256)signs);
}

INLINE reals reals_where(uint64_t mask, reals chosen, reals other) {
    __m256i signs = _mm256_sllv_epi64(_mm256_set1_epi64x((int64_t)mask), (__m256i)(longs){63, 62, 61, 60});
    return _mm256_blendv_pd(other, chosen, (__m256d)signs);
}

INLINE bytes bytes_min(bytes a, bytes b) {
    return (bytes)_mm256_min_epi8((__m256i)a, (__m256i)b);
}

INLINE reals reals_min(reals a, reals b) {
    return _mm256_min_pd(a, b);
}

INLINE bytes ints_narrow(ints a, ints b, ints c, ints d) {
    __m256i mixed =
        _mm256_packs_epi16(_mm256_packs_epi32((__m256i)a, (__m256i)b), _mm256_packs_epi32((__m256i)c, (__m256i)d));
    return (bytes)_mm256_permutevar8x32_epi32(mixed, (__m256i)(ints){0, 4, 1, 5, 2, 6, 3, 7});
}

INLINE ints bytes_widen(const int8_t *values) {
    return (ints)_mm256_cvtepi8_epi32(_mm_loadl_epi64((const __m128i *)values));
}

INLINE reals floats_widen(const float *values) {
    return _mm256_cvtps_pd(_mm_loadu_ps(values));
}

#else

#define LANES_FROM(first) (first), (first) + 1

#define OWN_BITS ((int64_t)0x8040201008040201)

INLINE bool any_bit(words bits) {
    return bits[0] | bits[1];
}

/* Each lane keeps its own bit, and a product adds up eight of them. */
INLINE uint64_t bytes_above(bytes a, bytes b) {
    longs bits = (longs)(a > b) & OWN_BITS;
    const uint64_t ones = 0x0101010101010101;
    return (uint64_t)bits[0] * ones >> 56 | (uint64_t)bits[1] * ones >> 56 << 8;
}

INLINE uint64_t ints_above(ints a, ints b) {
    longs bits = (longs)((a > b) & (ints){1, 2, 4, 8});
    uint64_t halves = (uint64_t)(bits[0] | bits[1]);
    return (uint32_t)(halves | halves >> 32);
}

INLINE uint64_t reals_above(reals a, reals b) {
    return (uint64_t)(a[0] > b[0]) | (uint64_t)(a[1] > b[1]) << 1;
}

INLINE bytes bytes_where(uint64_t mask, bytes chosen, bytes other) {
    const uint64_t ones = 0x0101010101010101;
    longs spread = {(int64_t)((mask & 0xFF) * ones), (int64_t)((mask >> 8 & 0xFF) * ones)};
    bytes unchosen = (bytes)(spread & OWN_BITS) == 0;
    return (other & unchosen) | (chosen & ~unchosen);
}

INLINE ints ints_where(uint64_t mask, ints chosen, ints other) {
    ints unchosen = ((ints){1, 2, 4, 8} & (int32_t)mask) == 0;
    return (other & unchosen) | (chosen & ~unchosen);
}

INLINE reals reals_where(uint64_t mask, reals chosen, reals other) {
    longs unchosen = (longs)(((ints){1, 1, 2, 2} & (int32_t)mask) == 0);
    return (reals)(((longs)other & unchosen) | ((longs)chosen & ~unchosen));
}

INLINE bytes bytes_min(bytes a, bytes b) {
    bytes is_less = a < b;
    return (a & is_less) | (b & ~is_less);
}

INLINE reals reals_min(reals a, reals b) {
    return (reals){a[0] < b[0] ? a[0] : b[0], a[1] < b[1] ? a[1] : b[1]};
}

typedef int16_t shorts __attribute__((vector_size(2 * BYTE_LANES)));

INLINE bytes ints_narrow(ints a, ints b, ints c, ints d) {
    union {
        ints parts[4];
        int32_t whole __attribute__((vector_size(4 * LANE_BYTES)));
    } wide = {{a, b, c, d}};
    UNROLLED for (int i = 0; i < 4; i++) {
        ints high = wide.parts[i] > INT8_MAX;
        ints low = wide.parts[i] < INT8_MIN;
        wide.parts[i] = (wide.parts[i] & ~(high | low)) | (high & INT8_MAX) | (low & INT8_MIN);
    }
    return __builtin_convertvector(__builtin_convertvector(wide.whole, shorts), bytes);
}

INLINE ints bytes_widen(const int8_t *values) {
    int32_t four = 0;
    memcpy(&four, values, sizeof four);
    return (ints){(int32_t)((uint32_t)four << 24), (int32_t)((uint32_t)four << 16), (int32_t)((uint32_t)four << 8),
                  four} >>
           24;
}

INLINE reals floats_widen(const float *values) {
    return (reals){values[0], values[1]};
}

#endif

/* Hides where a mask came from, or the compiler moves the arithmetic on it into the slower mask registers. */
INLINE uint64_t in_register(uint64_t mask) {
    __asm__("" : "+r"(mask));
    return mask;
}

INLINE bytes bytes_of(int value) {
    return (bytes){0} + (int8_t)value;
}

INLINE ints ints_of(int32_t value) {
    return (ints){0} + value;
}

INLINE reals reals_of(double value) {
    return value - (reals){0};
}

/* Infinite in the other lanes. */
INLINE reals reals_if_below(reals values, reals bounds) {
    longs is_below = values < bounds;
    return (reals)(((longs)values & is_below) | ((longs)reals_of(__builtin_inf()) & ~is_below));
}

/* Of two vectors side by side, the lanes from `first` on: 0, or 1, 2 or 4 from either end of `low`. */
INLINE reals lanes_from(reals low, reals high, int first) {
#define TAKE_FROM(lane)                                                                                                \
    if (first == (lane)) {                                                                                             \
        return __builtin_shufflevector(low, high, LANES_FROM((lane) & (REAL_LANES - 1)));                              \
    }
    TAKE_FROM(1)
    TAKE_FROM(2)
    TAKE_FROM(4)
    TAKE_FROM(REAL_LANES - 2)
    TAKE_FROM(REAL_LANES - 1)
    return low;
}

INLINE ints ints_from_halves(const void *low, const void *high) {
    typedef int64_t half __attribute__((vector_size(LANE_BYTES / 2), may_alias));
    return (ints)__builtin_shufflevector(*(const half *)low, *(const half *)high, LANES_FROM(0));
}

/* From an address of any alignment. */
INLINE reals reals_at(const double *values) {
    reals loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

#endif
