/* Between doubles that hold whole numbers and integers, a vector at a time. Only AVX-512 has instructions for that, but
 * a sum with WHOLE_BIAS keeps such a number in its low bits. The numbers are less than 2^51 in size. */
#ifndef BMPWAY_WAVE_ANGLE_WHOLE_H
#define BMPWAY_WAVE_ANGLE_WHOLE_H

#include "wave/kernel/lanes.h"

#define WHOLE_BIAS 0x1.8p52

/* As REALS_IN. */
#define WORDS_IN(array, i) (*(words *)&(array)[i])

INLINE words as_words(reals values) {
    return (words)(values + WHOLE_BIAS) - (words)reals_of(WHOLE_BIAS);
}

INLINE reals as_reals(words values) {
    return (reals)(values + (words)reals_of(WHOLE_BIAS)) - WHOLE_BIAS;
}

/* The place of each lane's lowest set bit, which is the exponent of that bit as a double. It must be below 51. */
INLINE words lowest_bits(words values) {
    return ((words)as_reals(values & -values) >> 52) - 1023;
}

#endif
