#include "base/runs.h"

bmpway_point middle_of(bmpway_region cells) {
    box bounds = region_box(cells);
    bmpway_point best = cells.cells[0];
    int64_t least = INT64_MAX;
    for (const bmpway_point *cell = cells.cells; cell < cells.cells + cells.count; cell++) {
        int64_t across = 2 * cell->x + 1 - bounds.left - bounds.right,
                down = 2 * cell->y + 1 - bounds.top - bounds.bottom;
        if (across * across + down * down < least) {
            least = across * across + down * down;
            best = *cell;
        }
    }
    return best;
}

void plane_fill(plane *bits, box area, bool value) {
    area = box_overlap(area, plane_box(bits));
    for (int32_t y = area.top; y < area.bottom; y++) {
        row_fill(plane_row(bits, y), area.left, area.right, value);
    }
}

double plane_share(const plane *bits, box area) {
    area = box_overlap(area, plane_box(bits));
    int64_t count = 0;
    for (int32_t y = area.top; y < area.bottom; y++) {
        for (span run = {y, 0, area.left}; next_span(bits, &run, area.right);) {
            count += run.end - run.begin;
        }
    }
    return (double)count / (double)MAX(box_area(area), 1);
}

void plane_invert(plane *bits) {
    size_t stride = bits->stride;
    for (int32_t y = 0; y < bits->height; y++) {
        uint64_t *row = plane_row(bits, y);
        for (size_t i = 0; i < stride; i++) {
            row[i] = ~row[i];
        }
        row[stride - 1] &= row_last_mask(bits->width);
    }
}

void plane_add(plane *bits, const plane *other) {
    for (size_t i = 0, count = bits->stride * (size_t)bits->height; i < count; i++) {
        bits->words[i] |= other->words[i];
    }
}

void plane_remove(plane *bits, const plane *other) {
    for (size_t i = 0, count = bits->stride * (size_t)bits->height; i < count; i++) {
        bits->words[i] &= ~other->words[i];
    }
}

box plane_bounds(const plane *bits) {
    box bounds = NO_BOX;
    for (int32_t y = 0; y < bits->height; y++) {
        const uint64_t *row = plane_row(bits, y);
        int32_t first = row_find(row, 0, bits->width, true);
        if (first < bits->width) {
            bounds = box_union(bounds, (box){first, y, row_find_last(row, first, bits->width, true) + 1, y + 1});
        }
    }
    return bounds;
}

bool plane_list(const plane *bits, cell_list *cells) {
    for (int32_t y = 0; y < bits->height; y++) {
        for (span run = {y, 0, 0}; next_span(bits, &run, bits->width);) {
            for (int32_t x = run.begin; x < run.end; x++) {
                if (!LIST_PUSH(cells, (bmpway_point){x, y})) {
                    return false;
                }
            }
        }
    }
    return true;
}
