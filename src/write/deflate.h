/* Compressing rows of bytes as they are made, so that they are never all in memory. */
#ifndef BMPWAY_WRITE_DEFLATE_H
#define BMPWAY_WRITE_DEFLATE_H

#include <bmpway/bmpway.h>

/* Where rows come from. `fill` writes `count` rows from `top`, `stride` bytes apart, and may be called by two threads
 * at once. Each has a `scratch` of its own, aligned for any type. */
typedef struct {
    void (*fill)(const void *content, int32_t top, int32_t count, uint8_t *bytes, size_t stride, void *scratch);
    const void *content;
    int32_t count;
    size_t row_size, scratch_size;
    int32_t threads; /* as in bmpway_search */
} row_source;

/* Where compressed bytes go. `take` is called by the caller's thread alone, and returns false to have no more. */
typedef struct {
    bool (*take)(void *user, const uint8_t *bytes, size_t size);
    void *user;
} byte_sink;

/* Gives the rows to `sink` as one zlib stream, whose bytes do not depend on the threads. */
bmpway_status deflate_rows(const row_source *rows, byte_sink sink, bmpway_error *error);

#endif
