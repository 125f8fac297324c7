/* Corners: the free cells that lie diagonally off a barrier's corner. A shortest route need bend nowhere else, so a
 * search can go from corner to corner (the subgoal graphs of Uras, Koenig and Hernandez, 2013).
 *
 * The span of two cells is what their shortest routes would cover on an empty map: a rectangle with 4 moves and a
 * parallelogram with 8. A slanting span grazes a corner whose barrier lies to its side, and a route that is pulled
 * taut has no use for one that lies ahead or behind. A straight span grazes every corner. A cell sees a corner if
 * their span grazes it, and holds no barrier and no other corner that it grazes.
 *
 * Between any two joined cells some shortest route is one plain leg, or else passes from a corner that the one sees to
 * a corner that the other sees, through corners that see each other. */
#ifndef BMPWAY_ROUTE_FINDER_CORNERS_H
#define BMPWAY_ROUTE_FINDER_CORNERS_H

#include "grid/grid.h"
#include "route/route.h"

#include <stdlib.h>

/* 64 cells of a row or a column. Barriers and corners are stops, and so are the cells just off the map. */
typedef struct {
    uint64_t stops;
    int32_t before, after; /* the places along the line of the nearest stops in other words */
} stop_word;

typedef struct {
    stop_word *words;
    size_t stride; /* from one line to the next */
    block memory;
} stop_lines;

/* Start it zeroed. */
typedef struct {
    const plane *open;
    bool has_diagonals;
    plane corners;
    plane grazed[2]; /* by spans that run north-east, and by those that run south-east */
    stop_lines rows, columns;
    uint32_t *ranks; /* for each word of `corners`, how many corners come before it */
    uint32_t count;
    block rank_memory;
} corner_map;

/* What one cell sees. Start it zeroed. */
typedef struct {
    bmpway_point *items;
    size_t count, capacity;
    size_t effort;   /* the cells that were walked to find them */
    bool is_clipped; /* more may lie beyond the reach */
    bool overflowed; /* one was lost for want of memory */
} corner_view;

/* `open` must outlive the map. */
bool corners_find(corner_map *map, const plane *open, bool has_diagonals);
void corners_release(corner_map *map);

/* Lists the corners that a free cell sees: at least those within `reach` steps. False if there is no memory. */
bool corners_seen(const corner_map *map, bmpway_point eye, int32_t reach, corner_view *view);

/* The same for the corners that a corner sees and is seen by. */
bool corners_facing(const corner_map *map, bmpway_point eye, corner_view *view);

/* Corners are numbered from 0 in reading order. */
static inline uint32_t corner_number(const corner_map *map, bmpway_point cell) {
    size_t word = (size_t)cell.y * map->corners.stride + (uint32_t)cell.x / 64;
    uint64_t before = map->corners.words[word] & ((UINT64_C(1) << (uint32_t)cell.x % 64) - 1);
    return map->ranks[word] + (uint32_t)__builtin_popcountll(before);
}

/* The distance on an empty map. */
static inline double span_length(const corner_map *map, bmpway_point from, bmpway_point to) {
    return length_across(abs(to.x - from.x), abs(to.y - from.y), map->has_diagonals);
}

/* The plain leg between two cells takes its diagonal steps first, or with 4 moves its steps up or down. */
bool leg_is_open(const corner_map *map, bmpway_point from, bmpway_point to);

/* Extends a route that is not empty by the plain leg to `to`. False if there is no memory. */
bool leg_append(const corner_map *map, bmpway_route *route, bmpway_point to);

#endif
