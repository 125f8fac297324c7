#include "wave/level.h"

#include <stdbool.h>

vector_level best_vector_level(void) {
#ifdef __x86_64__
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) {
        return VECTOR_PORTABLE;
    }
    bool has_avx512 =
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return has_avx512 ? VECTOR_AVX512 : VECTOR_AVX2;
#else
    return VECTOR_PORTABLE;
#endif
}
