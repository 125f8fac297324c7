/* A field's storage, and the few operations on it that every wave shares. */
#ifndef BMPWAY_WAVE_FIELD_H
#define BMPWAY_WAVE_FIELD_H

#include "grid/lattice.h"
#include "grid/nearest.h"
#include "wave/aim.h"
#include "wave/frontier.h"
#include "wave/kernels.h"
#include "wave/steps.h"

#include <math.h>
#include <string.h>

struct bmpway_field {
    const bmpway_grid *grid;
    vector_level level;
    lattice graph;

    /* The last search. */
    bmpway_rules rules;
    struct {
        bmpway_point *items;
        size_t count, capacity;
    } bases;
    const bmpway_point *aim; /* NULL but during field_build_aimed */
    bool is_building;
    bool is_steered;   /* by hooks or exclusions */
    bool counts_steps; /* every step has length 1 */

    /* The nodes lie in tiles, where each 64 nodes of pinches count as a tile too. If steps are counted, the map's own
     * tiles are in `steps`. All other tiles are in `lengths` and `waiting`, from the first of them on. */
    size_t tile_count, step_tile_count;
    step_store steps;
    uint64_t *lengths; /* each distance's bits, exclusive-or INFINITY_BITS, so that fresh memory needs no filling */
    uint64_t *waiting; /* each tile's nodes that have come nearer since their last visit; for a tile that is relaxed
                          as a whole, the wake_code of the distance that it is queued at */

    uint8_t *ways_back; /* if steered: for each node, a bit for each shortest step back that was allowed */
    bool *touched;      /* for each tile, whether any of it is not zero; only such tiles are summed up and cleared */

    frontier queue;

    /* What the wave came to. */
    plane reached;
    box extent; /* holds every reached cell */
    int64_t reached_count;
    int64_t visits; /* that it took, to tiles or nodes */
    bmpway_point farthest;
    bool is_whole;

    plane excluded;        /* from the build in progress, or else from the last one and any since */
    plane always_excluded; /* from every build */

    block step_memory, length_memory, waiting_memory, way_memory, touched_memory;
};

#define INFINITY_BITS UINT64_C(0x7FF0000000000000)

static inline bool field_is_steered(const bmpway_field *field) {
    return field->is_steered;
}

static inline bool is_short_of_memory(const bmpway_field *field) {
    return field->queue.overflowed || field->steps.overflowed;
}

static inline bool is_in_steps(const bmpway_field *field, node at) {
    return at / TILE_CELLS < field->step_tile_count;
}

static inline uint64_t *stored_length(const bmpway_field *field, node at) {
    return &field->lengths[at - field->step_tile_count * TILE_CELLS];
}

static inline uint64_t *waiting_in(const bmpway_field *field, uint32_t tile) {
    return tile < field->step_tile_count ? &field->steps.tiles[tile].waiting
                                         : &field->waiting[tile - field->step_tile_count];
}

static inline double node_distance(const bmpway_field *field, node at) {
    if (is_in_steps(field, at)) {
        return has_steps(&field->steps, at) ? (double)steps_of(&field->steps, at) : INFINITY;
    }
    uint64_t bits = *stored_length(field, at) ^ INFINITY_BITS;
    double distance = 0;
    memcpy(&distance, &bits, sizeof distance);
    return distance;
}

/* Only a wave may call this, to shorten a distance that is not final. */
static inline void set_node_distance(bmpway_field *field, node at, double distance) {
    field->touched[at / TILE_CELLS] = true;
    if (is_in_steps(field, at)) {
        set_steps(&field->steps, at, (int32_t)distance, field->queue.floor);
    } else {
        memcpy(stored_length(field, at), &distance, sizeof distance);
        *stored_length(field, at) ^= INFINITY_BITS;
    }
}

static inline void unset_node_distance(bmpway_field *field, node at) {
    if (is_in_steps(field, at)) {
        unset_steps(&field->steps, at);
    } else {
        *stored_length(field, at) = 0;
    }
}

static inline bool is_waiting(const bmpway_field *field, node at) {
    return *waiting_in(field, at / TILE_CELLS) & node_bit(at);
}

static inline void start_waiting(bmpway_field *field, node at) {
    *waiting_in(field, at / TILE_CELLS) |= node_bit(at);
}

static inline void stop_waiting(bmpway_field *field, node at) {
    *waiting_in(field, at / TILE_CELLS) &= ~node_bit(at);
}

/* Greater for a shorter distance, and never 0. */
static inline uint64_t wake_code(double distance) {
    uint64_t bits = 0;
    memcpy(&bits, &distance, sizeof bits);
    return ~bits;
}

/* Where tiles are relaxed as a whole: queues one at `distance`, unless it is due sooner. */
static inline void wake_tile(bmpway_field *field, uint32_t tile, double distance) {
    if (field->aim) {
        distance += least_left_to_go(field, tile);
    }
    if (wake_code(distance) > field->waiting[tile]) {
        field->touched[tile] = true;
        field->waiting[tile] = wake_code(distance);
        heap_push(&field->queue, tile * TILE_CELLS, distance);
    }
}

/* Gives a node a shorter distance, and queues it. */
INLINE void reach_node(bmpway_field *field, node at, double distance) {
    set_node_distance(field, at, distance);
    if (field->counts_steps) {
        start_waiting(field, at);
        bucket_push(&field->queue, at, (int32_t)distance, NO_DOOR);
    } else if (field->is_steered || is_pinch_node(&field->graph, at)) {
        start_waiting(field, at);
        heap_push(&field->queue, at, distance);
    } else {
        wake_tile(field, at / TILE_CELLS, distance);
    }
}

/* Takes a node that waits off the map again. */
static inline void drop_node(bmpway_field *field, node at) {
    unset_node_distance(field, at);
    stop_waiting(field, at);
}

/* Takes a node beyond the horizon off the map. If the rules would have let the wave get there, it ended early. */
static inline void forget_node(bmpway_field *field, node at) {
    double distance = node_distance(field, at);
    if (distance < INFINITY) {
        field->is_whole &= distance > field->rules.max_distance;
        unset_node_distance(field, at);
    }
}

/* Whether the cell is on the map, and the field has been given distances. */
static inline bool field_covers(const bmpway_field *field, bmpway_point cell) {
    return field->tile_count && plane_contains(&field->grid->free, cell);
}

/* The node of a covered cell that has the least distance. */
node nearest_node(const bmpway_field *field, bmpway_point cell);

/* Where a step from a reached node leads if it is a step back along a shortest route, and otherwise NO_NODE. */
INLINE node step_back(const bmpway_field *field, node at, bmpway_point cell, bmpway_direction direction) {
    node next = lattice_step(&field->graph, at, direction);
    if (next == NO_NODE) {
        return NO_NODE;
    }
    if (field->is_steered) {
        return field->ways_back[at] >> direction & 1 ? next : NO_NODE;
    }
    if (is_in_steps(field, MAX(at, next))) {
        return steps_nearer(&field->steps, at, next) == 1 ? next : NO_NODE;
    }
    double by_next = node_distance(field, next) + grid_step_length(field->grid, cell, direction);
    return by_next == node_distance(field, at) ? next : NO_NODE;
}

/* The first direction in which a reached node has a step back; BMPWAY_NOWHERE at a base. */
static inline bmpway_direction way_back(const bmpway_field *field, node at, bmpway_point cell) {
    if (field->is_steered) {
        return (bmpway_direction)__builtin_ctz(field->ways_back[at] | 1U << BMPWAY_NOWHERE);
    }
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        if (direction < field->graph.moves && step_back(field, at, cell, direction) != NO_NODE) {
            return direction;
        }
    }
    return BMPWAY_NOWHERE;
}

/* Makes the field empty, at a cost in step with the tiles that it had touched. */
void field_clear(bmpway_field *field);

/* The first touched tile from `tile` on, or `field->tile_count`. */
static inline uint32_t next_touched(const bmpway_field *field, uint32_t tile) {
    if (tile < field->tile_count && !field->touched[tile]) {
        const bool *found = memchr(field->touched + tile, true, field->tile_count - tile);
        return (uint32_t)(found ? (size_t)(found - field->touched) : field->tile_count);
    }
    return tile;
}

#endif
