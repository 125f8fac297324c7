/* The steps from a node back toward its base, with 4 or 8 moves. Without hooks they follow from the distances. */
#ifndef BMPWAY_WAVE_WAY_BACK_H
#define BMPWAY_WAVE_WAY_BACK_H

#include "wave/field.h"

/* The node of a cell on the map that has the least distance. */
static inline node nearest_node(const bmpway_field *field, bmpway_point cell) {
    node_range nodes = lattice_nodes(&field->graph, cell);
    node nearest = nodes.begin;
    for (node at = nodes.begin + TILE_CELLS; at < nodes.end; at += TILE_CELLS) {
        if (node_distance(&field->store, at) < node_distance(&field->store, nearest)) {
            nearest = at;
        }
    }
    return nearest;
}

/* Where a step from a reached node leads if it is a step back along a shortest route, and otherwise NO_NODE. */
INLINE node step_back(const bmpway_field *field, node at, bmpway_point cell, bmpway_direction direction) {
    node next = lattice_step(&field->graph, at, direction);
    if (next == NO_NODE) {
        return NO_NODE;
    }
    if (field->is_hooked) {
        return field->store.ways_back[at] >> direction & 1 ? next : NO_NODE;
    }
    if (counts_steps(&field->store)) {
        return steps_nearer(&field->store.steps, at, next) == 1 ? next : NO_NODE;
    }
    double by_next = node_distance(&field->store, next) + edge_length(&field->graph.costs, cell, direction);
    return by_next == node_distance(&field->store, at) ? next : NO_NODE;
}

/* The first direction in which a reached node has a step back; BMPWAY_NOWHERE at a base. */
static inline bmpway_direction way_back(const bmpway_field *field, node at, bmpway_point cell) {
    if (field->is_hooked) {
        unsigned ways = field->store.ways_back[at] & ((1U << field->graph.moves) - 1);
        return (bmpway_direction)__builtin_ctz(ways | 1U << BMPWAY_NOWHERE);
    }
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        if (direction < field->graph.moves && step_back(field, at, cell, direction) != NO_NODE) {
            return direction;
        }
    }
    return BMPWAY_NOWHERE;
}

#endif
