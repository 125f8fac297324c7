/* A picture as a stream of rows, which a decoder or an array in memory hands on one by one. */
#ifndef BMPWAY_PICTURE_ROWS_H
#define BMPWAY_PICTURE_ROWS_H

#include <bmpway/bmpway.h>

typedef enum {
    PIXELS_BITS,    /* a palette index in each bit; the first pixel is the lowest bit of the first byte */
    PIXELS_INDEXED, /* a palette index in each byte; grey comes so too, with a ramp for its palette */
    PIXELS_RGB,
    PIXELS_RGBA /* not premultiplied */
} pixel_layout;

static inline uint8_t bits_pixel(const uint8_t *pixels, size_t x) {
    return pixels[x / 8] >> x % 8 & 1;
}

typedef struct {
    int32_t width, height; /* as stored, and within the limits */
    pixel_layout layout;
    uint8_t palette[256][4]; /* RGBA */
    int orientation;         /* as in Exif, 1 to 8; the sink applies it */
    bool lossy;              /* compression has shifted the colours */
} picture_header;

/* Where the stored pixel x, y belongs once the picture is turned upright. From orientation 5 on, the sides swap. */
static inline bmpway_point upright_point(const picture_header *header, int32_t x, int32_t y) {
    int turn = header->orientation;
    int32_t across = turn == 2 || turn == 3 || turn == 7 || turn == 8 ? header->width - 1 - x : x;
    int32_t down = turn == 3 || turn == 4 || turn == 6 || turn == 7 ? header->height - 1 - y : y;
    return turn < 5 ? (bmpway_point){across, down} : (bmpway_point){down, across};
}

typedef struct {
    /* The header lasts until decoding ends. A failure of either callback ends it. */
    bmpway_status (*begin)(void *user, const picture_header *header, bmpway_error *error);

    /* Called once for each row, in any order. */
    bmpway_status (*row)(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error);

    void *user;
} row_sink;

/* `read` sends the whole picture that `origin` holds to the sink, or fails. */
typedef struct {
    bmpway_status (*read)(const void *origin, const row_sink *sink, bmpway_error *error);
    const void *origin;
} row_source;

#endif
