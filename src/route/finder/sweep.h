/* A search for routes of 4 or 8 moves that are nearly direct, on 64 cells at a time. A route's excess is how much
 * longer it is than the direct length. */
#ifndef BMPWAY_ROUTE_FINDER_SWEEP_H
#define BMPWAY_ROUTE_FINDER_SWEEP_H

#include "route/finder/window.h"
#include "route/route.h"

typedef struct {
    uint64_t cells;
    size_t at; /* in the window */
} swept_word;

/* The cells that have one excess: never none. */
typedef struct {
    double excess;
    size_t begin, end; /* in `swept` */
} sweep_level;

/* Start it zeroed. It keeps its memory from one search to the next. */
typedef struct {
    query_window window;
    bmpway_direction moves;
    double excess[BMPWAY_NOWHERE];     /* of a step in each direction */
    size_t offered_begin, offered_end; /* the words that hold all offers to the next level */
    struct {
        swept_word *items; /* level by level, each in the window's order */
        size_t count, capacity;
    } swept;
    struct {
        sweep_level *items;
        size_t count, capacity;
    } levels;
    uint64_t effort; /* of the last search, in the graph's units */
} sweep_search;

/* Looks for a shortest route between two open cells. False if it gives up: after about `budget` of effort, at an
 * excess of 48 or more, or for lack of memory. */
bool sweep_between(sweep_search *search, const corner_map *map, bmpway_point from, bmpway_point to, uint64_t budget);

/* Of the route that it has just found. */
static inline double sweep_excess(const sweep_search *search) {
    return search->levels.items[search->levels.count - 1].excess;
}

/* Gives a route that one's cells, in place of its own. False if there is no memory. */
bool sweep_trace(const sweep_search *search, bmpway_route *route);

void sweep_release(sweep_search *search);

#endif
