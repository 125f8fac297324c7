#include "wave/kernels.h"

#ifdef __x86_64__

const kernel_set *kernels_at(vector_level level) {
    static const kernel_set *const sets[] = {&portable_kernels, &avx2_kernels, &avx512_kernels};
    return sets[level];
}

#else

const kernel_set *kernels_at(vector_level level) {
    (void)level;
    return &portable_kernels;
}

#endif
