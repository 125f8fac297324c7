/* Reading a row of the map out of the tiles, a run of eight tiles at a time. */
#ifndef BMPWAY_WAVE_KERNEL_ROWS_H
#define BMPWAY_WAVE_KERNEL_ROWS_H

#include "wave/kernel/lengths.h"
#include "wave/kernel/levels.h"

enum { RUN_CELLS = RUN_TILES * TILE_SIDE };

/* The tile of a run's first cell, and its row in that tile, which may be one past either end. */
typedef struct {
    uint32_t tile;
    int row;
} run_place;

INLINE run_place place_run(const bmpway_field *field, int32_t x, int32_t y) {
    return (run_place){node_at(&field->graph.tiles, (bmpway_point){x, y}) / TILE_CELLS, y % TILE_SIDE};
}

/* Copies a row out of `count` tiles, by whole vectors: one that is read back from two stores has to wait for them.
 * The rows of a band of tiles share the work of asking for the next band. */
INLINE void gather(const bmpway_field *field, run_place place, int count, const void *values, size_t size, void *run) {
    const char *from = (const char *)values + row_node(&field->graph.tiles, place.tile, place.row) * size;
    size_t row_bytes = TILE_SIDE * size;
    size_t band = place.tile + RUN_TILES < field->graph.tiles.last ? size * TILE_CELLS * field->graph.tiles.across : 0;
    UNROLLED for (size_t done = 0; done < (size_t)count * row_bytes; done += LANE_BYTES) {
        const char *low = from + done / row_bytes * TILE_CELLS * size + done % row_bytes;
        const char *high = low + (row_bytes < LANE_BYTES ? TILE_CELLS * size : LANE_BYTES / 2);
        *(ints *)((char *)run + done) = ints_from_halves(low, high);
    }
    UNROLLED for (size_t tile = 0; tile < (size_t)count; tile++) {
        __builtin_prefetch(from + tile * TILE_CELLS * size + band, 0, 2);
    }
}

INLINE void gather_distances(const bmpway_field *field, run_place place, int count, double *run) {
    if (field->counts_steps) {
        _Alignas(ints) int32_t nearness[RUN_CELLS + 2 * TILE_SIDE];
        gather(field, place, count, field->nearness, sizeof *nearness, nearness);
        for (int i = 0; i < count * TILE_SIDE; i++) {
            run[i] = (double)(INT32_MAX - nearness[i]) + (nearness[i] ? 0 : INFINITY);
        }
    } else {
        gather(field, place, count, field->lengths, sizeof *run, run);
        UNROLLED for (int i = 0; i < count * TILE_SIDE; i += REAL_LANES) {
            *(reals *)(run + i) = recode(*(reals *)(run + i));
        }
    }
}

/* The same in single precision, with any value where not reached. */
INLINE void gather_floats(const bmpway_field *field, run_place place, float run[RUN_CELLS]) {
    if (field->counts_steps) {
        _Alignas(ints) int32_t nearness[RUN_CELLS];
        gather(field, place, RUN_TILES, field->nearness, sizeof *nearness, nearness);
        for (int i = 0; i < RUN_CELLS; i++) {
            run[i] = (float)(INT32_MAX - nearness[i]);
        }
    } else {
        _Alignas(reals) double distances[RUN_CELLS];
        gather_distances(field, place, RUN_TILES, distances);
        for (int i = 0; i < RUN_CELLS; i++) {
            run[i] = (float)distances[i];
        }
    }
}

/* Copies a run to its place in a row, as far as the row goes. */
INLINE void put_run(const bmpway_field *field, void *row, int32_t x, const void *run, size_t size) {
    if (x + RUN_CELLS <= field->reached.width) {
        memcpy((char *)row + (size_t)x * size, run, RUN_CELLS * size);
    } else {
        memcpy((char *)row + (size_t)x * size, run, (size_t)(field->reached.width - x) * size);
    }
}

static void distance_row(const bmpway_field *field, int32_t y, double *distances) {
    for (int32_t x = 0; x < field->reached.width; x += RUN_CELLS) {
        _Alignas(reals) double run[RUN_CELLS];
        gather_distances(field, place_run(field, x, y), RUN_TILES, run);
        put_run(field, distances, x, run, sizeof *run);
    }
}

static void shade_row(const bmpway_field *field, int32_t y, float shades_per_unit, uint8_t last_shade,
                      uint8_t *shades) {
    const float last = last_shade;
    for (int32_t x = 0; x < field->reached.width; x += RUN_CELLS) {
        float run[RUN_CELLS];
        gather_floats(field, place_run(field, x, y), run);
        tile_levels shaded;
        for (int i = 0; i < RUN_CELLS; i++) {
            float shade = run[i] * shades_per_unit;
            shaded.cells[i] = (int8_t)(int32_t)(shade < last ? shade : last);
        }
        put_level(&shaded, ~plane_row(&field->reached, y)[x / RUN_CELLS], bytes_of(BMPWAY_NO_SHADE));
        put_run(field, shades, x, &shaded, 1);
    }
}

/* The cells of a run that have an open edge in `direction`. */
INLINE uint64_t run_open_toward(const lattice *graph, run_place place, bmpway_direction direction) {
    uint64_t open = 0;
    UNROLLED for (int i = 0; i < RUN_TILES; i++) {
        uint64_t cells = open_toward(graph, place.tile + (uint32_t)i, direction);
        open |= (cells >> place.row * TILE_SIDE & NORTH_ROW) << i * TILE_SIDE;
    }
    return open;
}

/* As way_back: the directions are tried from the last to the first, so that the first that leads back stays. */
INLINE tile_levels direction_run(const bmpway_field *field, bmpway_point first) {
    run_place place = place_run(field, first.x, first.y);
    _Alignas(reals) double rows[3][RUN_CELLS + 2 * TILE_SIDE];
    for (int dy = -1; dy <= 1; dy++) {
        gather_distances(field, (run_place){place.tile - 1, place.row + dy}, RUN_TILES + 2, rows[1 + dy]);
    }
    uint64_t reached = plane_row(&field->reached, first.y)[first.x / RUN_CELLS];
    tile_levels directions;
    memset(&directions, BMPWAY_NOWHERE, sizeof directions);
    UNROLLED for (int tried = BMPWAY_NORTH_EAST; tried >= BMPWAY_EAST; tried--) {
        bmpway_direction direction = (bmpway_direction)tried;
        if (direction >= field->graph.moves) {
            continue;
        }
        bmpway_point next = bmpway_neighbour((bmpway_point){TILE_SIDE, 1}, direction);
        uint64_t longer = 0;
        for (int i = 0; i < RUN_CELLS && first.x + i < field->reached.width; i += REAL_LANES) {
            reals length = step_lengths_from(&field->grid->costs, (bmpway_point){first.x + i, first.y}, direction);
            longer |= reals_above(reals_at(&rows[next.y][next.x + i]) + length, reals_at(&rows[1][TILE_SIDE + i])) << i;
        }
        put_level(&directions, reached & ~longer & run_open_toward(&field->graph, place, direction), bytes_of(tried));
    }
    return directions;
}

static void direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    for (int32_t x = 0; x < field->reached.width; x += RUN_CELLS) {
        tile_levels run = direction_run(field, (bmpway_point){x, y});
        put_run(field, directions, x, &run, 1);
    }
}

#endif
