/* Turning planes and rasters upright, and moving between pixels and blocks of them. False means no memory. */
#ifndef BMPWAY_PICTURE_RESHAPE_H
#define BMPWAY_PICTURE_RESHAPE_H

#include "map/original.h"
#include "picture/rows.h"

/* These replace their argument, unless it was never made. */
bool turn_upright(plane *bits, const picture_header *header);
bool turn_original(original *picture, const picture_header *header);

/* Each block of `step` by `step` pixels is one cell, and there are `pad` more cells on every side. */
typedef struct {
    int32_t step, pad;
} pooling;

/* The cells by which pooling narrows a gap, on average. */
static inline double pooling_loss(pooling pool) {
    return 1 - 1.0 / pool.step;
}

/* The cells that have any of these pixels, none of which is negative. */
static inline box pooled_box(pooling pool, box pixels) {
    return (box){pixels.left / pool.step + pool.pad, pixels.top / pool.step + pool.pad,
                 (pixels.right - 1) / pool.step + pool.pad + 1, (pixels.bottom - 1) / pool.step + pool.pad + 1};
}

static inline box unpooled_box(pooling pool, box cells) {
    return (box){(cells.left - pool.pad) * pool.step, (cells.top - pool.pad) * pool.step,
                 (cells.right - pool.pad) * pool.step, (cells.bottom - pool.pad) * pool.step};
}

/* A cell is set if any of its pixels is, so a wall that is whole stays whole. */
bool pool_plane(const plane *pixels, pooling pool, plane *cells);

/* The reverse, to a plane whose box is `size`. */
bool unpool_plane(const plane *cells, pooling pool, box size, plane *pixels);

#endif
