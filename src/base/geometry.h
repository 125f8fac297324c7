/* Cells and points of the plane. */
#ifndef BMPWAY_BASE_GEOMETRY_H
#define BMPWAY_BASE_GEOMETRY_H

#include "base/memory.h"

#include <bmpway/bmpway.h>
#include <math.h>

#define PI 3.14159265358979323846

/* A region that owns its cells. */
typedef struct {
    bmpway_point *items;
    size_t count, capacity;
} cell_list;

static inline bmpway_region cell_list_region(const cell_list *cells) {
    return (bmpway_region){cells->items, cells->count};
}

static inline bool is_same_cell(bmpway_point a, bmpway_point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bmpway_vertex centre_of(bmpway_point cell) {
    return (bmpway_vertex){cell.x, cell.y};
}

/* Not hypot, whose last bit differs between C libraries. */
static inline double vertex_distance(bmpway_vertex a, bmpway_vertex b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

#endif
