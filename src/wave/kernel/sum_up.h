/* One pass over the tiles that a wave touched, after it has ended. */
#ifndef BMPWAY_WAVE_KERNEL_SUM_UP_H
#define BMPWAY_WAVE_KERNEL_SUM_UP_H

#include "wave/kernel/lengths.h"
#include "wave/kernel/levels.h"

#include <float.h>

/* The cells of a tile that are farther than `distance`, which is finite and not negative, or are not reached. */
INLINE uint64_t cells_beyond(const bmpway_field *field, uint32_t tile, double distance) {
    if (field->counts_steps) {
        return ~cells_nearer(tile_nearness(field, tile), INT32_MAX - 1 - (int32_t)MIN(distance, INT32_MAX - 1));
    }
    const reals *lengths = (const reals *)(field->lengths + (size_t)tile * TILE_CELLS);
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < REAL_PARTS; i++) {
        cells |= reals_above(recode(lengths[i]), reals_of(distance)) << i * REAL_LANES;
    }
    return cells;
}

static void record_reached(bmpway_field *field, bmpway_point corner, uint64_t cells) {
    rectangle *extent = &field->extent;
    bmpway_point last = {MIN(corner.x + TILE_SIDE, field->reached.width) - 1,
                         MIN(corner.y + TILE_SIDE, field->reached.height) - 1};
    if (!field->reached_count) {
        *extent = (rectangle){corner, last};
    }
    *extent = (rectangle){{MIN(extent->first.x, corner.x), extent->first.y}, {MAX(extent->last.x, last.x), last.y}};
    field->reached_count += __builtin_popcountll(cells);

    uint8_t *eight_cells = (uint8_t *)plane_row(&field->reached, corner.y) + corner.x / TILE_SIDE;
    size_t row_bytes = field->reached.stride * sizeof(uint64_t);
    for (int32_t row = 0; row <= last.y - corner.y; row++) {
        eight_cells[(size_t)row * row_bytes] = (uint8_t)(cells >> row * TILE_SIDE);
    }
}

static void sum_up(bmpway_field *field, double horizon) {
    const tiling *tiles = &field->graph.tiles;
    double greatest = -1;
    double short_of_greatest = -1;
    for (uint32_t tile = next_touched(field, 0); tile < tiles->count; tile = next_touched(field, tile + 1)) {
        uint64_t reached = ~cells_beyond(field, tile, DBL_MAX);
        uint64_t beyond = horizon < INFINITY ? reached & cells_beyond(field, tile, horizon) : 0;
        for (reached &= ~beyond; beyond; beyond &= beyond - 1) {
            forget_node(field, first_node(tile, beyond));
        }
        if (!reached) {
            continue;
        }
        record_reached(field, cell_at(tiles, tile * TILE_CELLS), reached);

        uint64_t rivals = greatest > 0 ? reached & cells_beyond(field, tile, short_of_greatest) : reached;
        for (; rivals; rivals &= rivals - 1) {
            double distance = node_distance(field, first_node(tile, rivals));
            bmpway_point cell = cell_at(tiles, first_node(tile, rivals));
            if (distance > greatest || (distance == greatest && reads_before(cell, field->farthest))) {
                greatest = distance;
                short_of_greatest = distance * (1 - DBL_EPSILON);
                field->farthest = cell;
            }
        }
    }
}

#endif
