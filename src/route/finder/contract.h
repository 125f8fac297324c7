/* Contraction (Geisberger, Sanders, Schultes and Delling, 2008): a corner leaves the core of the network, and shortcuts
 * between its neighbours keep their distances. It keeps its own links, but no link leads to it any more. So a search
 * from each end climbs to the core, and only the core need be crossed. */
#ifndef BMPWAY_ROUTE_FINDER_CONTRACT_H
#define BMPWAY_ROUTE_FINDER_CONTRACT_H

#include "route/finder/network.h"

/* How far it has come. Start it zeroed. */
typedef struct {
    uint32_t round;
    uint32_t next;           /* the place in the network's order of the next corner to try */
    uint32_t taken, refused; /* in this round */
    uint32_t leniency;       /* a corner may leave for (4 + leniency) / 4 shortcuts a link */
    bool is_finished;
} contraction;

/* Works on a complete network until its effort is `limit`, or no more is to be gained. False if there is no memory. */
bool contract_until(network *net, contraction *progress, uint64_t limit);

#endif
