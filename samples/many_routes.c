/* Several routes from one map: load a file, spread one wave from the top left, and read a route to each other corner.
 *
 *     cc many_routes.c $(pkg-config --cflags --libs bmpway-io) && ./a.out labirint.png */
#include <bmpway/io.h>
#include <stdio.h>

static void print_routes(const bmpway_field *field) {
    int32_t right = bmpway_grid_width(bmpway_field_grid(field)) - 1;
    int32_t bottom = bmpway_grid_height(bmpway_field_grid(field)) - 1;
    const bmpway_point corners[] = {{right, 0}, {0, bottom}, {right, bottom}};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        bmpway_route *route = NULL;
        bmpway_error error;
        if (bmpway_route_trace(field, corners[i], &route, &error) == BMPWAY_OK) {
            printf("to %d,%d: length %g\n", corners[i].x, corners[i].y, bmpway_route_length(route));
        } else {
            printf("%s\n", error.message);
        }
        bmpway_route_destroy(route);
    }
}

int main(int count, char **words) {
    if (count != 2) {
        fprintf(stderr, "usage: %s MAP\n", words[0]);
        return 2;
    }
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_point base = {0, 0};
    bmpway_search search = bmpway_default_search();
    search.bases = &base;
    search.base_count = 1;
    bmpway_map *map = NULL;
    bmpway_field *field = NULL;
    bmpway_error error;

    bool is_built = bmpway_map_load(words[1], &options, &map, &error) == BMPWAY_OK &&
                    bmpway_field_create(bmpway_map_grid(map), &field, &error) == BMPWAY_OK &&
                    bmpway_field_build(field, &search, &error) == BMPWAY_OK;
    if (is_built) {
        print_routes(field);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }

    bmpway_field_destroy(field);
    bmpway_map_destroy(map);
    return is_built ? 0 : 1;
}
