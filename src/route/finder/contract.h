/* A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008): a corner leaves the core of the graph, and
 * shortcuts between its neighbours stand for the shortest routes through it. It keeps its own links, but no link leads
 * to it any more. So a search from each end climbs to the core, and only the core need be crossed. */
#ifndef BMPWAY_ROUTE_FINDER_CONTRACT_H
#define BMPWAY_ROUTE_FINDER_CONTRACT_H

#include "route/finder/labels.h"

/* Two links of one corner, by their indices. */
typedef struct {
    uint32_t in, out;
} link_pair;

/* How far it has come. Start it zeroed. */
typedef struct {
    uint16_t round;
    size_t untried;       /* the first so many corners of the core, in this round */
    uint32_t refused;     /* in this round */
    size_t allowed_pairs; /* the most taut pairs of links with which a corner leaves the core */
    bool is_finished;     /* the core is small, or no more is to be gained */

    label_set witnesses;
    struct {
        link_pair *items;
        size_t count, capacity;
    } shortcuts;
} contraction;

/* Works on a complete graph until its effort is `limit`, or the contraction is finished. False if there is no memory,
 * and the graph is then fit only to be released. */
bool contract_until(corner_graph *graph, contraction *progress, uint64_t limit);

void contraction_release(contraction *progress);

#endif
