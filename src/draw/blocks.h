/* A maze of rooms as equal blocks, for where a wall cannot be thinner than a room. Room x, y is block 2x + 1,
 * 2y + 1; the blocks beside it are its doors, and those at its corners are posts. */
#ifndef BMPWAY_DRAW_BLOCKS_H
#define BMPWAY_DRAW_BLOCKS_H

#include <bmpway/bmpway.h>

static inline int32_t blocks_along(int32_t rooms) {
    return 2 * rooms + 1;
}

static inline bmpway_point room_block(bmpway_point room) {
    return (bmpway_point){2 * room.x + 1, 2 * room.y + 1};
}

/* The room that a block is, or lies east or south of; for the first row and column, the room beside it. */
static inline bmpway_point block_room(bmpway_point at) {
    return (bmpway_point){(at.x - 1) / 2, (at.y - 1) / 2};
}

static inline bool block_is_open(const bmpway_grid *grid, bmpway_point at) {
    if (at.x % 2 == at.y % 2) {
        return at.x % 2 && bmpway_grid_is_free(grid, block_room(at));
    }
    bmpway_direction side = at.y % 2 ? (at.x ? BMPWAY_EAST : BMPWAY_WEST) : (at.y ? BMPWAY_SOUTH : BMPWAY_NORTH);
    return bmpway_grid_door_is_open(grid, block_room(at), side);
}

#endif
