/* A copy of the map round the two ends of a query, for a sweep. It is turned so that one end, `first`, lies no farther
 * east or south than the other, `last`, and it has a closed rim. */
#ifndef BMPWAY_ROUTE_FINDER_WINDOW_H
#define BMPWAY_ROUTE_FINDER_WINDOW_H

#include "route/finder/corners.h"

/* 64 cells of a row. */
typedef struct {
    uint64_t open;
    uint64_t unreached; /* at first, the open cells within the margin */
    uint64_t offered;   /* at first, none */
} window_word;

/* Start it zeroed, and end it with free(items). */
typedef struct {
    window_word *items;
    size_t count, capacity, stride;
    bmpway_point first, last;
    bmpway_point origin; /* the cell of the map that is its 0,0 */
    int32_t down;        /* 1, or -1 if it is upside down */
    bool is_reversed;    /* `first` is the query's target */
} query_window;

/* Copies the cells that are at most `margin` outside the ends' box. With 8 moves it cuts that off at the same distance
 * from the diagonal through `last`. False if there is no memory. */
bool window_open(query_window *window, const corner_map *map, bmpway_point from, bmpway_point to, int32_t margin);

/* No route between the ends that leaves the margin is less than this much longer than the direct length. */
static inline double least_detour(const corner_map *map, int32_t margin) {
    return (margin + 1) * (map->moves == 8 ? 2 - DIAGONAL_LENGTH : 2);
}

static inline size_t window_index(const query_window *window, bmpway_point cell) {
    return (size_t)cell.y * window->stride + (size_t)cell.x / 64;
}

static inline uint64_t window_bit(bmpway_point cell) {
    return UINT64_C(1) << (cell.x & 63);
}

static inline bmpway_point cell_on_map(const query_window *window, bmpway_point cell) {
    return (bmpway_point){window->origin.x + cell.x, window->origin.y + cell.y * window->down};
}

#endif
