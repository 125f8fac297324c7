/* Reading a row of the map out of the tiles, a run of eight tiles at a time. */
#ifndef BMPWAY_WAVE_KERNEL_ROWS_H
#define BMPWAY_WAVE_KERNEL_ROWS_H

#include "wave/kernel/length_vectors.h"
#include "wave/kernel/ways.h"

enum { RUN_CELLS = RUN_TILES * TILE_SIDE };

/* The tile of a run's first cell, and its row in that tile, which may be one past either end. */
typedef struct {
    uint32_t tile;
    int row;
} run_place;

INLINE run_place place_run(const bmpway_field *field, int32_t x, int32_t y) {
    return (run_place){node_at(&field->graph.tiles, (bmpway_point){x, y}) / TILE_CELLS, y % TILE_SIDE};
}

/* Copies a row of lengths out of `count` tiles. The rows of a band of tiles share the work of asking for the next. */
INLINE void gather_lengths(const bmpway_field *field, run_place place, int count, double *run) {
    const uint64_t *from = field->store.lengths.bits + row_node(&field->graph.tiles, place.tile, place.row);
    size_t band = place.tile + RUN_TILES < field->graph.tiles.last ? (size_t)TILE_CELLS * field->graph.tiles.across : 0;
    UNROLLED for (int tile = 0; tile < count; tile++, from += TILE_CELLS, run += TILE_SIDE) {
        UNROLLED for (int i = 0; i < TILE_SIDE; i += REAL_LANES) {
            *(reals *)(run + i) = recode(*(const reals *)(from + i));
        }
        __builtin_prefetch(from + band, 0, 2);
    }
}

typedef int32_t row_origins __attribute__((vector_size(TILE_SIDE * sizeof(int32_t)), may_alias, aligned(4)));

/* The origin of each cell's epoch, in `rows` rows of a tile from `top`. */
INLINE void find_origins(const step_store *store, const step_tile *tile, int top, int rows, row_origins *origins) {
    const row_origins own_bit = {1, 2, 4, 8, 16, 32, 64, 128};
    const epoch *its = &tile->newest;
    UNROLLED for (int row = 0; row < rows; row++) {
        origins[row] = (row_origins){0} + its->origin;
    }
    uint64_t older = UINT64_MAX >> (TILE_CELLS - rows * TILE_SIDE);
    while (older &= its->older_cells >> top * TILE_SIDE) {
        its = &store->epochs.items[its->older];
        for (int row = 0; row < rows; row++) {
            row_origins is_older = -(own_bit & (int32_t)(older >> row * TILE_SIDE)) >> 31;
            origins[row] ^= (origins[row] ^ its->origin) & is_older;
        }
    }
}

/* As steps_of, for `rows` rows of a run, with any value where not reached. */
INLINE void gather_steps(const bmpway_field *field, run_place place, int rows, int32_t run[][RUN_CELLS]) {
    uint8_t lows[TILE_SIDE][RUN_CELLS];
    ROLLED for (uint32_t i = 0; i < RUN_TILES; i++) {
        prefetch_older(&field->store.steps, MIN(place.tile + i + 2 * RUN_TILES, field->graph.tiles.last));
        const step_tile *tile = &field->store.steps.tiles[place.tile + i];
        row_origins origins[TILE_SIDE];
        find_origins(&field->store.steps, tile, place.row, rows, origins);
        UNROLLED for (int row = 0; row < rows; row++) {
            ((row_origins *)run[row])[i] = origins[row];
            memcpy(&lows[row][(size_t)i * TILE_SIDE], &tile->low[(size_t)(place.row + row) * TILE_SIDE], TILE_SIDE);
        }
    }
    ROLLED for (int row = 0; row < rows; row++) {
        for (int i = 0; i < RUN_CELLS; i++) {
            run[row][i] = steps_from(run[row][i], lows[row][i]);
        }
    }
}

/* Distances in single precision, with any value where not reached. */
INLINE void gather_floats(const bmpway_field *field, run_place place, int rows, float run[][RUN_CELLS]) {
    if (counts_steps(&field->store)) {
        int32_t steps[TILE_SIDE][RUN_CELLS];
        gather_steps(field, place, rows, steps);
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < RUN_CELLS; i++) {
                run[row][i] = (float)steps[row][i];
            }
        }
        return;
    }
    ROLLED for (int row = 0; row < rows; row++) {
        _Alignas(reals) double distances[RUN_CELLS];
        gather_lengths(field, (run_place){place.tile, place.row + row}, RUN_TILES, distances);
        for (int i = 0; i < RUN_CELLS; i++) {
            run[row][i] = (float)distances[i];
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
        if (counts_steps(&field->store)) {
            int32_t steps[1][RUN_CELLS];
            gather_steps(field, place_run(field, x, y), 1, steps);
            for (int i = 0; i < RUN_CELLS; i++) {
                run[i] = steps[0][i];
            }
            uint64_t reached = plane_row(&field->reached, y)[x / RUN_CELLS];
            UNROLLED for (int i = 0; i < RUN_CELLS; i += REAL_LANES) {
                *(reals *)(run + i) = reals_where(reached >> i, *(reals *)(run + i), reals_of(INFINITY));
            }
        } else {
            gather_lengths(field, place_run(field, x, y), RUN_TILES, run);
        }
        put_run(field, distances, x, run, sizeof *run);
    }
}

