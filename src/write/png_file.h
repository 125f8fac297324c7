/* Writing a PNG, with a palette or in full colour. */
#ifndef BMPWAY_WRITE_PNG_FILE_H
#define BMPWAY_WRITE_PNG_FILE_H

#include "draw/ink.h"
#include "write/deflate.h"

#include <stdio.h>

typedef struct {
    int32_t width;
    uint8_t depth;      /* bits a sample */
    const rgb *palette; /* a colour for each value of so many bits; NULL for samples of red, green and blue */
    bool has_like_rows; /* most rows are much like the one above */
    row_source rows;
} png_content;

/* A content_writer for a png_content. */
bmpway_status write_png(FILE *stream, const void *png, bmpway_error *error);

#endif
