/* The first stage of a query, which needs nothing prepared: one leg, or else with 4 or 8 moves a sweep.
 *
 * A sweep is the quickest search while routes are nearly direct, and is wasted where they are not. So this keeps an
 * account of what its sweeps have saved and lost, and tries one only while it is in credit. */
#ifndef BMPWAY_ROUTE_FINDER_QUICK_H
#define BMPWAY_ROUTE_FINDER_QUICK_H

#include "route/finder/learn.h"
#include "route/finder/sweep.h"

/* Start it zeroed, and end it with sweep_release. Efforts are in the graph's units. */
typedef struct {
    bmpway_point from, to;
    double length; /* INFINITY if it is too long */
    bool is_swept;

    sweep_search sweep;
    int64_t credit;
    uint64_t usual_effort; /* of the slower searches: a running mean */
} quick_search;

/* Looks for a shortest route of at most `longest` between two open cells. False if that takes a slower search. */
bool quick_between(quick_search *search, const prepared_graph *prepared, bmpway_point from, bmpway_point to,
                   double longest);

/* Fills an empty route with what the search has just found. False if there is no memory. */
bool quick_trace(const quick_search *search, const corner_map *map, bmpway_route *route);

/* Tells it what a slower search has taken. */
void quick_note_slower(quick_search *search, uint64_t effort);

#endif
