/* A finder's state, and the steps of a query, which single queries and batches share. */
#ifndef BMPWAY_ROUTE_FINDER_FINDER_H
#define BMPWAY_ROUTE_FINDER_FINDER_H

#include "grid/floor.h"
#include "route/finder/components.h"
#include "route/finder/search.h"

/* What holds for one revision of the grid. */
typedef struct {
    const plane *open; /* the cells where a route can be; NULL until the finder is up to date */
    uint64_t revision;
    bool has_graph;
    prepared_graph prepared;
    corner_search search;
    uint64_t effort; /* of all queries so far, in the graph's units */
    component_map components;
} knowledge;

struct bmpway_finder {
    const bmpway_grid *grid;
    bmpway_rules rules;
    open_floor floor;
    bmpway_field *field; /* NULL until a wave is needed */
    knowledge known;
};

/* Starts afresh if the grid has changed. All that follows needs this first. */
bmpway_status finder_update(bmpway_finder *finder, bmpway_error *error);

/* Prepares the graph as far as queries of this much effort pay for. */
bmpway_status finder_learn(bmpway_finder *finder, uint64_t effort, bmpway_error *error);

/* Answers a query between two cells of the map. No route is no failure, but a length of INFINITY. `route` may be NULL.
 */
bmpway_status finder_answer(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                            bmpway_route **route, bmpway_error *error);

/* Whether every query is now a search that leaves the graph as it is, so that threads can share it. */
bool finder_is_settled(const bmpway_finder *finder);

/* Makes later queries that have no route quick, after one that has had to be searched. */
void finder_note_no_route(bmpway_finder *finder);

#endif
