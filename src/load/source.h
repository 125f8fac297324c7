/* Getting a file's bytes, and saying which file a failure is about. */
#ifndef BMPWAY_LOAD_SOURCE_H
#define BMPWAY_LOAD_SOURCE_H

#include "map/map.h"

#include <bmpway/io.h>

/* A file's content, with the name that messages call it by. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    const char *name;
    notes *notes; /* for what the user should know of how it was read; may be NULL */
} source;

/* A source together with the memory that holds it. */
typedef struct {
    source file;
    block memory;
} opened_source;

/* Looks at the start of a large file before the rest is read, and fails only if the whole file would be refused. */
typedef bmpway_status head_check(const source *head, bmpway_error *error);

/* What messages call the file at `path`. */
const char *source_name(const char *path);

/* The path "-" is standard input. `path` must outlive the source. After a failure there is nothing to close. */
bmpway_status source_open(const char *path, head_check *check, opened_source *opened, bmpway_error *error);
void source_close(opened_source *opened);

/* Whether the bytes at `offset` are `magic`. */
bool source_has(const source *file, size_t offset, const char *magic, size_t length);

/* Refuses a size that a file's header gives, if it is empty or past the limits. */
bmpway_status source_check_size(const source *file, int64_t width, int64_t height, bmpway_error *error);

#endif
