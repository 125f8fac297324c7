#include "support/maps.h"

#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static bmpway_grid *empty_grid(int32_t width, int32_t height) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(width, height, &grid, NULL));
    return grid;
}

static bmpway_point drawing_cell(const char *drawing, size_t index) {
    size_t stride = strcspn(drawing, "/") + 1;
    return (bmpway_point){(int32_t)(index % stride), (int32_t)(index / stride)};
}

bmpway_grid *grid_from_drawing(const char *drawing) {
    bmpway_point last = drawing_cell(drawing, strlen(drawing) - 1);
    bmpway_grid *grid = empty_grid(last.x + 1, last.y + 1);
    for (size_t i = 0; drawing[i]; i++) {
        if (drawing[i] == '#') {
            EXPECT_OK(bmpway_grid_set_free(grid, drawing_cell(drawing, i), false, NULL));
        }
    }
    return grid;
}

bmpway_point mark_in_drawing(const char *drawing, char mark) {
    return drawing_cell(drawing, (size_t)(strchr(drawing, mark) - drawing));
}

bmpway_grid *scattered_grid(dice *die, int32_t largest, double density) {
    int32_t width = roll(die, 1, largest);
    int32_t height = roll(die, 1, largest);
    bmpway_grid *grid = empty_grid(width, height);
    for (int32_t i = 1; i < width * height; i++) {
        bmpway_grid_set_free(grid, (bmpway_point){i % width, i / width}, roll_share(die) >= density, NULL);
    }
    return grid;
}

/* Opens the wall to some neighbouring room that is still solid, and moves there. False if there is none. */
static bool dig_on(dice *die, bmpway_grid *grid, bmpway_point *room) {
    int32_t first = roll(die, 0, 3);
    for (int32_t turn = 0; turn < 4; turn++) {
        bmpway_direction direction = (bmpway_direction)((first + turn) % 4);
        bmpway_point wall = bmpway_neighbour(*room, direction);
        bmpway_point next = bmpway_neighbour(wall, direction);
        if (bmpway_grid_contains(grid, next) && !bmpway_grid_is_free(grid, next)) {
            bmpway_grid_set_free(grid, wall, true, NULL);
            bmpway_grid_set_free(grid, next, true, NULL);
            *room = next;
            return true;
        }
    }
    return false;
}

bmpway_grid *maze_grid(dice *die, int32_t largest, double loops) {
    int32_t width = roll(die, 1, largest) | 1;
    int32_t height = roll(die, 1, largest) | 1;
    bmpway_grid *grid = empty_grid(width, height);
    for (int32_t i = 1; i < width * height; i++) {
        bmpway_point cell = {i % width, i / width};
        bmpway_grid_set_free(grid, cell, (cell.x + cell.y) % 2 && roll_share(die) < loops, NULL);
    }
    bmpway_point *trail = calloc((size_t)width * height + 1, sizeof *trail);
    EXPECT(trail, "no memory");
    for (int32_t depth = 0; depth >= 0;) {
        trail[depth + 1] = trail[depth];
        depth += dig_on(die, grid, &trail[depth + 1]) ? 1 : -1;
    }
    free(trail);
    return grid;
}

bmpway_grid *serpentine_grid(int32_t width, int32_t height) {
    bmpway_grid *grid = empty_grid(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        bmpway_point cell = {i % width, i / width};
        EXPECT_OK(bmpway_grid_set_door(grid, cell, BMPWAY_SOUTH, cell.x == (cell.y % 2 ? 0 : width - 1), NULL));
    }
    return grid;
}

void close_some_doors(dice *die, bmpway_grid *grid, double share) {
    int32_t width = bmpway_grid_width(grid);
    for (int32_t i = 0; i < width * bmpway_grid_height(grid); i++) {
        for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_SOUTH; side++) {
            bool is_open = roll_share(die) >= share;
            EXPECT_OK(bmpway_grid_set_door(grid, (bmpway_point){i % width, i / width}, side, is_open, NULL));
        }
    }
}

void give_costs(dice *die, bmpway_grid *grid, int32_t highest, float unit) {
    size_t count = (size_t)bmpway_grid_width(grid) * bmpway_grid_height(grid);
    float *costs = malloc(count * sizeof *costs);
    EXPECT(costs, "no memory");
    for (size_t i = 0; i < count; i++) {
        costs[i] = (float)roll(die, 1, highest) * unit;
    }
    EXPECT_OK(bmpway_grid_set_costs(grid, costs, NULL));
    free(costs);
}

bmpway_point some_free_cell(dice *die, const bmpway_grid *grid) {
    bmpway_point cell = {roll(die, 0, bmpway_grid_width(grid) - 1), roll(die, 0, bmpway_grid_height(grid) - 1)};
    EXPECT(bmpway_grid_nearest_free(grid, cell, &cell), "no cell is free");
    return cell;
}

bmpway_field *built_field(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_point base) {
    bmpway_search search = {.rules = *rules, .bases = &base, .base_count = 1};
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    return field;
}

bmpway_search any_angle_from(const bmpway_point *bases, size_t count) {
    bmpway_search search = bmpway_default_search();
    search.rules.moves = BMPWAY_MOVES_ANY;
    search.bases = bases;
    search.base_count = count;
    return search;
}

bmpway_field *field_for(const bmpway_grid *grid, const bmpway_search *search) {
    bmpway_field *field = NULL;
    EXPECT_OK(bmpway_field_create(grid, &field, NULL));
    EXPECT_OK(bmpway_field_build(field, search, NULL));
    return field;
}

int32_t cell_count(const bmpway_grid *grid) {
    return bmpway_grid_width(grid) * bmpway_grid_height(grid);
}

bmpway_point cell_number(const bmpway_grid *grid, int32_t i) {
    return (bmpway_point){i % bmpway_grid_width(grid), i / bmpway_grid_width(grid)};
}
