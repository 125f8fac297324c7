#include "support/buildings.h"

#include "support/suite.h"

void build_block(bmpway_grid *grid, bmpway_point first, bmpway_point last) {
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            bmpway_grid_set_free(grid, (bmpway_point){x, y}, false, NULL);
        }
    }
}

bmpway_grid *town_grid(dice *die, int32_t largest, int count) {
    int32_t width = roll(die, 1 + largest / 4, largest);
    int32_t height = roll(die, 1 + largest / 4, largest);
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(width, height, &grid, NULL));
    while (count--) {
        bmpway_point start = {roll(die, 0, width), roll(die, 0, height)};
        bmpway_point slant = {roll(die, -3, 3), roll(die, -3, 3)};
        int32_t thickness = roll(die, 0, 3);
        for (int32_t i = roll(die, 0, largest / 2); i >= 0; i--) {
            bmpway_point cell = {start.x + slant.x * i / 3, start.y + slant.y * i / 3};
            build_block(grid, cell, (bmpway_point){cell.x + thickness, cell.y + thickness});
        }
    }
    EXPECT_OK(bmpway_grid_set_free(grid, (bmpway_point){0, 0}, true, NULL));
    return grid;
}
