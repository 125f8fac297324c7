/* One route on a grid from the program's own memory. It needs the core library alone:
 *
 *     cc one_route.c $(pkg-config --cflags --libs bmpway) */
#include <bmpway/bmpway.h>
#include <stdio.h>

enum { WIDTH = 7, HEIGHT = 4 };

/* 0 is barrier. */
static const uint8_t cells[HEIGHT][WIDTH] = {
    {1, 1, 1, 0, 1, 1, 1},
    {0, 0, 1, 0, 1, 0, 1},
    {1, 1, 1, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1},
};

static void print_route(const bmpway_route *route) {
    printf("length %g:", bmpway_route_length(route));
    for (size_t i = 0; i < bmpway_route_count(route); i++) {
        printf(" %d,%d", bmpway_route_points(route)[i].x, bmpway_route_points(route)[i].y);
    }
    printf("\n");
}

int main(void) {
    bmpway_point start = {0, 0};
    bmpway_point goal = {6, 3};
    bmpway_rules rules = bmpway_default_rules();
    bmpway_grid *grid = NULL;
    bmpway_finder *finder = NULL;
    bmpway_route *route = NULL;
    bmpway_error error;

    bool found = bmpway_grid_from_bytes(WIDTH, HEIGHT, &cells[0][0], WIDTH, &grid, &error) == BMPWAY_OK &&
                 bmpway_finder_create(grid, &rules, &finder, &error) == BMPWAY_OK &&
                 bmpway_finder_find(finder, start, goal, NULL, &route, &error) == BMPWAY_OK;
    if (found) {
        print_route(route);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }

    bmpway_route_destroy(route);
    bmpway_finder_destroy(finder);
    bmpway_grid_destroy(grid);
    return found ? 0 : 1;
}
