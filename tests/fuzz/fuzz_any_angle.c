/* Compares the exact any-angle field with a visibility graph. The first bytes choose the size and the bases, and each
 * of the others is one cell, over and over, which makes corners line up. */
#include "support/angles.h"
#include "support/maps.h"
#include "support/visibility.h"
#include "wave/angle/tree.h"
#include "wave/field.h"

#include <stdlib.h>

enum { WIDTH, HEIGHT, DENSITY, SEARCH, BASES, HEADER_SIZE = BASES + 6, MOST_SIDE = 16 };

/* The narrowest are tall enough for the wave to change halves. */
static bmpway_grid *grid_from(const uint8_t *data, size_t size) {
    int32_t width = 1 + data[WIDTH] % MOST_SIDE;
    int32_t height = width <= 4 ? BAND_ROWS - 8 + data[HEIGHT] % 32 : 1 + data[HEIGHT] % MOST_SIDE;
    bmpway_grid *grid = NULL;
    if (bmpway_grid_create(width, height, &grid, NULL)) {
        abort();
    }
    for (int32_t i = 0; i < cell_count(grid); i++) {
        uint8_t value = data[HEADER_SIZE + (size_t)i % (size - HEADER_SIZE)];
        bmpway_grid_set_free(grid, cell_number(grid, i), value % (2 + data[DENSITY] % 16) != 1, NULL);
    }
    return grid;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size <= HEADER_SIZE) {
        return 0;
    }
    bmpway_grid *grid = grid_from(data, size);
    bmpway_point bases[3];
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        bases[i] = cell_number(grid, (data[BASES + 2 * i] * 256 + data[BASES + 2 * i + 1]) % cell_count(grid));
        bmpway_grid_set_free(grid, bases[i], true, NULL);
    }
    bmpway_search search = any_angle_from(bases, 1 + data[SEARCH] % COUNT_OF(bases));
    search.rules.max_distance = data[SEARCH] < 128 ? INFINITY : 1e9; /* which rules out going depth first */
    bmpway_field *field = field_for(grid, &search);
    double *wanted = visibility_distances(grid, bases, search.base_count);
    for (int32_t i = 0; i < cell_count(grid); i++) {
        if (!is_near(field_distance(field, cell_number(grid, i)), wanted[i])) {
            abort();
        }
    }
    free(wanted);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
    return 0;
}
