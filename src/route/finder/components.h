/* The connected components of the open cells, which answer a query that has no route without a search. */
#ifndef BMPWAY_ROUTE_FINDER_COMPONENTS_H
#define BMPWAY_ROUTE_FINDER_COMPONENTS_H

#include "base/pieces.h"

/* Start it zeroed, but for the first two, and end it with pieces_release. */
typedef struct {
    const plane *open;
    bool cuts_corners;
    piece_list pieces;  /* empty until they are found */
    int64_t cells_read; /* in windows so far */
} component_map;

/* Finds them, unless that is done. Without the memory for it, queries that have no route are only slower. */
void components_find(component_map *components);

/* As may_be_connected, but it finds out: from small windows of the map if they tell, and otherwise from all of it. So a
 * query after an edit need not pay for the whole map if its route is short, or an end is shut in. */
bool components_connect(component_map *components, bmpway_point from, bmpway_point to);

/* False if either cell is not open, or they are known to lie in different components. */
static inline bool may_be_connected(const component_map *components, bmpway_point from, bmpway_point to) {
    const piece_list *pieces = &components->pieces;
    return plane_get(components->open, from) && plane_get(components->open, to) &&
           (!pieces->count || piece_at(pieces, from) == piece_at(pieces, to));
}

#endif
