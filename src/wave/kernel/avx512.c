/* The kernels for x86-64 with AVX-512. */
#include "wave/plain.h"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")
#endif

#define LANE_BYTES 64
#define KERNEL_SET avx512_kernels
#include "wave/kernel/set.h"

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif
