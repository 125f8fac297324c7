/* One pass over the tiles that a wave touched, after it has ended. */
#ifndef BMPWAY_WAVE_KERNEL_SUMMARY_H
#define BMPWAY_WAVE_KERNEL_SUMMARY_H

#include "grid/nearest.h"
#include "wave/kernel/length_vectors.h"
#include "wave/kernel/levels.h"
#include "wave/queue.h"

#include <float.h>

/* The cells of a tile that are farther than `distance`, which is finite and not negative, or are not reached. */
INLINE uint64_t cells_beyond(const bmpway_field *field, uint32_t tile, double distance) {
    if (counts_steps(&field->store)) {
        const step_tile *own = &field->store.steps.tiles[tile];
        return ~own->reached | cells_at_least(&field->store.steps, own, (int32_t)MIN(distance, INT32_MAX - 1) + 1);
    }
    const reals *lengths = (const reals *)(field->store.lengths.bits + (size_t)tile * TILE_CELLS);
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < REAL_PARTS; i++) {
        cells |= reals_above(recode(lengths[i]), reals_of(distance)) << i * REAL_LANES;
    }
    return cells;
}

/* A tie counts too, since reading order settles it. */
INLINE uint64_t rivals_of(const bmpway_field *field, uint32_t tile, double greatest) {
    return greatest > 0 ? cells_beyond(field, tile, greatest * (1 - DBL_EPSILON)) : UINT64_MAX;
}

/* From the tile's last cell, which is its farthest where distances grow in reading order and every tile has rivals. */
static void challenge_farthest(bmpway_field *field, uint32_t tile, uint64_t rivals, double *greatest) {
    while (rivals) {
        node at = tile * TILE_CELLS + (TILE_CELLS - 1 - (uint32_t)__builtin_clzll(rivals));
        double distance = node_distance(&field->store, at);
        bmpway_point cell = cell_at(&field->graph.tiles, at);
        if (distance > *greatest || (distance == *greatest && reads_before(cell, field->farthest))) {
            *greatest = distance;
            field->farthest = cell;
        }
        rivals &= ~node_bit(at) & rivals_of(field, tile, *greatest);
    }
}

/* Forgets what lies or is queued beyond the horizon, and returns the cells that stay reached. */
INLINE uint64_t keep_within(bmpway_field *field, uint32_t tile, double horizon) {
    uint64_t reached =
        counts_steps(&field->store) ? field->store.steps.tiles[tile].reached : ~cells_beyond(field, tile, DBL_MAX);
    if (horizon < INFINITY) {
        uint64_t beyond = reached & cells_beyond(field, tile, horizon);
        for (reached &= ~beyond; beyond; beyond &= beyond - 1) {
            forget_node(field, first_node(tile, beyond));
        }
        *(counts_steps(&field->store) ? &field->store.steps.tiles[tile].waiting
                                      : &field->store.lengths.queued_at[tile]) = 0;
    }
    return reached;
}

INLINE uint64_t summarize_tile(bmpway_field *field, uint32_t tile, double horizon, double *greatest) {
    uint64_t rivals = rivals_of(field, tile, *greatest);
    uint64_t reached = keep_within(field, tile, horizon);
    if (reached & rivals) {
        challenge_farthest(field, tile, reached & rivals, greatest);
    }
    return reached;
}

INLINE void record_reached(bmpway_field *field, bmpway_point corner, uint64_t run[RUN_TILES]) {
    int64_t count = 0;
    for (int i = 0; i < RUN_TILES; i++) {
        count += __builtin_popcountll(run[i]);
    }
    if (!count) {
        return;
    }
    transpose_run(run);
    box cells = {corner.x, corner.y, corner.x + RUN_TILES * TILE_SIDE, corner.y + TILE_SIDE};
    cells = box_overlap(cells, plane_box(&field->reached));
    field->extent = field->reached_count ? box_union(field->extent, cells) : cells;
    field->reached_count += count;
    uint64_t *word = plane_row(&field->reached, corner.y) + corner.x / (RUN_TILES * TILE_SIDE);
    for (size_t row = 0, stride = field->reached.stride; row < (size_t)box_height(cells); row++) {
        word[row * stride] = run[row];
    }
}

static void summarize(bmpway_field *field, double horizon) {
    const tiling *tiles = &field->graph.tiles;
    double greatest = -1;
    for (uint32_t tile = next_touched(&field->store, 0); tile < tiles->count;
         tile = next_touched(&field->store, tile)) {
        bmpway_point corner = cell_at(tiles, tile * TILE_CELLS);
        uint32_t column = (uint32_t)corner.x / TILE_SIDE;
        uint64_t run[RUN_TILES] = {0};
        do {
            run[column % RUN_TILES] = field->store.touched[tile] ? summarize_tile(field, tile, horizon, &greatest) : 0;
            tile++;
        } while (++column % RUN_TILES && column < tiles->across);
        corner.x -= corner.x % (RUN_TILES * TILE_SIDE);
        record_reached(field, corner, run);
    }
    for (uint32_t tier = next_touched(&field->store, tiles->count); tier < field->store.tile_count;
         tier = next_touched(&field->store, tier + 1)) {
        keep_within(field, tier, horizon);
    }
}

#endif
