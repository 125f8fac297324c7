/* For hot code whose loops run over directions or vectors: once it is laid out in full, those are constants. */
#ifndef BMPWAY_BASE_INLINE_H
#define BMPWAY_BASE_INLINE_H

#define INLINE static inline __attribute__((always_inline))

/* Under the sanitizers the loops stay loops, or each kernel takes minutes to compile. WebAssembly is quickest with
 * only those over directions laid out. */
#ifdef KEEP_LOOPS
#define UNROLLED
#define UNROLLED_DIRECTIONS
#elif defined(__wasm__)
#define UNROLLED
#define UNROLLED_DIRECTIONS _Pragma("unroll")
#else
#define UNROLLED _Pragma("GCC unroll 64")
#define UNROLLED_DIRECTIONS UNROLLED
#endif

/* For a short loop with a long body, which the compiler would lay out to no gain. */
#define ROLLED _Pragma("GCC unroll 1")

#endif
