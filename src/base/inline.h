/* For hot code whose loops run over directions or vectors: once it is laid out in full, those are constants. */
#ifndef BMPWAY_BASE_INLINE_H
#define BMPWAY_BASE_INLINE_H

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 64")

#endif
