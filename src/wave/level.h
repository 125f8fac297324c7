/* The instruction sets that the kernels are compiled for. */
#ifndef BMPWAY_WAVE_LEVEL_H
#define BMPWAY_WAVE_LEVEL_H

typedef enum { VECTOR_PORTABLE, VECTOR_AVX2, VECTOR_AVX512 } vector_level;

/* The best that this processor runs. */
vector_level best_vector_level(void);

#endif
