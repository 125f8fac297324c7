#include "load/picture/reshape.h"

#include "load/picture/bits.h"

#include <stdlib.h>

bool turn_upright(plane *bits, const picture_header *header) {
    if (header->orientation <= 1) {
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