/* The rows lie in one band of tiles. */
INLINE void shade_band(const bmpway_field *field, int32_t top, int rows, bmpway_shading shading, uint8_t *shades,
                       size_t stride) {
    const float last = shading.last_shade;
    for (int32_t x = 0; x < field->reached.width; x += RUN_CELLS) {
        float run[TILE_SIDE][RUN_CELLS];
        gather_floats(field, place_run(field, x, top), rows, run);
        ROLLED for (int row = 0; row < rows; row++) {
            tile_levels shaded;
            for (int i = 0; i < RUN_CELLS; i++) {
                float shade = run[row][i] * shading.shades_per_unit;
                shaded.cells[i] = (int8_t)(int32_t)(shade < last ? shade : last);
            }
            put_level(&shaded, ~plane_row(&field->reached, top + row)[x / RUN_CELLS], bytes_of(BMPWAY_NO_SHADE));
            put_run(field, shades + (size_t)row * stride, x, &shaded, 1);
        }
    }
}

static void shade_rows(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                       uint8_t *shades, size_t stride) {
    for (int32_t done = 0; done < count;) {
        if ((top + done) % TILE_SIDE == 0 && count - done >= TILE_SIDE) {
            shade_band(field, top + done, TILE_SIDE, *shading, shades + (size_t)done * stride, stride);
            done += TILE_SIDE;
        } else {
            shade_band(field, top + done, 1, *shading, shades + (size_t)done * stride, stride);
            done++;
        }
    }
}

/* Of a run's row, the cells that `cells_of` gives for each tile. */
INLINE uint64_t run_cells(const bmpway_field *field, run_place place, bmpway_direction direction,
                          uint64_t (*cells_of)(const bmpway_field *, uint32_t, bmpway_direction)) {
    uint64_t run = 0;
    UNROLLED for (int i = 0; i < RUN_TILES; i++) {
        uint64_t cells = cells_of(field, place.tile + (uint32_t)i, direction);
        run |= (cells >> place.row * TILE_SIDE & NORTH_ROW) << i * TILE_SIDE;
    }
    return run;
}

INLINE uint64_t leading_anywhere(const bmpway_field *field, uint32_t tile, bmpway_direction direction) {
    return open_toward(&field->graph, tile, direction);
}

/* These two are as way_back, for the `reached` cells of a run. The directions are tried from the last to the first, so
 * that the first that leads back stays. */
INLINE void direct_by_steps(const bmpway_field *field, bmpway_point first, uint64_t reached, tile_levels *directions) {
    run_place place = place_run(field, first.x, first.y);
    UNROLLED for (int tried = BMPWAY_NORTH; tried >= BMPWAY_EAST; tried--) {
        put_level(directions, reached & run_cells(field, place, (bmpway_direction)tried, leading_back),
                  bytes_of(tried));
    }
}

INLINE void direct_by_lengths(const bmpway_field *field, bmpway_point first, uint64_t reached,
                              tile_levels *directions) {
    run_place place = place_run(field, first.x, first.y);
    _Alignas(reals) double rows[3][RUN_CELLS + 2 * TILE_SIDE];
    for (int dy = -1; dy <= 1; dy++) {
        gather_lengths(field, (run_place){place.tile - 1, place.row + dy}, RUN_TILES + 2, rows[1 + dy]);
    }
    UNROLLED for (int tried = BMPWAY_NORTH_EAST; tried >= BMPWAY_EAST; tried--) {
        bmpway_direction direction = (bmpway_direction)tried;
        if (direction >= field->graph.moves) {
            continue;
        }
        bmpway_point next = bmpway_neighbour((bmpway_point){TILE_SIDE, 1}, direction);
        uint64_t longer = 0;
        for (int i = 0; i < RUN_CELLS && first.x + i < field->reached.width; i += REAL_LANES) {
            reals length = step_lengths_from(&field->graph.costs, (bmpway_point){first.x + i, first.y}, direction);
            longer |= reals_above(reals_at(&rows[next.y][next.x + i]) + length, reals_at(&rows[1][TILE_SIDE + i])) << i;
        }
        put_level(directions, reached & ~longer & run_cells(field, place, direction, leading_anywhere),
                  bytes_of(tried));
    }
}

static void direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    for (int32_t x = 0; x < field->reached.width; x += RUN_CELLS) {
        uint64_t reached = plane_row(&field->reached, y)[x / RUN_CELLS];
        tile_levels run;
        memset(&run, BMPWAY_NOWHERE, sizeof run);
        if (counts_steps(&field->store)) {
            direct_by_steps(field, (bmpway_point){x, y}, reached, &run);
        } else {
            direct_by_lengths(field, (bmpway_point){x, y}, reached, &run);
        }
        put_run(field, directions, x, &run, 1);
    }
}

#endif
