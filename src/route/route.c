#include "route/route.h"

#include <stdlib.h>
#include <string.h>

bmpway_route *route_create(void) {
    return calloc(1, sizeof(bmpway_route));
}

void route_take_cells(bmpway_route *route, cell_list *cells) {
    route->items = cells->items;
    route->count = cells->count;
    route->capacity = cells->capacity;
    *cells = (cell_list){0};
}

static inline void reverse(void *items, size_t count, size_t size) {
    char kept[sizeof(bmpway_vertex)];
    for (size_t i = 0; i < count / 2; i++) {
        char *first = (char *)items + i * size;
        char *last = (char *)items + (count - 1 - i) * size;
        memcpy(kept, first, size);
        memcpy(first, last, size);
        memcpy(last, kept, size);
    }
}

void route_reverse(bmpway_route *route) {
    reverse(route->items, route->count, sizeof *route->items);
    reverse(route->line.items, route->line.count, sizeof *route->line.items);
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
        free(route->line.items);
        free(route);
    }
}

const bmpway_point *bmpway_route_points(const bmpway_route *route) {
    return route->items;
}

size_t bmpway_route_count(const bmpway_route *route) {
    return route->count;
}

const bmpway_vertex *bmpway_route_line(const bmpway_route *route) {
    return route->line.items;
}

size_t bmpway_route_line_count(const bmpway_route *route) {
    return route->line.count;
}

double bmpway_route_length(const bmpway_route *route) {
    return route->length;
}

double bmpway_route_walked(const bmpway_route *route) {
    double walked = 0;
    for (size_t i = 1; i < route->line.count; i++) {
        walked += vertex_distance(route->line.items[i - 1], route->line.items[i]);
    }
    for (size_t i = 1; !route->line.count && i < route->count; i++) {
        walked += vertex_distance(centre_of(route->items[i - 1]), centre_of(route->items[i]));
    }
    return walked;
}
