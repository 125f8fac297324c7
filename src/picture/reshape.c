#include "picture/reshape.h"

#include "base/runs.h"

#include <stdlib.h>

bool turn_upright(plane *bits, const picture_header *header) {
    if (header->orientation <= 1 || !bits->words) {
        return true;
    }
    bool swaps = header->orientation >= 5;
    plane turned = {0};
    if (!plane_make(&turned, swaps ? bits->height : bits->width, swaps ? bits->width : bits->height)) {
        return false;
    }
    for (int32_t y = 0; y < bits->height; y++) {
        for (span run = {y, 0, 0}; next_span(bits, &run, bits->width);) {
            box first = cell_box(upright_point(header, run.begin, y));
            plane_fill(&turned, box_union(first, cell_box(upright_point(header, run.end - 1, y))), true);
        }
    }
    plane_release(bits);
    *bits = turned;
    return true;
}

/* Works in tiles, so that the rows being written stay in the cache. */
bool turn_raster_upright(raster *image, const picture_header *header) {
    enum { TILE = 32 };
    if (header->orientation <= 1 || !image->bytes) {
        return true;
    }
    bool swaps = header->orientation >= 5;
    raster turned = {0};
    if (!raster_make(&turned, swaps ? image->height : image->width, swaps ? image->width : image->height)) {
        return false;
    }
    bmpway_point first = upright_point(header, 0, 0), second = upright_point(header, 1, 0);
    ptrdiff_t step = (ptrdiff_t)(second.y - first.y) * turned.width + (second.x - first.x);
    for (int32_t left = 0; left < image->width; left += TILE) {
        for (int32_t y = 0; y < image->height; y++) {
            bmpway_point to = upright_point(header, left, y);
            const uint8_t *source = raster_row(image, y) + left;
            uint8_t *target = raster_row(&turned, to.y) + to.x;
            for (ptrdiff_t i = 0, count = MIN(TILE, image->width - left); i < count; i++) {
                target[i * step] = source[i];
            }
        }
    }
    raster_release(image);
    *image = turned;
    return true;
}

/* Adds the set pixels of row y to the counts of their blocks. */
static void count_row(const plane *bits, int32_t y, int32_t side, int64_t *counts) {
    for (span run = {y, 0, 0}; next_span(bits, &run, bits->width);) {
        for (int32_t x = run.begin / side; x * side < run.end; x++) {
            counts[x] += MIN(run.end, (x + 1) * side) - MAX(run.begin, x * side);
        }
    }
}

bool gather_blocks(plane *bits, int32_t side, block_rule rule) {
    if (side <= 1) {
        return true;
    }
    side = MIN(side, box_extent(plane_box(bits)));
    plane cells = {0};
    int32_t width = (bits->width + side - 1) / side;
    int64_t *counts = calloc((size_t)width, sizeof *counts);
    if (!counts || !plane_make(&cells, width, (bits->height + side - 1) / side)) {
        free(counts);
        return false;
    }
    for (int32_t y = 0; y < cells.height; y++) {
        int32_t rows = MIN(side, bits->height - y * side);
        for (int32_t row = 0; row < rows; row++) {
            count_row(bits, y * side + row, side, counts);
        }
        for (int32_t x = 0; x < width; x++) {
            int64_t pixels = (int64_t)rows * MIN(side, bits->width - x * side);
            plane_put(&cells, (bmpway_point){x, y}, rule == SET_IF_ANY ? counts[x] > 0 : 2 * counts[x] >= pixels);
            counts[x] = 0;
        }
    }
    free(counts);
    plane_release(bits);
    *bits = cells;
    return true;
}

/* Joins each pair of bits, and packs the 32 results into the low half. */
static uint64_t halve_word(uint64_t word) {
    word = (word | word >> 1) & UINT64_C(0x5555555555555555);
    word = (word | word >> 1) & UINT64_C(0x3333333333333333);
    word = (word | word >> 2) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    word = (word | word >> 4) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word | word >> 8) & UINT64_C(0x0000FFFF0000FFFF);
    return (word | word >> 16) & UINT32_MAX;
}

bool halve_plane(const plane *bits, plane *half) {
    if (!plane_make(half, (bits->width + 1) / 2, (bits->height + 1) / 2)) {
        return false;
    }
    for (int32_t y = 0; y < half->height; y++) {
        const uint64_t *upper = plane_row(bits, 2 * y), *lower = plane_row(bits, MIN(2 * y + 1, bits->height - 1));
        uint64_t *row = plane_row(half, y);
        for (size_t i = 0, stride = bits->stride; i < stride; i++) {
            row[i / 2] |= halve_word(upper[i] | lower[i]) << i % 2 * 32;
        }
    }
    return true;
}
