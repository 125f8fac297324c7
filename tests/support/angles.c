#include "support/angles.h"

#include "base/geometry.h"
#include "support/maps.h"
#include "support/suite.h"

bool is_near(double got, double wanted) {
    return got == wanted || fabs(got - wanted) <= 1e-11 * MIN(got, wanted);
}

bmpway_grid *lattice_grid(dice *die, int32_t width, int32_t height) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(width, height, &grid, NULL));
    bmpway_point pitch = {roll(die, 2, 2 + width / 5), roll(die, 2, 2 + height / 5)};
    bmpway_point size = {roll(die, 1, pitch.x), roll(die, 1, pitch.y)};
    int32_t shear = roll(die, 0, 2);
    uint64_t kept = roll_bits(die);
    for (int more = 0; more < 2 && size.x < pitch.x && size.y < pitch.y; more++) {
        kept |= roll_bits(die);
    }
    for (int32_t i = 1; i < width * height; i++) {
        bmpway_point cell = cell_number(grid, i);
        int32_t x = cell.x + cell.y / pitch.y * shear;
        bool is_box = x % pitch.x < size.x && cell.y % pitch.y < size.y;
        bmpway_grid_set_free(grid, cell, !is_box || !(kept >> (x / pitch.x + cell.y / pitch.y * 11) % 64 & 1), NULL);
    }
    return grid;
}

/* Whether the barriers round a cell, and the outside, are one unbroken arc. */
static bool touches_one_wall(const bmpway_grid *grid, bmpway_point cell) {
    static const bmpway_point ring[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}};
    int changes = 0;
    for (size_t i = 0; i + 1 < COUNT_OF(ring); i++) {
        changes += bmpway_grid_is_free(grid, (bmpway_point){cell.x + ring[i].x, cell.y + ring[i].y}) !=
                   bmpway_grid_is_free(grid, (bmpway_point){cell.x + ring[i + 1].x, cell.y + ring[i + 1].y});
    }
    return changes == 2;
}

bmpway_grid *polygon_grid(dice *die, int32_t width, int32_t height, int32_t posts) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(width, height, &grid, NULL));
    for (int32_t walls = roll(die, 0, width * height / 8); walls > 0; walls--) {
        bmpway_point cell = cell_number(grid, roll(die, 0, width * height - 1));
        bmpway_direction way = (bmpway_direction)roll(die, 0, BMPWAY_NOWHERE - 1);
        for (int32_t length = roll(die, 1, 1 + MIN(width, height) / 2); length > 0 && touches_one_wall(grid, cell);
             length--) {
            bmpway_grid_set_free(grid, cell, false, NULL);
            cell = bmpway_neighbour(cell, way);
        }
    }
    for (; posts > 0; posts--) {
        bmpway_grid_set_free(grid, cell_number(grid, roll(die, 0, width * height - 1)), false, NULL);
    }
    return grid;
}

size_t some_bases(dice *die, const bmpway_grid *grid, bmpway_point bases[MOST_BASES]) {
    size_t count = (size_t)roll(die, 1, roll(die, 0, 3) ? 2 : MOST_BASES);
    for (size_t i = 0; i < count; i++) {
        bases[i] = some_free_cell(die, grid);
        bmpway_point beside = bmpway_neighbour(bases[i / 2], (bmpway_direction)roll(die, 0, BMPWAY_NOWHERE));
        bases[i] = roll(die, 0, 1) && bmpway_grid_is_free(grid, beside) ? beside : bases[i];
    }
    return count;
}
