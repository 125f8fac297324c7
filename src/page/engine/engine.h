/* The page's engine: the library behind calls that take and give only numbers, for WebAssembly. It holds one map, one
 * request and its answer. A call that gives a status leaves its message for `engine_message`. */
#ifndef BMPWAY_PAGE_ENGINE_ENGINE_H
#define BMPWAY_PAGE_ENGINE_ENGINE_H

#include <bmpway/io.h>

/* Declares and begins a function that worker/wasm.js calls by this name. */
#define EXPORT(type, name, ...)                                                                                        \
    __attribute__((export_name(#name))) type engine_##name(__VA_ARGS__);                                               \
    type engine_##name(__VA_ARGS__)

typedef struct {
    bmpway_map *map;
    bmpway_answer *answer; /* there is one whenever there is a map */
    bmpway_error error;
} engine_state;

extern engine_state engine;

/* The status for a failed allocation, with its message. */
bmpway_status engine_out_of_memory(void);

/* Text for JavaScript: open a stream, write to it, and close it. The text lasts until the next is opened. Both give
 * NULL if there is no memory. */
FILE *text_open(void);
const char *text_close(FILE *stream);

#endif
