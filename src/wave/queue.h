/* Putting nodes and tiles into a field's queue, and forgetting those that a wave has overshot. */
#ifndef BMPWAY_WAVE_QUEUE_H
#define BMPWAY_WAVE_QUEUE_H

#include "wave/field.h"

/* Keeps a heuristic below a sum that has been rounded down. */
#define ROUNDING_MARGIN (1 - 0x1p-20)

static inline int32_t gap_along(int32_t first, int32_t aim) {
    return aim < first ? first - aim : MAX(aim - (first + TILE_SIDE - 1), 0);
}

/* The heuristic of an aimed wave: no route from the tile to the aim is shorter. */
static inline double tile_heuristic(const bmpway_field *field, uint32_t tile) {
    const lattice *graph = &field->graph;
    bmpway_point first = lattice_cell(graph, tile * TILE_CELLS);
    double length = length_across(gap_along(first.x, field->aim->x), gap_along(first.y, field->aim->y),
                                  graph->moves == BMPWAY_NOWHERE);
    return length * (graph->costs.cells ? graph->costs.least : 1) * ROUNDING_MARGIN;
}

/* Where tiles of lengths are relaxed as a whole: queues one at `distance`, unless it is due sooner. */
static inline void wake_tile(bmpway_field *field, uint32_t tile, double distance) {
    if (field->aim) {
        distance += tile_heuristic(field, tile);
    }
    if (queue_code(distance) > field->store.lengths.queued_at[tile]) {
        field->store.touched[tile] = true;
        field->store.lengths.queued_at[tile] = queue_code(distance);
        heap_push(&field->queue, tile * TILE_CELLS, distance);
    }
}

/* Gives a node a shorter distance, and queues it. */
INLINE void reach_node(bmpway_field *field, node at, double distance) {
    set_node_distance(&field->store, at, distance, field->queue.floor);
    if (counts_steps(&field->store)) {
        start_waiting(&field->store, at);
        bucket_push(&field->queue, at, (int32_t)distance, NO_GATE);
    } else if (field->is_hooked) {
        start_waiting(&field->store, at);
        heap_push(&field->queue, at, distance);
    } else {
        wake_tile(field, at / TILE_CELLS, distance);
    }
}

/* A pinch's own node holds the least of its groups' distances, for those who read by rows. */
INLINE void note_at_own_node(bmpway_field *field, node at) {
    node own = own_node(&field->graph, at);
    double distance = node_distance(&field->store, at);
    if (distance < node_distance(&field->store, own)) {
        set_node_distance(&field->store, own, distance, field->queue.floor);
    }
}

/* Makes a node beyond the horizon unreached. If the rules would have let the wave get there, it ended early. */
static inline void forget_node(bmpway_field *field, node at) {
    double distance = node_distance(&field->store, at);
    if (distance < INFINITY) {
        field->is_whole &= distance > field->rules.max_distance;
        unset_node_distance(&field->store, at);
    }
}

#endif
