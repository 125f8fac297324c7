/* Seeded random numbers that are the same everywhere (SplitMix64). */
#ifndef BMPWAY_TESTS_RANDOM_H
#define BMPWAY_TESTS_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} dice;

static inline dice dice_from(int seed) {
    return (dice){(uint64_t)seed * UINT64_C(0xD1342543DE82EF95)};
}

static inline uint64_t roll_bits(dice *die) {
    uint64_t bits = die->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* From `least` to `most`, both included. */
static inline int32_t roll(dice *die, int32_t least, int32_t most) {
    return least + (int32_t)(roll_bits(die) % (uint64_t)((int64_t)most - least + 1));
}

/* From 0 up to 1. */
static inline double roll_share(dice *die) {
    return (double)(roll_bits(die) >> 11) * 0x1p-53;
}

#endif
