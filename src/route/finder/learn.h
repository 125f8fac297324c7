/* Preparing the graph as queries come.
 *
 * A finder cannot tell how many will come. So it spends on preparation only in step with the effort that its searches
 * have taken so far: a few queries pay for next to none, and many get all of it. No step changes a distance. */
#ifndef BMPWAY_ROUTE_FINDER_LEARN_H
#define BMPWAY_ROUTE_FINDER_LEARN_H

#include "route/finder/contract.h"
#include "route/finder/core_table.h"
#include "route/finder/landmarks.h"

/* Start it zeroed, but for its graph's map. */
typedef struct {
    corner_graph graph;
    contraction contraction;
    landmark_table landmarks;
    core_table table;
    uint64_t invested; /* the effort of preparation so far */
} prepared_graph;

/* The queries that have taken a wave or a search of the graph. */
typedef struct {
    uint64_t queries;
    uint64_t effort; /* in the graph's units */
} workload;

/* Prepares as far as the work has paid for. False if there is no memory, and it is then fit only to be released. */
bool learn(prepared_graph *prepared, workload work);

void prepared_graph_release(prepared_graph *prepared);

#endif
