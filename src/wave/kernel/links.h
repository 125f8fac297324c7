/* The end of a visit among pinches: it takes the steps that enter or leave a tier (grid/pinch.h), and passes an
 * tier's distances on to its cells' own nodes. */
#ifndef BMPWAY_WAVE_KERNEL_LINKS_H
#define BMPWAY_WAVE_KERNEL_LINKS_H

#include "wave/kernel/sides.h"
#include "wave/queue.h"

/* As bits_moved, for levels. */
INLINE tile_levels levels_moved(const tile_levels *levels, bmpway_direction side) {
    enum { SHIFT = TILE_CELLS - TILE_SIDE };
    tile_levels moved;
    UNROLLED for (int i = 0; i < BYTE_PARTS; i++) {
        words rows = (words)levels->parts[i];
        reals before = (reals)levels->parts[(i + BYTE_PARTS - 1) % BYTE_PARTS];
        reals after = (reals)levels->parts[(i + 1) % BYTE_PARTS];
        moved.parts[i] = side == BMPWAY_EAST    ? (bytes)(rows << TILE_SIDE | rows >> SHIFT)
                         : side == BMPWAY_WEST  ? (bytes)(rows >> TILE_SIDE | rows << SHIFT)
                         : side == BMPWAY_SOUTH ? (bytes)lanes_from(before, (reals)rows, REAL_LANES - 1)
                                                : (bytes)lanes_from((reals)rows, after, 1);
    }
    return moved;
}

/* As note_at_own_node, for some cells of a tier. */
INLINE void note_levels(bmpway_field *field, uint32_t tier, const tile_levels *levels, uint64_t cells, int32_t floor) {
    uint32_t home = own_node(&field->graph, tier * TILE_CELLS) / TILE_CELLS;
    step_tile *own = &field->store.steps.tiles[home];
    tile_levels held = raw_levels(own, floor);
    uint64_t farther = cells_at_least(&field->store.steps, own, floor) & cells_farther(&held, levels);
    field->store.touched[home] = true;
    store_levels(&field->store.steps, own, cells & (farther | ~own->reached), levels, 0, floor);
}

/* For a BFS that has gone on from `seen`. */
static void bfs_links(bmpway_field *field, uint32_t tile, const tile_levels *levels, uint64_t seen, int32_t floor) {
    const pinch_table *pinches = &field->graph.pinches;
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        tile_levels moved = levels_moved(levels, side);
        for (const tile_link *link = first_link(pinches, tile, side); link; link = next_link(pinches, link)) {
            step_tile *beyond = &field->store.steps.tiles[link->to];
            uint64_t entered = bits_moved(seen & link->cells, side) & cells_to_gain(beyond, &moved, floor);
            if (entered) {
                store_levels(&field->store.steps, beyond, entered, &moved, 1, floor);
                beyond->waiting |= entered;
                queue_tile(field, link->to, floor + 1 + least_level(&moved, entered));
            }
        }
    }
    if (is_pinch_node(&field->graph, tile * TILE_CELLS)) {
        note_levels(field, tile, levels, seen, floor);
    }
}

INLINE void relax_link(bmpway_field *field, uint32_t tile, const tile_link *link, bmpway_direction direction) {
    for (uint64_t cells = link->cells; cells; cells &= cells - 1) {
        node at = first_node(tile, cells);
        node next = linked_node(link, at, direction);
        double distance = node_distance(&field->store, at) +
                          edge_length(&field->graph.costs, lattice_cell(&field->graph, at), direction);
        if (distance < node_distance(&field->store, next)) {
            reach_node(field, next, distance);
        }
    }
}

/* For a tile that has been relaxed. */
static void relax_links(bmpway_field *field, uint32_t tile) {
    const pinch_table *pinches = &field->graph.pinches;
    for (bmpway_direction direction = BMPWAY_EAST; direction < pinches->moves; direction++) {
        for (const tile_link *link = first_link(pinches, tile, direction); link; link = next_link(pinches, link)) {
            relax_link(field, tile, link, direction);
        }
    }
    if (is_pinch_node(&field->graph, tile * TILE_CELLS)) {
        for (uint64_t cells = pinches->borders[tile]; cells; cells &= cells - 1) {
            note_at_own_node(field, first_node(tile, cells));
        }
    }
}

#endif
