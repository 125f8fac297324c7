/* The BFS's short cut for a winding maze, where a single step leads through a gate into a part of a tile that no
 * wave has seen. The levels there follow from the edges alone, and no other tile is looked at: the step through each
 * further gate is only queued, and is checked when its turn comes. */
#ifndef BMPWAY_WAVE_KERNEL_CORRIDOR_H
#define BMPWAY_WAVE_KERNEL_CORRIDOR_H

#include "wave/kernel/levels.h"

/* A branch that is mispredicted costs more than a few levels that are spread in vain. */
enum { LEVELS_PER_LOOK = 8 };

/* A place with more ways on than MOST_GATES is no corridor: the BFS takes a whole side at once. */
enum { GATE_COUNT = 4 * TILE_SIDE, MOST_GATES = 5 };

#define CHESSBOARD UINT64_C(0x55AA55AA55AA55AA)

/* The ways out of a tile, numbered along its east, south, west and north sides. The gate that faces one
 * from the tile beyond has its number exclusive-or half the count. */
typedef struct {
    uint8_t cell[GATE_COUNT];
    node beyond[GATE_COUNT]; /* less the tile's first node */
} gate_table;

static gate_table make_gates(const tiling *tiles) {
    gate_table gates;
    int gate = 0;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        for (uint64_t rim = tile_rim(side); rim; rim &= rim - 1, gate++) {
            node at = first_node(tiles->first, rim);
            gates.cell[gate] = at % TILE_CELLS;
            gates.beyond[gate] = node_beside(tiles, at, side) - tiles->first * TILE_CELLS;
        }
    }
    return gates;
}

/* The gate on `side` of the one cell in `cell`. */
INLINE int gate_at(bmpway_direction side, uint64_t cell) {
    int bit = __builtin_ctzll(cell);
    return (int)side * TILE_SIDE + (side & 1 ? bit % TILE_SIDE : bit / TILE_SIDE);
}

/* The bits of the west column, side by side. */
INLINE uint64_t column_as_row(uint64_t cells) {
    return cells * UINT64_C(0x0102040810204080) >> (TILE_CELLS - TILE_SIDE);
}

INLINE uint64_t open_gates(const lattice *graph, size_t tile, uint64_t cells) {
    return column_as_row((cells & exits_toward(graph, tile, BMPWAY_EAST)) >> (TILE_SIDE - 1)) |
           (cells & exits_toward(graph, tile, BMPWAY_SOUTH)) >> (TILE_CELLS - 2 * TILE_SIDE) |
           column_as_row(cells & exits_toward(graph, tile, BMPWAY_WEST)) << 2 * TILE_SIDE |
           (cells & exits_toward(graph, tile, BMPWAY_NORTH)) << 3 * TILE_SIDE;
}

/* Gives levels from `first` on to the cells that `entrance` leads to, and returns those cells. Each step changes a
 * cell's colour on a chessboard, so the colour tells whether a level is odd, and levels are counted in twos. */
INLINE uint64_t bfs_afresh(tile_edges edges, uint64_t entrance, int first, tile_levels *levels) {
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        uint64_t odd = entrance & CHESSBOARD ? ~CHESSBOARD : CHESSBOARD;
        levels->parts[i] = bytes_where(odd >> i * BYTE_LANES, bytes_of(first + 1), bytes_of(first));
    }
    uint64_t even = entrance;
    uint64_t seen = 0;
    do {
        UNROLLED for (int level = 0; level < LEVELS_PER_LOOK; level += 2) {
            uint64_t odd = spread_within(edges, even);
            seen |= even | odd;
            UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
                levels->parts[i] = bytes_where(seen >> i * BYTE_LANES, levels->parts[i], levels->parts[i] + 2);
            }
            even = spread_within(edges, odd);
        }
    } while (even & ~seen);
    return seen;
}

/* The node's tile is not touched until its turn comes, by when it has been fetched. */
INLINE void queue_corridor(bmpway_field *field, node at, int32_t steps, int gate) {
    bucket_push(&field->queue, at, steps, gate);
    prefetch_steps(&field->store.steps, at / TILE_CELLS, 1);
    prefetch_edges(&field->graph, at / TILE_CELLS);
}

/* Gives a corridor's node its distance if that is shorter, and makes it wait like any other. */
static void take_entrance(bmpway_field *field, node at, int32_t steps) {
    if (steps < node_distance(&field->store, at)) {
        set_node_distance(&field->store, at, steps, field->queue.floor);
        start_waiting(&field->store, at);
    }
}

/* Visits the cells that a corridor's node leads to. If any of them is reached, or they open out, it leaves that to the
 * BFS, and returns false. */
INLINE bool follow_corridor(bmpway_field *field, const gate_table *gates, bucket_entry entry, int level,
                            int32_t floor) {
    size_t tile = entry.at / TILE_CELLS;
    step_tile *own = &field->store.steps.tiles[tile];
    tile_levels levels;
    uint64_t seen = bfs_afresh(field->graph.edges[0][tile], node_bit(entry.at), level, &levels);
    uint64_t open = open_gates(&field->graph, tile, seen) & ~(1U << entry.gate);
    if (seen & own->reached || __builtin_popcountll(open) > MOST_GATES) {
        take_entrance(field, entry.at, floor + level);
        return false;
    }
    field->store.touched[tile] = true;
    store_levels(&field->store.steps, own, seen, &levels, 0, floor);
    for (; open; open &= open - 1) {
        int gate = __builtin_ctzll(open);
        node next = (node)tile * TILE_CELLS + gates->beyond[gate];
        queue_corridor(field, next, floor + levels.cells[gates->cell[gate]] + 1, gate ^ GATE_COUNT / 2);
    }
    return true;
}

/* Where a wave stops early, the nodes that corridors have come to get their distances, as all round its front do. */
static void end_corridors(bmpway_field *field, const bucket *due) {
    for (; due; due = bucket_advance(&field->queue)) {
        for (size_t i = 0; i < due->count; i++) {
            if (due->items[i].gate != NO_GATE) {
                take_entrance(field, due->items[i].at, field->queue.floor + entry_level(&field->queue, due->items[i]));
            }
        }
    }
}

#endif
