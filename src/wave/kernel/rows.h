/* Reading a row of the map out of the tiles, a few tiles at a time, in loops that the compiler turns into vectors. */
#include "wave/field.h"

enum { RUN_CELLS = 64 };

/* Copies the values of RUN_CELLS cells from `first`, or up to the end of the row's last tile. */
INLINE void gather_run(const bmpway_field *field, bmpway_point first, const void *values, size_t size, void *run) {
    const char *from = (const char *)values + node_at(&field->graph.tiles, first) * size;
    size_t tiles = MIN(RUN_CELLS / TILE_SIDE, tiles_along(field->reached.width - first.x));
    for (size_t tile = 0; tile < tiles; tile++) {
        memcpy((char *)run + tile * TILE_SIDE * size, from + tile * TILE_CELLS * size, TILE_SIDE * size);
    }
}

INLINE void distance_run(const bmpway_field *field, bmpway_point first, double run[RUN_CELLS]) {
    if (field->counts_steps) {
        int32_t nearness[RUN_CELLS] = {0};
        gather_run(field, first, field->nearness, sizeof *nearness, nearness);
        for (int i = 0; i < RUN_CELLS; i++) {
            run[i] = nearness[i] ? (double)(INT32_MAX - nearness[i]) : INFINITY;
        }
    } else {
        uint64_t lengths[RUN_CELLS] = {0};
        gather_run(field, first, field->lengths, sizeof *lengths, lengths);
        for (int i = 0; i < RUN_CELLS; i++) {
            lengths[i] ^= INFINITY_BITS;
        }
        memcpy(run, lengths, sizeof lengths);
    }
}

static void distance_row(const bmpway_field *field, int32_t y, double *distances) {
    for (int32_t x = 0; x < field->reached.width; x += RUN_CELLS) {
        double run[RUN_CELLS];
        distance_run(field, (bmpway_point){x, y}, run);
        memcpy(distances + x, run, (size_t)MIN(RUN_CELLS, field->reached.width - x) * sizeof *run);
    }
}

static void shade_row(const bmpway_field *field, int32_t y, float shades_per_unit, uint8_t last_shade,
                      uint8_t *shades) {
    for (int32_t x = 0; x < field->reached.width; x += RUN_CELLS) {
        double run[RUN_CELLS];
        uint8_t shaded[RUN_CELLS];
        distance_run(field, (bmpway_point){x, y}, run);
        for (int i = 0; i < RUN_CELLS; i++) {
            float shade = (float)run[i] * shades_per_unit;
            shade = shade < last_shade ? shade : last_shade;
            shaded[i] = run[i] < INFINITY ? (uint8_t)(int32_t)shade : BMPWAY_NO_SHADE;
        }
        memcpy(shades + x, shaded, (size_t)MIN(RUN_CELLS, field->reached.width - x));
    }
}
