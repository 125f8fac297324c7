#include "wave/kernels.h"

#ifdef __x86_64__

vector_level best_vector_level(void) {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) {
        return VECTOR_PORTABLE;
    }
    bool has_avx512 =
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return has_avx512 ? VECTOR_AVX512 : VECTOR_AVX2;
}

const kernel_set *kernels_at(vector_level level) {
    static const kernel_set *const sets[] = {&portable_kernels, &avx2_kernels, &avx512_kernels};
    return sets[level];
}

#else

vector_level best_vector_level(void) {
    return VECTOR_PORTABLE;
}

const kernel_set *kernels_at(vector_level level) {
    (void)level;
    return &portable_kernels;
}

#endif
