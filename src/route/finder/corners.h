/* Corners: the only places where a shortest route need bend, and so the nodes of the finder's graph.
 *
 * With 4 or 8 moves a corner is a free cell that lies diagonally off a barrier's convex corner: a subgoal. At any angle
 * it is that convex corner itself. */
#ifndef BMPWAY_ROUTE_FINDER_CORNERS_H
#define BMPWAY_ROUTE_FINDER_CORNERS_H

#include "base/geometry.h"
#include "grid/grid.h"

#include <stdlib.h>

/* A corner, or an end of a route. With 4 or 8 moves it is a cell. At any angle it counts half cells from the map's top
 * left corner, so that centres are odd and corners even. */
typedef bmpway_point place;

typedef struct {
    const plane *open;
    int32_t moves;
    int shift;       /* from a place to a cell: 1 at any angle, and otherwise 0 */
    plane corners;   /* at any angle, a cell's bit stands for its top left corner */
    uint32_t *ranks; /* for each word of `corners`, how many corners come before it; NULL until they are found */
    uint32_t count;
    int64_t open_count;
    block rank_memory;
} corner_map;

/* The corners that are in sight from one place. Start it zeroed. */
typedef struct {
    place *items;
    size_t count, capacity;
    size_t effort;   /* the rows and columns that were scanned to find them */
    bool is_clipped; /* more may lie beyond the horizon */
} corner_view;

/* A look need find only the corners by which a route from the eye to `goal` could be within `length` cells. */
typedef struct {
    place goal;
    double length;
} horizon;

#define NO_HORIZON ((horizon){.length = INFINITY})

/* A map whose corners are still to be found. `open` must outlive it. */
static inline corner_map corner_map_of(const plane *open, int32_t moves) {
    return (corner_map){.open = open, .moves = moves, .shift = moves == BMPWAY_MOVES_ANY};
}

/* Finds them, unless that is done. False if there is no memory. */
bool corners_find(corner_map *map);
void corners_release(corner_map *map);

/* With 4 or 8 moves: the corners in word i of row y that a route can pass, with their barrier at its side, as it runs
 * south-east or north-west if `is_falling`, and otherwise north-east or south-west. */
uint64_t subgoals_passed(const plane *open, size_t i, int32_t y, bool is_falling);

/* A bit for each quadrant round a corner that holds a barrier, clockwise from the south-east. */
uint8_t barriers_round(const corner_map *map, place at);

static inline bool is_any_angle(const corner_map *map) {
    return map->moves == BMPWAY_MOVES_ANY;
}

static inline place place_of_cell(const corner_map *map, bmpway_point cell) {
    return (place){(cell.x << map->shift) + map->shift, (cell.y << map->shift) + map->shift};
}

/* Corners are numbered from 0 in reading order. */
static inline uint32_t corner_number(const corner_map *map, place at) {
    uint32_t x = (uint32_t)at.x >> map->shift;
    size_t word = (size_t)(at.y >> map->shift) * map->corners.stride + x / 64;
    return map->ranks[word] + count_bits(map->corners.words[word] & ((UINT64_C(1) << x % 64) - 1));
}

/* The distance on an empty map, in cells. */
static inline double direct_length(const corner_map *map, place from, place to) {
    if (is_any_angle(map)) {
        return vertex_distance(centre_of(from), centre_of(to)) / 2;
    }
    return length_across(abs(to.x - from.x), abs(to.y - from.y), map->moves == 8);
}

#endif
