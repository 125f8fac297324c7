/* The ways back from all the cells of a tile at once, where steps are counted. */
#ifndef BMPWAY_WAVE_KERNEL_WAYS_H
#define BMPWAY_WAVE_KERNEL_WAYS_H

#include "wave/kernel/levels.h"

/* As step_back, pinches aside: the tile's cells that have a step back on `side`, and any that are not reached. The
 * loads are shifted by a cell or by a rim, and what they take from the tiles next in memory is not used. */
INLINE uint64_t leading_back(const bmpway_field *field, uint32_t tile, bmpway_direction side) {
    const uint8_t *own = (const uint8_t *)&field->store.steps.tiles[tile];
    const uint8_t *beyond = (const uint8_t *)&field->store.steps.tiles[tile_beside(&field->graph.tiles, tile, side)];
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, side);
    ptrdiff_t shift = step.x + step.y * TILE_SIDE;
    uint64_t farther = 0;
    UNROLLED for (int cell = 0; cell < TILE_CELLS; cell += BYTE_LANES) {
        bytes next = bytes_where(tile_rim(side) >> cell, bytes_at(beyond + cell - (TILE_SIDE - 1) * shift),
                                 bytes_at(own + cell + shift));
        farther |= bytes_above(bytes_less(bytes_at(own + cell), next), bytes_of(0)) << cell;
    }
    return in_register(farther) & open_toward(&field->graph, tile, side);
}

static void tile_ways(const bmpway_field *field, uint32_t tile, uint8_t ways[TILE_CELLS]) {
    tile_levels sides = {0};
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        uint64_t cells = leading_back(field, tile, side);
        UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
            sides.parts[i] |= bytes_where(cells >> i * BYTE_LANES, bytes_of(1 << side), bytes_of(0));
        }
    }
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        bytes_put(&ways[(size_t)i * BYTE_LANES], sides.parts[i]);
    }
}

#endif
