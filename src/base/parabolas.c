#include "base/parabolas.h"

/* Finds the first barrier from row `y` on, for the columns of word i that are set in `wanted`. */
static void look_down(const column_barriers *columns, size_t i, uint64_t wanted, int32_t y) {
    const plane *cells = columns->free_cells;
    int32_t *below = columns->below + 64 * i;
    for (; wanted; y++) {
        bool is_past = y >= cells->height;
        uint64_t found = is_past ? wanted : wanted & ~plane_row(cells, y)[i];
        int32_t row = is_past ? columns->floor : y;
        for (wanted &= ~found; found; found &= found - 1) {
            below[__builtin_ctzll(found)] = row;
        }
    }
}

bool columns_start(column_barriers *columns, const plane *free_cells, bool edge_is_barrier) {
    size_t count = (size_t)free_cells->width + 2;
    int32_t *rows = block_reserve(&columns->memory, 2 * count, sizeof *rows);
    if (!rows) {
        return false;
    }
    columns->free_cells = free_cells;
    columns->y = -1;
    columns->above = rows + 1;
    columns->below = rows + count + 1;
    columns->floor = edge_is_barrier ? free_cells->height : BEYOND_MAP;
    for (int32_t x = -1; x <= free_cells->width; x++) {
        columns->above[x] = edge_is_barrier ? -1 : -BEYOND_MAP;
        columns->below[x] = edge_is_barrier ? -1 : BEYOND_MAP;
    }
    return true;
}

void columns_advance(column_barriers *columns) {
    const plane *cells = columns->free_cells;
    int32_t width = cells->width;
    int32_t y = ++columns->y;
    for (size_t i = 0; i < cells->stride; i++) {
        uint64_t on_plane = i + 1 < cells->stride ? UINT64_MAX : row_last_mask(width);
        look_down(columns, i, on_plane & ~plane_word(cells, i, y - 1), y);
    }
    int32_t *restrict above = columns->above;
    int32_t *restrict below = columns->below;
    if (columns->floor != BEYOND_MAP) {
        below[-1] = below[width] = y;
    }
    for (int32_t x = -1; x <= width; x++) {
        above[x] = below[x] == y ? y : above[x];
    }
}

/* Two of the parabolas differ by a line, so the envelope is the lower convex hull of the points (x, at_zero). The limit
 * on a map's cells keeps the products below 2^63. */
size_t lower_envelope(const int32_t *heights, int32_t first, int32_t last, int32_t spacing, int32_t limit,
                      parabola *envelope) {
    size_t count = 0;
    for (int32_t x = first; x <= last; x++) {
        if (heights[x] >= limit) {
            continue;
        }
        int64_t at_zero = squared_length((int64_t)spacing * x, heights[x]);
        for (; count >= 2; count--) {
            const parabola *left = &envelope[count - 2];
            const parabola *middle = &envelope[count - 1];
            if ((middle->at_zero - left->at_zero) * (x - middle->x) <
                (at_zero - middle->at_zero) * (middle->x - left->x)) {
                break;
            }
        }
        envelope[count++] = (parabola){x, heights[x], at_zero};
    }
    return count;
}
