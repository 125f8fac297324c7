/* A barrier in the row itself hides all beyond it, so each run of free cells has an envelope of its own. Within a short
 * reach it is quicker to try every column, since that has no branch and becomes vectors. */
#include "base/distance.h"

#include "base/runs.h"

#include <math.h>
#include <string.h>

enum { SHORT_REACH = 16, BATCH = 64 };

bool distance_sweep_start(distance_sweep *sweep, const plane *free_cells, bool edge_is_barrier, double reach) {
    size_t count = (size_t)free_cells->width + 2;
    sweep->envelope = block_reserve(&sweep->memory, count, sizeof(parabola) + sizeof(int64_t) + sizeof(int32_t));
    if (!sweep->envelope) {
        return false;
    }
    sweep->squares = (int64_t *)(sweep->envelope + count);
    sweep->heights = (int32_t *)(sweep->squares + count) + 1;
    sweep->limit = (int32_t)MIN(reach, BMPWAY_MAX_SIDE) + 1;
    return columns_start(&sweep->columns, free_cells, edge_is_barrier);
}

static void measure_run(const distance_sweep *sweep, span run) {
    const parabola *lowest = sweep->envelope;
    const parabola *end =
        lowest + lower_envelope(sweep->heights, run.begin - 1, run.end, 1, sweep->limit, sweep->envelope);
    int64_t *squares = sweep->squares;
    if (lowest == end) {
        for (int32_t x = run.begin; x < run.end; x++) {
            squares[x] = NO_BARRIER;
        }
        return;
    }
    for (int32_t x = run.begin; x < run.end; x++) {
        while (lowest + 1 < end && lowest[1].at_zero - lowest->at_zero <= (int64_t)2 * x * (lowest[1].x - lowest->x)) {
            lowest++;
        }
        squares[x] = lowest->at_zero + (int64_t)x * (x - 2 * lowest->x);
    }
}

/* Measures up to BATCH cells from column `first`. */
static void measure_batch(const distance_sweep *sweep, int32_t first, int32_t width) {
    int32_t limit = sweep->limit;
    int16_t columns[BATCH + 2 * SHORT_REACH];
    int16_t least[BATCH];
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        columns[i] = (int16_t)(limit * limit);
    }
    for (int32_t x = MAX(first - limit + 1, -1); x < MIN(first + BATCH + limit - 1, width + 1); x++) {
        int16_t height = (int16_t)MIN(sweep->heights[x], limit);
        columns[x - first + SHORT_REACH] = (int16_t)(height * height);
    }
    const int16_t *own = columns + SHORT_REACH;
    memcpy(least, own, sizeof least);
    for (int32_t away = 1; away < limit; away++) {
        for (int32_t i = 0; i < BATCH; i++) {
            int16_t square = (int16_t)(MIN(own[i - away], own[i + away]) + away * away);
            least[i] = MIN(least[i], square);
        }
    }
    for (int32_t i = 0; i < MIN(BATCH, width - first); i++) {
        sweep->squares[first + i] = least[i];
    }
}

void distance_sweep_next(distance_sweep *sweep) {
    columns_advance(&sweep->columns);
    const plane *cells = sweep->columns.free_cells;
    const int32_t *above = sweep->columns.above;
    const int32_t *below = sweep->columns.below;
    int32_t *restrict heights = sweep->heights;
    int32_t y = sweep->columns.y;
    int32_t width = cells->width;
    for (int32_t x = -1; x <= width; x++) {
        heights[x] = MIN(y - above[x], below[x] - y);
    }
    if (sweep->limit <= SHORT_REACH + 1) {
        for (int32_t first = 0; first < width; first += BATCH) {
            measure_batch(sweep, first, width);
        }
        return;
    }
    memset(sweep->squares, 0, (size_t)width * sizeof *sweep->squares);
    for (span run = {.y = y}; next_span(cells, &run, width);) {
        measure_run(sweep, run);
    }
}

void distance_sweep_release(distance_sweep *sweep) {
    block_release(&sweep->columns.memory);
    block_release(&sweep->memory);
}

bool distances_fill(uint32_t *squares, const plane *free_cells, bool edge_is_barrier) {
    size_t width = (size_t)free_cells->width;
    distance_sweep sweep = {0};
    bool has_memory = distance_sweep_start(&sweep, free_cells, edge_is_barrier, INFINITY);
    for (int32_t y = 0; has_memory && y < free_cells->height; y++) {
        distance_sweep_next(&sweep);
        uint32_t *row = squares + (size_t)y * width;
        for (size_t x = 0; x < width; x++) {
            row[x] = (uint32_t)MIN(sweep.squares[x], UINT32_MAX);
        }
    }
    distance_sweep_release(&sweep);
    return has_memory;
}

bool distance_map_make(distance_map *map, const plane *free_cells, bool edge_is_barrier) {
    map->width = free_cells->width;
    map->height = free_cells->height;
    map->squares = block_reserve(&map->memory, (size_t)map->width * (size_t)map->height, sizeof *map->squares);
    return map->squares && distances_fill(map->squares, free_cells, edge_is_barrier);
}
