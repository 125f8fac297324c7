/* The flood's short cut for a winding maze, where one step at a time leads into a part of a tile that no wave has
 * seen. The levels there follow from the edges alone, so the visit need not wait for the tile's old distances. */
#ifndef BMPWAY_WAVE_KERNEL_CORRIDOR_H
#define BMPWAY_WAVE_KERNEL_CORRIDOR_H

#include "wave/kernel/levels.h"

/* A branch that is mispredicted costs more than a few levels that are spread in vain. */
enum { LEVELS_PER_LOOK = 8, DOOR_COUNT = 4 * TILE_SIDE };

#define CORNERS ((WEST_COLUMN | EAST_COLUMN) & (NORTH_ROW | SOUTH_ROW))

/* The ways out of a tile, numbered along its east, south, west and north sides. */
typedef struct {
    uint8_t cell[DOOR_COUNT];
    node beyond[DOOR_COUNT]; /* less the tile's first node */
} door_table;

static door_table make_doors(const tiling *tiles) {
    door_table doors;
    int door = 0;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        for (uint64_t rim = tile_rim(side); rim; rim &= rim - 1, door++) {
            node at = first_node(tiles->first, rim);
            doors.cell[door] = at % TILE_CELLS;
            doors.beyond[door] = node_beside(tiles, at, side) - tiles->first * TILE_CELLS;
        }
    }
    return doors;
}

/* The bits of the west column, side by side. */
INLINE uint64_t column_as_row(uint64_t cells) {
    return cells * UINT64_C(0x0102040810204080) >> (TILE_CELLS - TILE_SIDE);
}

INLINE uint64_t open_doors(const lattice *graph, size_t tile, uint64_t cells) {
    return column_as_row((cells & exits_toward(graph, tile, BMPWAY_EAST)) >> (TILE_SIDE - 1)) |
           (cells & exits_toward(graph, tile, BMPWAY_SOUTH)) >> (TILE_CELLS - 2 * TILE_SIDE) |
           column_as_row(cells & exits_toward(graph, tile, BMPWAY_WEST)) << 2 * TILE_SIDE |
           (cells & exits_toward(graph, tile, BMPWAY_NORTH)) << 3 * TILE_SIDE;
}

/* Gives each cell that `front` leads to its steps from there, and returns those cells. */
INLINE uint64_t flood_afresh(tile_edges edges, uint64_t front, tile_levels *levels) {
    uint64_t unseen = UINT64_MAX;
    bytes level = {0};
    *levels = (tile_levels){0};
    do {
        UNROLLED for (int i = 0; i < LEVELS_PER_LOOK; i++) {
            put_level(levels, front, level);
            level += 1;
            unseen ^= front;
            front = spread_within(edges, front) & unseen;
        }
    } while (front);
    return ~unseen;
}

/* Visits a tile in which one cell waits, at `steps`, having come through a door. False, with nothing changed, if
 * that is not so or if the cell leads to any that is reached. */
INLINE bool follow_corridor(bmpway_field *field, const door_table *doors, size_t tile, int32_t steps) {
    uint64_t entrance = field->waiting[tile];
    if (entrance & (entrance - 1) || field->nearness[first_node((uint32_t)tile, entrance)] != INT32_MAX - steps) {
        return false;
    }
    tile_levels levels;
    uint64_t seen = flood_afresh(field->graph.edges[0][tile], entrance, &levels);
    ints *nearness = tile_nearness(field, tile);
    if ((cells_nearer(nearness, 0) & seen) != entrance) {
        return false;
    }
    store_levels(nearness, &levels, seen, steps);
    field->waiting[tile] = 0;

    uint64_t onward = seen & (~entrance | CORNERS); /* the entrance has no door but the way back, unless in a corner */
    for (uint64_t open = open_doors(&field->graph, tile, onward); open; open &= open - 1) {
        int door = __builtin_ctzll(open);
        node next = (node)tile * TILE_CELLS + doors->beyond[door];
        int32_t next_steps = steps + levels.cells[doors->cell[door]] + 1;
        if (INT32_MAX - next_steps > field->nearness[next]) {
            field->nearness[next] = INT32_MAX - next_steps;
            queue_cells(field, next / TILE_CELLS, node_bit(next), next_steps);
            prefetch_visit(field, next / TILE_CELLS);
        }
    }
    return true;
}

#endif
