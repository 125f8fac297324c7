#include "route/route.h"

#include <math.h>
#include <stdlib.h>

bmpway_route *route_create(void) {
    return calloc(1, sizeof(bmpway_route));
}

bmpway_status route_deliver(bmpway_route *route, bmpway_status status, bmpway_route **result) {
    if (status != BMPWAY_OK) {
        bmpway_route_destroy(route);
        route = NULL;
    }
    *result = route;
    return status;
}

void bmpway_route_destroy(bmpway_route *route) {
    if (route) {
        free(route->items);
        free(route);
    }
}

const bmpway_point *bmpway_route_points(const bmpway_route *route) {
    return route->items;
}

size_t bmpway_route_count(const bmpway_route *route) {
    return route->count;
}

double bmpway_route_length(const bmpway_route *route) {
    return route->length;
}

double bmpway_route_walked(const bmpway_route *route) {
    double walked = 0;
    for (size_t i = 1; i < route->count; i++) {
        double dx = route->items[i].x - route->items[i - 1].x;
        double dy = route->items[i].y - route->items[i - 1].y;
        walked += sqrt(dx * dx + dy * dy);
    }
    return walked;
}
