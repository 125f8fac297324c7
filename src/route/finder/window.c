#include "route/finder/window.h"

#include <string.h>

/* The bits of the word from column `first` that lie before column `end`. */
static uint64_t bits_before(int32_t first, int32_t end) {
    return end <= first ? 0 : UINT64_MAX >> MAX(64 - (end - first), 0);
}

/* Copies the columns from `begin` to `end` of one row, and the cells beside them, which a diagonal may need. */
static void copy_row(const query_window *window, const plane *open, int32_t y, int32_t begin, int32_t end) {
    for (bmpway_point cell = {(begin - 1) & ~63, y}; cell.x <= end; cell.x += 64) {
        bmpway_point first = cell_on_map(window, cell);
        size_t i = (size_t)(first.x >> 6);
        uint64_t cells = plane_word(open, i, first.y) >> (first.x & 63) | plane_word(open, i + 1, first.y)
                                                                              << 1 << (~first.x & 63);
        window->items[window_index(window, cell)] =
            (window_word){cells, cells & bits_before(cell.x, end) & ~bits_before(cell.x, begin), 0};
    }
}

static void turn_toward(query_window *window, bmpway_point from, bmpway_point to, int32_t margin) {
    window->is_reversed = to.x < from.x;
    bmpway_point west = window->is_reversed ? to : from;
    window->down = west.y > MIN(from.y, to.y) ? -1 : 1;
    window->first = (bmpway_point){margin + 1, margin + 1};
    window->last = (bmpway_point){margin + 1 + abs(to.x - from.x), margin + 1 + abs(to.y - from.y)};
    window->origin = (bmpway_point){west.x - window->first.x, west.y - window->first.y * window->down};
}

bool window_open(query_window *window, const corner_map *map, bmpway_point from, bmpway_point to, int32_t margin) {
    turn_toward(window, from, to, margin);
    const bmpway_point last = window->last;
    const bmpway_point rim = {last.x + margin + 1, last.y + margin + 1};
    window->stride = BMPWAY_ROW_WORDS(rim.x + 1);
    window->count = window->stride * (size_t)(rim.y + 1);
    if (!LIST_RESERVE(window, window->count)) {
        return false;
    }
    memset(window->items, 0, window->count * sizeof *window->items);
    const query_window copy = *window; /* which the compiler can keep in registers while words are stored */
    const plane open = *map->open;
    for (int32_t y = 1; y < rim.y; y++) {
        int32_t diagonal = last.x - (last.y - y);
        int32_t begin = map->moves == 8 && last.x < last.y ? MAX(diagonal - margin, 1) : 1;
        int32_t end = map->moves == 8 && last.x >= last.y ? MIN(diagonal + margin + 1, rim.x) : rim.x;
        copy_row(&copy, &open, y, begin, end);
    }
    return true;
}
