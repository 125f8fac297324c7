/* Picture files to rows of pixels. A decoder hands each row on as it is read, and keeps no more than it must. */
#ifndef BMPWAY_LOAD_CODEC_DECODE_H
#define BMPWAY_LOAD_CODEC_DECODE_H

#include "load/source.h"
#include "picture/rows.h"

/* Whether the content starts as a picture does, be it of a kind that is read or one that is refused by name. */
bool is_picture(const source *file);

/* Decodes the whole picture, or fails: a truncated file is never padded. */
bmpway_status decode_picture(const source *file, const row_sink *sink, bmpway_error *error);

/* The same for the file at `path`. */
bmpway_status decode_picture_file(const char *path, const row_sink *sink, bmpway_error *error);

#endif
