/* Dijkstra's algorithm, which is a breadth-first search where every step has length 1. */
#include "wave/plain.h"

#include "wave/hooks.h"

/* A step that a hook refuses cannot be told from the distances, so a hooked field records those that were allowed. */
static void take_steps(bmpway_field *field, const bmpway_hooks *hooks, node at, bmpway_point cell) {
    double distance = node_distance(&field->store, at);
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        node next = direction < field->graph.moves ? lattice_step(&field->graph, at, direction) : NO_NODE;
        if (next == NO_NODE) {
            continue;
        }
        bmpway_step step = {bmpway_neighbour(cell, direction), cell, opposite(direction),
                            distance + edge_length(&field->graph.costs, cell, direction)};
        if (step.distance > node_distance(&field->store, next) || !is_allowed(field, hooks, &step)) {
            continue;
        }
        bool is_shorter = step.distance < node_distance(&field->store, next);
        if (is_shorter) {
            reach_node(field, next, step.distance);
        }
        field->store.ways_back[next] = (uint8_t)((is_shorter ? 0 : field->store.ways_back[next]) | 1 << step.back);
    }
}

/* False if a hook ends the search. */
static bool visit(bmpway_field *field, const bmpway_hooks *hooks, node at, double distance) {
    if (!is_waiting(&field->store, at) || node_distance(&field->store, at) != distance) {
        return true;
    }
    stop_waiting(&field->store, at);
    bmpway_point cell = lattice_cell(&field->graph, at);
    if (is_pinch_node(&field->graph, at)) {
        note_at_own_node(field, at);
    }
    if (!may_visit(field, hooks, at, cell, distance)) {
        return false;
    }
    take_steps(field, hooks, at, cell);
    return true;
}

static bool spread_by_steps(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    bucket *level = bucket_for(queue, 0);
    for (; level && watch_allows(progress, queue->floor, level->count); level = bucket_advance(queue)) {
        for (size_t i = 0; i < level->count; i++) {
            if (!visit(field, &progress->search->hooks, level->items[i].at, queue->floor)) {
                return false;
            }
        }
    }
    return true;
}

static bool spread_by_lengths(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    while (queue->heap.count && watch_allows(progress, queue->heap.items[0].distance, 1)) {
        heap_entry nearest = heap_pop(queue);
        if (!visit(field, &progress->search->hooks, nearest.at, nearest.distance)) {
            return false;
        }
    }
    return true;
}

bool spread_plain(bmpway_field *field, watch *progress) {
    return counts_steps(&field->store) ? spread_by_steps(field, progress) : spread_by_lengths(field, progress);
}
