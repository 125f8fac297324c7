/* Writing a PNG with a palette. */
#ifndef BMPWAY_WRITE_PALETTED_PNG_H
#define BMPWAY_WRITE_PALETTED_PNG_H

#include "draw/ink.h"
#include "write/deflate.h"

typedef struct {
    int32_t width;
    uint8_t depth;      /* bits a pixel */
    const rgb *colours; /* one for each value of so many bits */
    bool has_like_rows; /* most rows are much like the one above */
    row_source rows;
} paletted_png;

/* A content_writer for a paletted_png. */
bmpway_status write_paletted_png(FILE *stream, const void *png, bmpway_error *error);

#endif
