/* One query on the network, however far it has been improved. */
#ifndef BMPWAY_ROUTE_FINDER_SEARCH_H
#define BMPWAY_ROUTE_FINDER_SEARCH_H

#include "route/finder/landmarks.h"

typedef struct {
    bmpway_point cell;
    struct {
        corner_link *items; /* to the corners that it sees */
        size_t count, capacity;
    } links;
    bearings bearings;
} search_end;

/* Start it zeroed. It keeps its memory from one query to the next. */
typedef struct {
    search_end ends[2];
    double length;    /* of the best route so far; INFINITY if the search has found none */
    uint32_t meeting; /* where its two halves meet, or NO_CORNER if it is a plain leg */
    struct {
        uint32_t *items; /* the corners that a route has still to pass, the next one last */
        size_t count, capacity;
    } ahead;
    block component_memory;
} corner_search;

/* Looks for a shortest route of at most `longest` between two open cells. False if there is no memory. */
bool search_between(corner_search *search, network *net, bmpway_point from, bmpway_point to, double longest);

/* Fills an empty route with what the search found. The network must be as it left it. False if there is no memory. */
bool search_trace(corner_search *search, const network *net, bmpway_route *route);

void search_release(corner_search *search);

#endif
