/* Upright rectangles of cells or pixels. */
#ifndef BMPWAY_BASE_BOX_H
#define BMPWAY_BASE_BOX_H

#include "base/memory.h"

#include <bmpway/bmpway.h>

/* The cells from `left`, `top` up to but not including `right`, `bottom`. */
typedef struct {
    int32_t left, top, right, bottom;
} box;

#define NO_BOX ((box){INT32_MAX / 2, INT32_MAX / 2, INT32_MIN / 2 + 1, INT32_MIN / 2 + 1})

static inline int32_t box_width(box area) {
    return area.right - area.left;
}

static inline int32_t box_height(box area) {
    return area.bottom - area.top;
}

/* The longer side. */
static inline int32_t box_extent(box area) {
    return MAX(box_width(area), box_height(area));
}

static inline bool box_is_empty(box area) {
    return area.left >= area.right || area.top >= area.bottom;
}

static inline int64_t box_area(box area) {
    return box_is_empty(area) ? 0 : (int64_t)box_width(area) * box_height(area);
}

static inline box box_union(box a, box b) {
    return (box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}

static inline box box_overlap(box a, box b) {
    return (box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right), MIN(a.bottom, b.bottom)};
}

static inline box box_grown(box area, int32_t margin) {
    return (box){area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
}

static inline bool box_holds(box outer, box inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline box cell_box(bmpway_point cell) {
    return (box){cell.x, cell.y, cell.x + 1, cell.y + 1};
}

static inline box region_box(bmpway_region cells) {
    box bounds = NO_BOX;
    for (size_t i = 0; i < cells.count; i++) {
        bounds = box_union(bounds, cell_box(cells.cells[i]));
    }
    return bounds;
}

static inline bmpway_point box_middle(box area) {
    return (bmpway_point){(area.left + area.right - 1) / 2, (area.top + area.bottom - 1) / 2};
}

#endif
