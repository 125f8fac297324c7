/* Compares every kernel with the plain wave, as built and as repaired after edits. The first bytes choose the size, the
 * rules and the bases, and each of the others is one cell, over and over. They are also read as the edits. */
#include "support/maps.h"
#include "support/visibility.h"
#include "wave/field.h"

#include <stdlib.h>

enum { WIDTH, HEIGHT, MOVES, BODY, KIND, LIMIT, BASES, HEADER_SIZE = BASES + 6, MOST_SIDE = 70, MOST_EDITS = 6 };

static bool visit_all(bmpway_field *field, const bmpway_step *step, void *user) {
    (void)field, (void)step, (void)user;
    return true;
}

static void fill(bmpway_grid *grid, uint8_t kind, const uint8_t *cells, size_t count) {
    int32_t width = bmpway_grid_width(grid);
    for (int32_t i = 0; i < width * bmpway_grid_height(grid); i++) {
        bmpway_point cell = {i % width, i / width};
        uint8_t value = cells[(size_t)i % count];
        bmpway_grid_set_free(grid, cell, value % (2 + kind / 4) != 1, NULL);
        if (kind & 1) {
            bmpway_grid_set_cost(grid, cell, 0.3F * (float)(value * value + 1), NULL);
        }
        if (kind & 2) {
            bmpway_grid_set_door(grid, cell, (bmpway_direction)(value >> 6), value & 0x30, NULL);
        }
    }
}

static void expect_same(const bmpway_field *field, const bmpway_field *plain) {
    double distances[2][MOST_SIDE];
    uint8_t directions[2][MOST_SIDE];
    size_t width = (size_t)bmpway_grid_width(field->grid);
    for (int32_t y = 0; y < bmpway_grid_height(field->grid); y++) {
        for (int i = 0; i < 2; i++) {
            bmpway_field_distance_row(i ? plain : field, y, distances[i]);
            bmpway_field_direction_row(i ? plain : field, y, directions[i]);
        }
        for (size_t x = 0; x < width; x++) {
            if (distances[0][x] != distances[1][x] || directions[0][x] != directions[1][x]) {
                abort();
            }
        }
    }
}

static void build_both(bmpway_field *field, bmpway_field *plain, bmpway_search search) {
    bmpway_status status = bmpway_field_build(field, &search, NULL);
    search.hooks.before_visit = visit_all;
    if (bmpway_field_build(plain, &search, NULL) != status || field->reached_count != plain->reached_count ||
        (field->reached_count && !is_same_cell(field->farthest, plain->farthest))) {
        abort();
    }
    expect_same(field, plain);
}

static void expect_route(const bmpway_field *field, bmpway_point target) {
    bmpway_route *route = NULL;
    int32_t nearest[MOST_SIDE * MOST_SIDE];
    if (bmpway_route_trace(field, target, &route, NULL) || bmpway_field_nearest_bases(field, nearest, NULL) ||
        !is_same_cell(bmpway_route_points(route)[0],
                      field->bases.items[nearest[target.y * field->reached.width + target.x]])) {
        abort();
    }
    expect_walk_beside(field->grid, route);
    bmpway_route_destroy(route);
}

/* Any angle has no plain wave. Over costs, every kernel agrees with the first, and no cell is farther than by 8 moves.
 */
static void build_at_any_angle(bmpway_field *field, bmpway_field *other, bmpway_search search) {
    search.rules = (bmpway_rules){BMPWAY_MOVES_ANY, 1, search.rules.radius, search.rules.max_distance};
    other->level = VECTOR_PORTABLE;
    if (bmpway_field_build(other, &search, NULL)) {
        return;
    }
    for (field->level = VECTOR_PORTABLE; field->level <= best_vector_level(); field->level++) {
        bmpway_field_build(field, &search, NULL);
        expect_same(field, other);
    }
    field->level = VECTOR_PORTABLE;
    search.rules.moves = 8;
    bmpway_field_build(other, &search, NULL);
    for (int32_t i = 0; !search.target_count && i < cell_count(field->grid); i++) {
        if (field_distance(field, cell_number(field->grid, i)) > field_distance(other, cell_number(field->grid, i))) {
            abort();
        }
    }
    if (field->reached_count) {
        expect_route(field, field->farthest);
    }
}

/* The three bytes are a column, a row, and what to do there. */
static void edit(bmpway_grid *grid, bmpway_field *field, bmpway_field *plain, uint8_t kind, const uint8_t bytes[3]) {
    bmpway_point cell = {bytes[0] % bmpway_grid_width(grid), bytes[1] % bmpway_grid_height(grid)};
    int what = bytes[2] % 4;
    uint8_t value = bytes[2] / 4;
    if (what == 0) {
        bmpway_status (*set)(bmpway_field *, bmpway_point, bmpway_error *) =
            value & 1 ? bmpway_field_include : bmpway_field_exclude;
        set(field, cell, NULL);
        set(plain, cell, NULL);
    } else if (what == 1 && kind & 1) {
        bmpway_grid_set_cost(grid, cell, 0.3F * (float)(value * value), NULL);
    } else if (what == 2 && kind & 2) {
        bmpway_grid_set_door(grid, cell, (bmpway_direction)(value % 4), value & 4, NULL);
    } else {
        bmpway_grid_set_free(grid, cell, !bmpway_grid_is_free(grid, cell), NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size <= HEADER_SIZE) {
        return 0;
    }
    int32_t width = 1 + data[WIDTH] % MOST_SIDE;
    int32_t height = 1 + data[HEIGHT] % MOST_SIDE;
    bmpway_grid *grid = NULL;
    bmpway_field *plain = NULL;
    bmpway_field *field = NULL;
    if (bmpway_grid_create(width, height, &grid, NULL) || bmpway_field_create(grid, &plain, NULL) ||
        bmpway_field_create(grid, &field, NULL)) {
        abort();
    }
    fill(grid, data[KIND], data + HEADER_SIZE, size - HEADER_SIZE);

    bmpway_point points[3];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = (bmpway_point){data[BASES + 2 * i] % width, data[BASES + 2 * i + 1] % height};
        bmpway_grid_set_free(grid, points[i], true, NULL);
    }
    bmpway_search search = {.rules = {data[MOVES] & 1 ? 8 : 4, MAX(1, data[BODY] % 8 - 2),
                                      MAX(0, data[BODY] - 200) / 16.0,
                                      data[LIMIT] < 200 ? INFINITY : pow(data[LIMIT] - 200, 1.5)},
                            .bases = points,
                            .base_count = data[MOVES] & 2 ? 2 : 1,
                            .targets = &(bmpway_region){&points[2], 1},
                            .target_count = data[MOVES] & 4 ? 1 : 0};
    search.rules.cut_corners = data[MOVES] % 32 > 24;
    for (field->level = VECTOR_PORTABLE; field->level <= best_vector_level(); field->level++) {
        field_clear(field);
        build_both(field, plain, search);
    }
    field->level = (vector_level)(data[MOVES] / 32 % (best_vector_level() + 1));
    for (size_t i = 1; i <= MIN((size - HEADER_SIZE) / 3, MOST_EDITS); i++) {
        edit(grid, field, plain, data[KIND], data + size - 3 * i);
        build_both(field, plain, search);
    }
    if (data[KIND] % 4 == 1 && data[MOVES] & 8) {
        build_at_any_angle(field, plain, search);
    }
    bmpway_field_destroy(field);
    bmpway_field_destroy(plain);
    bmpway_grid_destroy(grid);
    return 0;
}
