/* Preparing the graph as queries come.
 *
 * A finder cannot tell how many will come. So it spends on preparation only in step with the effort that its searches
 * have taken so far: a few queries pay for next to none, and many get all of it. No step changes a distance. */
#ifndef BMPWAY_ROUTE_FINDER_LEARN_H
#define BMPWAY_ROUTE_FINDER_LEARN_H

#include "route/finder/contract.h"
#include "route/finder/search.h"

/* Start it zeroed. */
typedef struct {
    contraction contraction;
    uint64_t invested; /* the effort of preparation so far */
} learner;

/* Prepares as far as `searched`, the effort of all queries so far, has paid for. False if there is no memory, and the
 * search is then fit only to be released. */
bool learn(learner *state, corner_search *search, uint64_t searched);

/* The map's cells for each of its corners. The graph must be surveyed. */
double cells_per_corner(const corner_graph *graph);

#endif
