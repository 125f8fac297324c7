/* A file that is written whole or not at all. */
#ifndef BMPWAY_WRITE_OUTPUT_H
#define BMPWAY_WRITE_OUTPUT_H

#include <bmpway/io.h>

/* Writes a file's content. It need not check each write: the stream's error state is looked at afterwards. */
typedef bmpway_status (*content_writer)(FILE *stream, const void *content, bmpway_error *error);

/* Puts what `writer` writes at `path` if all of it succeeds, and otherwise leaves `path` as it was. A stream is
 * written in place. */
bmpway_status write_file(const char *path, content_writer writer, const void *content, bmpway_error *error);

/* Whether the path ends in `extension`, such as ".png", in any letter case. */
bool has_extension(const char *path, const char *extension);

#endif
