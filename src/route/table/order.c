#include "route/table/order.h"

#include "base/geometry.h"

#include <stdlib.h>

enum { CURVE_BITS = 24 };
_Static_assert(BMPWAY_MAX_SIDE <= 1 << CURVE_BITS, "the curve must cover the map");

/* How far along a Hilbert curve a cell lies. Each quadrant holds a copy of the whole, turned to join the next. */
static uint64_t hilbert_index(bmpway_point cell) {
    uint32_t x = (uint32_t)cell.x;
    uint32_t y = (uint32_t)cell.y;
    uint64_t index = 0;
    for (int bit = CURVE_BITS - 1; bit >= 0; bit--) {
        uint32_t is_east = x >> bit & 1;
        uint32_t is_south = y >> bit & 1;
        index = 4 * index + (3 * is_east ^ is_south);
        if (!is_south) {
            uint32_t turned = is_east ? ~y : y;
            y = is_east ? ~x : x;
            x = turned;
        }
    }
    return index;
}

/* Ties go by index, so that every qsort gives the same order. */
static int by_rank(const void *first, const void *second) {
    const table_row *a = first;
    const table_row *b = second;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

table_row *rows_from_outside(const bmpway_region *regions, size_t count) {
    table_row *rows = calloc(count, sizeof *rows);
    if (!rows) {
        return NULL;
    }
    bmpway_vertex middle = {0, 0};
    for (size_t i = 0; i < count; i++) {
        middle.x += regions[i].cells[0].x / (double)count;
        middle.y += regions[i].cells[0].y / (double)count;
    }
    for (size_t i = 0; i < count; i++) {
        rows[i] = (table_row){regions[i].cells[0], i, -vertex_distance(centre_of(regions[i].cells[0]), middle)};
    }
    qsort(rows, count, sizeof *rows, by_rank);
    return rows;
}

table_row *rows_by_nearness(const bmpway_region *regions, size_t count) {
    table_row *rows = calloc(count, sizeof *rows);
    if (!rows) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        rows[i] = (table_row){regions[i].cells[0], i, (double)hilbert_index(regions[i].cells[0])};
    }
    qsort(rows, count, sizeof *rows, by_rank);
    return rows;
}
