/* A finder's state, and the steps of a query, which single queries and batches share. */
#ifndef BMPWAY_ROUTE_FINDER_FINDER_H
#define BMPWAY_ROUTE_FINDER_FINDER_H

#include "grid/floor.h"
#include "route/finder/components.h"
#include "route/finder/quick.h"
#include "route/finder/search.h"

/* What holds for one revision of the grid. */
typedef struct {
    const plane *open; /* the cells where a route can be; NULL until the finder is up to date */
    uint64_t revision;
    bool has_graph;
    prepared_graph prepared;
    quick_search quick;
    corner_search search;
    workload work;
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

/* Answers a query between two cells of the map, if they are known to be apart or `quick` can. No route is a length of
 * INFINITY. Threads may share a finder that has a graph. */
bool finder_answer_quickly(bmpway_finder *finder, quick_search *quick, bmpway_point from, bmpway_point to,
                           double *length);

/* Prepares the graph as far as the work so far pays for, with some that is foreseen. */
bmpway_status finder_learn(bmpway_finder *finder, workload foreseen, bmpway_error *error);

/* Answers any other query. `route` may be NULL. */
bmpway_status finder_answer(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                            bmpway_route **route, bmpway_error *error);

/* Whether every query is now a search that leaves the graph as it is, so that threads can share it. */
bool finder_is_settled(const bmpway_finder *finder);

/* Makes later queries that have no route quick, after one that has had to be searched. */
void finder_note_no_route(bmpway_finder *finder);

#endif
