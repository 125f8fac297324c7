/* One query on the graph, however far that has been prepared. */
#ifndef BMPWAY_ROUTE_FINDER_SEARCH_H
#define BMPWAY_ROUTE_FINDER_SEARCH_H

#include "route/finder/core_table.h"
#include "route/finder/landmarks.h"
#include "route/route.h"

typedef struct {
    bmpway_point cell;
    link_list legs; /* to the corners that it sees */
    label_set labels;
    uint32_t last; /* where its half of the best route ends; NO_CORNER if that route is one leg, or there is none */
} search_end;

/* Start it zeroed, but for its graph's map. It keeps its memory from one query to the next. */
typedef struct {
    corner_graph graph;
    landmark_table landmarks;
    core_table table;

    search_end start, target;
    double length;   /* of the best route so far; INFINITY if the search has found none */
    uint64_t effort; /* that A* has taken in all queries, in the graph's units */

    frontier queue;
    lookout scratch;
    corner_list ahead; /* the corners that a route being traced has still to pass, the next one last */
} corner_search;

/* Looks for a shortest route of at most `longest` between two open cells. False if there is no memory. */
bool search_between(corner_search *search, bmpway_point from, bmpway_point to, double longest);

/* Fills an empty route with what the search has just found. False if there is no memory. */
bool search_trace(corner_search *search, bmpway_route *route);

void search_release(corner_search *search);

#endif
