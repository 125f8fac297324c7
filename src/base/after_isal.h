/* ISA-L's assembly returns with the upper halves of the vector registers in use. Until they are cleared, all code that
 * uses SSE runs up to three times slower, the caller's too. */
#ifndef BMPWAY_BASE_AFTER_ISAL_H
#define BMPWAY_BASE_AFTER_ISAL_H

static inline void after_isal(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx")) {
        __asm__ volatile("vzeroupper");
    }
#endif
}

#endif
