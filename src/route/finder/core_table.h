/* The distances between all corners of a small core, so that crossing it takes no search (transit node routing). */
#ifndef BMPWAY_ROUTE_FINDER_CORE_TABLE_H
#define BMPWAY_ROUTE_FINDER_CORE_TABLE_H

#include "route/finder/graph.h"

/* The most corners of a core that gets a table, which takes the cube of that to fill. */
enum { CORE_TABLE_LIMIT = 512 };

/* Start it zeroed. */
typedef struct {
    double *distances; /* a row and a column for each corner's `slot`; NULL until it is filled */
    size_t side;
    block memory;
} core_table;

/* The contraction must be finished. False if there is no memory. */
bool core_table_fill(core_table *table, corner_graph *graph);

static inline const double *core_table_row(const core_table *table, const corner *at) {
    return table->distances + at->slot * table->side;
}

/* The corner after `from` on a shortest way through the core to another. */
uint32_t core_table_step(const core_table *table, const corner_graph *graph, uint32_t from, uint32_t to);

#endif
