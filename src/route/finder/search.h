/* One query on the graph, however far that has been prepared. With 4 or 8 moves it must be complete. */
#ifndef BMPWAY_ROUTE_FINDER_SEARCH_H
#define BMPWAY_ROUTE_FINDER_SEARCH_H

#include "route/finder/learn.h"
#include "route/route.h"
#include "wave/frontier.h"

typedef struct {
    bmpway_point cell;
    link_list legs; /* to the corners that it sees */
    label_set labels;
    uint32_t last; /* where its half of the best route ends; NO_CORNER if there is none */
} search_end;

/* It keeps its memory from one query to the next. Searches on several threads may share a complete graph. */
typedef struct {
    corner_graph *graph;
    const landmark_table *landmarks;
    const core_table *table;

    search_end start, target;
    double length;   /* of the best route so far; INFINITY if the search has found none */
    bool is_clipped; /* the search has left out something that only a route longer than its bound could need */
    uint64_t effort; /* that A* has taken, in the graph's units */

    frontier queue;
    lookout scratch;
    link_list legs;    /* of the corner that A* is at, if it has no links */
    corner_list ahead; /* the corners that a route being traced has still to pass, the next one last */
} corner_search;

static inline corner_search search_on(prepared_graph *prepared) {
    return (corner_search){.graph = &prepared->graph, .landmarks = &prepared->landmarks, .table = &prepared->table};
}

/* The effort since the last call. */
static inline uint64_t search_take_effort(corner_search *search) {
    uint64_t effort = search->effort;
    search->effort = 0;
    return effort;
}

/* Looks for a shortest route of at most `longest` between two open cells whose leg is not open. False if there is
 * no memory. */
bool search_between(corner_search *search, bmpway_point from, bmpway_point to, double longest);

/* Fills an empty route with what the search has just found. False if there is no memory. */
bool search_trace(corner_search *search, bmpway_route *route);

void search_release(corner_search *search);

#endif
