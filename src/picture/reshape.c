#include "picture/reshape.h"

#include "base/runs.h"

#include <string.h>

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
static bool turn_raster(raster *image, const picture_header *header) {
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

bool turn_original(original *picture, const picture_header *header) {
    bool swaps = header->orientation >= 5;
    picture->width = swaps ? header->height : header->width;
    picture->height = swaps ? header->width : header->height;
    return turn_upright(&picture->bits, header) && turn_raster(&picture->values, header) &&
           turn_raster(&picture->reds, header) && turn_raster(&picture->blues, header);
}

/* Sets the bits of `target` from `offset` on to those of `source`. */
static void copy_shifted(uint64_t *target, size_t target_words, const uint64_t *source, size_t words, int32_t offset) {
    size_t first = (size_t)offset / 64;
    int shift = offset % 64;
    for (size_t i = 0; i < words; i++) {
        target[first + i] |= source[i] << shift;
        if (shift && first + i + 1 < target_words) {
            target[first + i + 1] = source[i] >> (64 - shift);
        }
    }
}

bool pool_plane(const plane *pixels, pooling pool, plane *cells) {
    box page = pooled_box(pool, plane_box(pixels));
    plane band = {0};
    bool is_done =
        plane_make(&band, pixels->width, 1) && plane_make(cells, page.right + pool.pad, page.bottom + pool.pad);
    for (int32_t y = 0; is_done && y < pixels->height; y++) {
        uint64_t *row = plane_row(cells, y / pool.step + pool.pad);
        for (size_t i = 0; i < band.stride; i++) {
            band.words[i] = (y % pool.step ? band.words[i] : 0) | plane_row(pixels, y)[i];
        }
        if (pool.step == 1) {
            copy_shifted(row, cells->stride, band.words, band.stride, pool.pad);
        } else if ((y + 1) % pool.step == 0 || y + 1 == pixels->height) {
            for (span run = {0}; next_span(&band, &run, band.width);) {
                box pooled = pooled_box(pool, span_box(run));
                row_fill(row, pooled.left, pooled.right, true);
            }
        }
    }
    plane_release(&band);
    return is_done;
}

bool unpool_plane(const plane *cells, pooling pool, box size, plane *pixels) {
    if (!plane_make(pixels, size.right, size.bottom)) {
        return false;
    }
    for (int32_t y = 0; y < pixels->height; y++) {
        uint64_t *row = plane_row(pixels, y);
        if (y % pool.step) {
            memcpy(row, plane_row(pixels, y - 1), pixels->stride * sizeof *row);
            continue;
        }
        for (span run = {y / pool.step + pool.pad, 0, pool.pad}; next_span(cells, &run, cells->width - pool.pad);) {
            box area = unpooled_box(pool, span_box(run));
            row_fill(row, area.left, MIN(area.right, pixels->width), true);
        }
    }
    return true;
}
