/* A chamfer distance transform: one pass down the window and one up it. */
#include "route/leeway.h"

enum { MOST_LEEWAY = UINT16_MAX - LEEWAY_DIAGONAL };

/* A centred route strays from the shortest by less than that one's extent, so walls that are twice as far from the
 * shortest do not bear on it. */
static box window_round(const bmpway_route *route, const plane *map) {
    box bounds = region_box((bmpway_region){route->items, route->count});
    return box_overlap(box_grown(bounds, 2 * box_extent(bounds) - 1), box_grown(plane_box(map), 1));
}

static bool has_closed_side(const lattice *graph, bmpway_point cell) {
    node at = lattice_nodes(graph, cell).begin;
    bool is_closed = false;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        is_closed |= lattice_step(graph, at, side) == NO_NODE;
    }
    return is_closed;
}

static void mark_walls(const leeway_map *leeway, const lattice *graph, bool has_thin_walls) {
    for (int32_t y = leeway->window.top; y < leeway->window.bottom; y++) {
        for (bmpway_point cell = {leeway->window.left, y}; cell.x < leeway->window.right; cell.x++) {
            bool fits = plane_get(graph->fits, cell);
            bool is_at_wall = has_thin_walls && fits && has_closed_side(graph, cell);
            *leeway_at(leeway, cell) = (uint16_t)(fits * (is_at_wall ? LEEWAY_STEP : MOST_LEEWAY));
        }
    }
}

/* Carries the distances into a row from the one before it, and then along it, eastward if `onward` is 1. */
static void carry(uint16_t *restrict row, const uint16_t *restrict before, ptrdiff_t count, ptrdiff_t onward) {
    for (ptrdiff_t x = 1; x <= count; x++) {
        uint16_t slanting = (uint16_t)(MIN(before[x - 1], before[x + 1]) + LEEWAY_DIAGONAL);
        uint16_t straight = (uint16_t)(before[x] + LEEWAY_STEP);
        uint16_t least = MIN(slanting, straight);
        row[x] = MIN(row[x], least);
    }
    ptrdiff_t x = onward > 0 ? 0 : count + 1;
    for (int32_t carried = row[x]; count--;) {
        x += onward;
        carried = MIN(carried + LEEWAY_STEP, row[x]);
        row[x] = (uint16_t)carried;
    }
}

bool leeway_measure(leeway_map *leeway, const lattice *graph, bool has_thin_walls, const bmpway_route *route) {
    box window = leeway->window = window_round(route, graph->fits);
    size_t stride = leeway->stride = (size_t)box_width(window);
    size_t last_row = (size_t)box_height(window) - 1;
    uint16_t *cells = leeway->cells = block_reserve(&leeway->memory, stride * (last_row + 1), sizeof *cells);
    if (!cells) {
        return false;
    }
    mark_walls(leeway, graph, has_thin_walls);
    for (size_t y = 1; y < last_row; y++) {
        carry(cells + y * stride, cells + (y - 1) * stride, (ptrdiff_t)stride - 2, 1);
    }
    for (size_t y = last_row - 1; y > 0; y--) {
        carry(cells + y * stride, cells + (y + 1) * stride, (ptrdiff_t)stride - 2, -1);
    }
    for (size_t y = 1; y < last_row; y++) {
        cells[y * stride] = cells[(y + 1) * stride - 1] = 0;
    }
    for (size_t x = 0; x < stride; x++) {
        cells[x] = cells[last_row * stride + x] = 0;
    }
    return true;
}
