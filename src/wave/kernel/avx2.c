/* The kernels for x86-64 with AVX2. */
#include "wave/plain.h"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#define LANE_BYTES 32
#define KERNEL_SET avx2_kernels
#include "wave/kernel/set.h"

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif
