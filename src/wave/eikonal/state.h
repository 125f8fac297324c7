/* What a field at any angle over costs keeps beside its distances. Every vertex here is a cell's centre or a corner. */
#ifndef BMPWAY_WAVE_EIKONAL_STATE_H
#define BMPWAY_WAVE_EIKONAL_STATE_H

#include "wave/field.h"

/* Of a fan's lines, in cells along either axis. Past a fan of reach r, the update's error is at most 3.7% / r of the
 * distance from the fan's source. */
enum { MOST_REACH = 24 };

/* From one vertex to another within reach, in half cells. */
typedef struct {
    int8_t x, y;
} hop;

#define VISITED UINT64_MAX

/* As in corners.h. It is named by the cell to its north-west. Zeros to begin with. */
typedef struct {
    double distance;    /* 0 until something has been offered */
    uint64_t queued_at; /* as a tile's, or VISITED */
    hop back;           /* to the vertex that the distance comes from */
    bmpway_point root;  /* the first cell's centre on the way back */
} corner;

typedef struct {
    const plane *open; /* the cells where the walker fits, less any exclusions */
    plane unexcluded;  /* those cells, if there are exclusions */

    plane corner_names;
    box corner_area;          /* holds every cell that has a corner */
    uint32_t *corners_before; /* each word of `corner_names` */
    corner *corners;          /* in reading order */
    size_t corner_count;
    size_t shadow_count;   /* of the fans that barriers' corners have cast so far */
    frontier corner_queue; /* each by the node of its name */

    hop *fans; /* for each cell, row by row: to the last base or corner whose fan brought it nearer, or 0,0 */
    made_once labels;
    block count_memory, corner_memory, fan_memory;
} eikonal_state;

static inline const eikonal_state *eikonal_of(const bmpway_field *field) {
    return field->state;
}

static inline size_t cell_index(const bmpway_field *field, bmpway_point cell) {
    return (size_t)cell.y * (size_t)field->reached.width + (size_t)cell.x;
}

/* Of a cell on the map, also while the wave spreads. */
static inline double cell_distance(const bmpway_field *field, bmpway_point cell) {
    return length_of(&field->store.lengths, node_at(&field->graph.tiles, cell));
}

static inline hop hop_between(bmpway_vertex from, bmpway_vertex to) {
    return (hop){(int8_t)(2 * (to.x - from.x)), (int8_t)(2 * (to.y - from.y))};
}

static inline bmpway_vertex after_hop(bmpway_vertex from, hop way) {
    return (bmpway_vertex){from.x + 0.5 * way.x, from.y + 0.5 * way.y};
}

/* The cell whose centre it is, or the name of the corner. */
static inline bmpway_point cell_of(bmpway_vertex vertex) {
    return (bmpway_point){(int32_t)vertex.x, (int32_t)vertex.y};
}

static inline bool is_centre(bmpway_vertex vertex) {
    return vertex.x == (int32_t)vertex.x;
}

static inline bmpway_vertex corner_vertex(bmpway_point name) {
    return (bmpway_vertex){name.x + 0.5, name.y + 0.5};
}

static inline corner *corner_named(const eikonal_state *state, bmpway_point name) {
    size_t word = (size_t)name.y * state->corner_names.stride + (size_t)name.x / 64;
    uint64_t earlier = state->corner_names.words[word] & ((UINT64_C(1) << name.x % 64) - 1);
    return &state->corners[state->corners_before[word] + count_bits(earlier)];
}

/* Makes the field's state ready for a build. False if there is no memory. */
bool eikonal_prepare(bmpway_field *field);

/* As field_kind's `release`. */
void eikonal_release(void *state);

#endif
