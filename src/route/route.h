/* A route's storage, for the files that make one. */
#ifndef BMPWAY_ROUTE_ROUTE_H
#define BMPWAY_ROUTE_ROUTE_H

#include "base/geometry.h"

struct bmpway_route {
    bmpway_point *items; /* a list, as in base/memory.h */
    size_t count, capacity;
    struct {
        bmpway_vertex *items;
        size_t count, capacity;
    } line; /* empty but at any angle */
    double length;
    bool is_centred;
};

/* An empty route, or NULL if there is no memory. */
bmpway_route *route_create(void);

/* Gives an empty route these cells, and leaves the list empty. */
void route_take_cells(bmpway_route *route, cell_list *cells);

/* Swaps its ends. */
void route_reverse(bmpway_route *route);

/* Ends the making of a route: gives it to `result` if `status` is BMPWAY_OK, and otherwise destroys it. */
bmpway_status route_deliver(bmpway_route *route, bmpway_status status, bmpway_route **result);

#endif
