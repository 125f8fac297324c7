#include "route/finder/spines.h"

#include <string.h>

/* Gives each cell the bit of the cell `count` steps toward dx, and 0 where that is in another word. */
INLINE uint64_t drawn_back(uint64_t bits, int32_t dx, int count) {
    return dx > 0 ? bits >> count : bits << count;
}

/* The same for one step, where `onward` is the next word toward dx. */
INLINE uint64_t next_cells(uint64_t bits, uint64_t onward, int32_t dx) {
    return drawn_back(bits, dx, 1) | drawn_back(onward, -dx, 63);
}

/* The cells of a word from which open cells lead toward dx to one of `ends`, and those themselves. */
INLINE uint64_t leading_to(uint64_t ends, uint64_t open, int32_t dx) {
    if (ends) {
        UNROLLED for (int count = 1; count < 64; count *= 2) {
            ends |= open & drawn_back(ends, dx, count);
            open &= drawn_back(open, dx, count);
        }
    }
    return ends;
}

/* Word i of row y, or stops off the map. */
INLINE uint64_t stops_at(const spine_map *spines, bool is_falling, size_t i, int32_t y) {
    const stop_lines *rows = &spines->stops.rows[is_falling];
    return i < spines->stride && (size_t)y < rows->count ? stop_word_at(rows, (size_t)y, i)->stops : UINT64_MAX;
}

/* A rib is shorter than the one before it if each of its cells follows, by one step of the spine, a cell that is no
 * stop. A cell leads to a corner if it is one, or such cells join it to one. `columns` has the cells of the row beyond,
 * toward dy, that lead to one along their column, and gets this row's. */
INLINE void fill_row(const spine_map *spines, const corner_map *map, int32_t dx, int32_t dy, int32_t y,
                     uint64_t *restrict columns) {
    plane open = *map->open;
    bool has_diagonals = map->moves == 8;
    uint64_t onward = 0; /* the cells of the next word toward dx that lead to a corner along the row */
    for (size_t done = 0; done < open.stride; done++) {
        size_t i = dx > 0 ? open.stride - 1 - done : done;
        uint64_t own = plane_row(&open, y)[i];
        if (!own) {
            columns[i] = onward = 0;
            continue;
        }
        uint64_t stops = stops_at(spines, dx == dy, i, y);
        uint64_t follows = ~stops_at(spines, dx == dy, i, y - dy);
        uint64_t enterable = own;
        if (has_diagonals) {
            follows = next_cells(follows, ~stops_at(spines, dx == dy, i - (size_t)dx, y - dy), -dx);
            enterable &= plane_word(&open, i, y - dy) & next_cells(own, plane_word(&open, i - (size_t)dx, y), -dx);
        }
        uint64_t ends = follows & stops & own;
        uint64_t passed = follows & ~stops;
        uint64_t leading = leading_to(ends | (passed & next_cells(0, onward, dx)), passed, dx);
        *spine_word_at(spines, dx, dy, i, y) =
            (spine_word){enterable & ~stops, next_cells(leading, onward, dx), columns[i]};
        columns[i] = ends | (passed & columns[i]);
        onward = leading;
    }
}

INLINE void fill_quadrant(const spine_map *restrict spines, const corner_map *restrict map, int32_t dx, int32_t dy,
                          uint64_t *columns) {
    int32_t height = map->open->height;
    memset(columns, 0, spines->stride * sizeof *columns);
    for (int32_t done = 0; done < height; done++) {
        fill_row(spines, map, dx, dy, dy > 0 ? height - 1 - done : done, columns);
    }
}

bool spines_find(spine_map *spines, const corner_map *map) {
    spines->rows = (size_t)map->open->height + 2;
    spines->stride = map->open->stride;
    spines->words = block_reserve(&spines->memory, 4 * spines->stride * spines->rows, sizeof *spines->words);
    uint64_t *columns = calloc(spines->stride, sizeof *columns);
    bool has_memory = columns && spines->words && stops_find(&spines->stops, map->open);
    if (has_memory) {
        fill_quadrant(spines, map, 1, 1, columns);
        fill_quadrant(spines, map, 1, -1, columns);
        fill_quadrant(spines, map, -1, 1, columns);
        fill_quadrant(spines, map, -1, -1, columns);
    }
    free(columns);
    return has_memory;
}

void spines_release(spine_map *spines) {
    stops_release(&spines->stops);
    block_release(&spines->memory);
}
