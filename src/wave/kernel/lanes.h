/* The few vector operations that differ between instruction sets. The including file defines LANE_BYTES: 64 for
 * AVX-512, 32 for AVX2, and 16 for WebAssembly or whatever the compiler makes of plain vector arithmetic. A mask has a
 * bit for each lane, from bit 0; those that take one ignore its higher bits. */
#ifndef BMPWAY_WAVE_KERNEL_LANES_H
#define BMPWAY_WAVE_KERNEL_LANES_H

#include "base/inline.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { BYTE_LANES = LANE_BYTES, REAL_LANES = LANE_BYTES / 8 };

typedef int8_t bytes __attribute__((vector_size(LANE_BYTES), may_alias));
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

INLINE uint64_t reals_above(reals a, reals b) {
    return _mm512_cmp_pd_mask(a, b, _CMP_GT_OQ);
}

/* `chosen` in the lanes of the mask, and `other` in the rest. */
INLINE bytes bytes_where(uint64_t mask, bytes chosen, bytes other) {
    return (bytes)_mm512_mask_blend_epi8(mask, (__m512i)other, (__m512i)chosen);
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

INLINE reals reals_max(reals a, reals b) {
    return _mm512_max_pd(a, b);
}

INLINE reals reals_root(reals values) {
    return _mm512_sqrt_pd(values);
}

INLINE reals reals_floor(reals values) {
    return _mm512_floor_pd(values);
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

INLINE uint64_t reals_above(reals a, reals b) {
    return (uint32_t)_mm256_movemask_pd((__m256d)(a > b));
}

INLINE bytes bytes_where(uint64_t mask, bytes chosen, bytes other) {
    const longs source_byte = {0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303};
    bytes own_bit = (bytes)_mm256_set1_epi64x((int64_t)0x8040201008040201);
    bytes spread = (bytes)_mm256_shuffle_epi8(_mm256_set1_epi32((int32_t)mask), (__m256i)source_byte);
    return (bytes)_mm256_blendv_epi8((__m256i)other, (__m256i)chosen, (__m256i)((spread & own_bit) == own_bit));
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

INLINE reals reals_max(reals a, reals b) {
    return _mm256_max_pd(a, b);
}

INLINE reals reals_root(reals values) {
    return _mm256_sqrt_pd(values);
}

INLINE reals reals_floor(reals values) {
    return _mm256_floor_pd(values);
}

INLINE reals floats_widen(const float *values) {
    return _mm256_cvtps_pd(_mm_loadu_ps(values));
}

#elif defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define LANES_FROM(first) (first), (first) + 1

INLINE bool any_bit(words bits) {
    return wasm_v128_any_true((v128_t)bits);
}

INLINE uint64_t bytes_above(bytes a, bytes b) {
    return wasm_i8x16_bitmask((v128_t)(a > b));
}

INLINE uint64_t reals_above(reals a, reals b) {
    return wasm_i64x2_bitmask((v128_t)(a > b));
}

INLINE bytes bytes_where(uint64_t mask, bytes chosen, bytes other) {
    bytes spread = (bytes)wasm_i8x16_swizzle(wasm_i32x4_splat((int32_t)mask), (v128_t)(longs){0, 0x0101010101010101});
    bytes unchosen = (spread & (bytes)wasm_u64x2_splat(0x8040201008040201)) == 0;
    return (bytes)wasm_v128_bitselect((v128_t)other, (v128_t)chosen, (v128_t)unchosen);
}

INLINE reals reals_where(uint64_t mask, reals chosen, reals other) {
    v128_t unchosen = (wasm_i32x4_splat((int32_t)mask) & (v128_t){1, 1, 2, 2}) == 0;
    return (reals)wasm_v128_bitselect((v128_t)other, (v128_t)chosen, unchosen);
}

INLINE bytes bytes_min(bytes a, bytes b) {
    return (bytes)wasm_i8x16_min((v128_t)a, (v128_t)b);
}

INLINE reals reals_min(reals a, reals b) {
    return (reals)wasm_f64x2_pmin((v128_t)b, (v128_t)a);
}

INLINE reals reals_max(reals a, reals b) {
    return (reals)wasm_f64x2_pmax((v128_t)b, (v128_t)a);
}

INLINE reals reals_root(reals values) {
    return (reals)wasm_f64x2_sqrt((v128_t)values);
}

INLINE reals reals_floor(reals values) {
    return (reals)wasm_f64x2_floor((v128_t)values);
}

INLINE reals floats_widen(const float *values) {
    return (reals)wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(values));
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

INLINE uint64_t reals_above(reals a, reals b) {
    return (uint64_t)(a[0] > b[0]) | (uint64_t)(a[1] > b[1]) << 1;
}

INLINE bytes bytes_where(uint64_t mask, bytes chosen, bytes other) {
    const uint64_t ones = 0x0101010101010101;
    longs spread = {(int64_t)((mask & 0xFF) * ones), (int64_t)((mask >> 8 & 0xFF) * ones)};
    bytes unchosen = (bytes)(spread & OWN_BITS) == 0;
    return (other & unchosen) | (chosen & ~unchosen);
}

INLINE reals reals_where(uint64_t mask, reals chosen, reals other) {
    typedef int32_t ints __attribute__((vector_size(LANE_BYTES)));
    longs unchosen = (longs)(((ints){1, 1, 2, 2} & (int32_t)mask) == 0);
    return (reals)(((longs)other & unchosen) | ((longs)chosen & ~unchosen));
}

INLINE bytes bytes_min(bytes a, bytes b) {
    bytes is_less = a < b;
    return (a & is_less) | (b & ~is_less);
}

INLINE reals reals_min(reals a, reals b) {
#ifdef __SSE2__
    return __builtin_ia32_minpd(a, b);
#else
    longs is_less = a < b;
    return (reals)(((longs)a & is_less) | ((longs)b & ~is_less));
#endif
}

INLINE reals reals_max(reals a, reals b) {
#ifdef __SSE2__
    return __builtin_ia32_maxpd(a, b);
#else
    longs is_greater = a > b;
    return (reals)(((longs)a & is_greater) | ((longs)b & ~is_greater));
#endif
}

INLINE reals reals_root(reals values) {
    return (reals){__builtin_sqrt(values[0]), __builtin_sqrt(values[1])};
}

/* For values of less than 2^51, which the sum rounds to whole numbers. */
INLINE reals reals_floor(reals values) {
    reals nearest = values + 0x1.8p52 - 0x1.8p52;
    return nearest - (reals)((longs)(nearest > values) & (longs)(reals){1, 1});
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

/* It wraps round. */
INLINE bytes bytes_less(bytes values, bytes amounts) {
    typedef uint8_t wrapping __attribute__((vector_size(LANE_BYTES)));
    return (bytes)((wrapping)values - (wrapping)amounts);
}

/* From and to an address of any alignment. */
typedef int8_t loose_bytes __attribute__((vector_size(LANE_BYTES), may_alias, aligned(1)));

INLINE bytes bytes_at(const uint8_t *values) {
    return *(const loose_bytes *)values;
}

INLINE void bytes_put(uint8_t *values, bytes put) {
    *(loose_bytes *)values = put;
}

INLINE reals reals_of(double value) {
    return value - (reals){0};
}

INLINE reals reals_abs(reals values) {
    return (reals)((longs)values & INT64_MAX);
}

/* The values, negated where `signs` is negative. */
INLINE reals reals_signed(reals values, reals signs) {
    return (reals)((longs)values ^ ((longs)signs & INT64_MIN));
}

/* The vector from item `i` on, in an array that is aligned for it. */
#define REALS_IN(array, i) (*(reals *)&(array)[i])

/* `chosen` in the lanes where `a` is below `b`, and `other` in the rest. */
INLINE reals reals_where_below(reals a, reals b, reals chosen, reals other) {
#if LANE_BYTES == 64
    return reals_where(reals_above(b, a), chosen, other);
#elif LANE_BYTES == 32
    return _mm256_blendv_pd(other, chosen, (__m256d)(a < b));
#else
    longs is_below = a < b;
    return (reals)(((longs)chosen & is_below) | ((longs)other & ~is_below));
#endif
}

/* Infinite in the other lanes. */
INLINE reals reals_if_below(reals values, reals bounds) {
    return reals_where_below(values, bounds, values, reals_of(__builtin_inf()));
}

/* GCC has Clang's name for this only from version 12. */
#ifdef __clang__
#define SHUFFLE_REALS(low, high, ...) __builtin_shufflevector(low, high, __VA_ARGS__)
#else
#define SHUFFLE_REALS(low, high, ...) __builtin_shuffle(low, high, (longs){__VA_ARGS__})
#endif

/* Of two vectors side by side, the lanes from `first` on: 0, or 1, 2 or 4 from either end of `low`. */
INLINE reals lanes_from(reals low, reals high, int first) {
#define TAKE_FROM(lane)                                                                                                \
    if (first == (lane)) {                                                                                             \
        return SHUFFLE_REALS(low, high, LANES_FROM((lane) & (REAL_LANES - 1)));                                        \
    }
    TAKE_FROM(1)
    TAKE_FROM(2)
    TAKE_FROM(4)
    TAKE_FROM(REAL_LANES - 2)
    TAKE_FROM(REAL_LANES - 1)
    return low;
}

/* From an address of any alignment. */
INLINE reals reals_at(const double *values) {
    reals loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

#endif
