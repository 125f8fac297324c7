/* Doors and windows leave the walls full of gaps, so no flood fill finds the outside. The outline is instead a minimum
 * cut on a coarse grid. It is cheap along walls and expensive across blank paper; cells that see walls all round pull
 * it outward, and cells in the open air push it in. */
#include "picture/plan/outline.h"

#include "picture/masks.h"
#include "picture/plan/cut.h"
#include "picture/plan/measures.h"
#include "picture/reshape.h"

#include <stdlib.h>

/* A cell is set in each plane if any of its pixels is. */
typedef struct {
    pooling pool;
    plane walls, glazing, ink;
    plane exposed; /* sees hardly any wall */
    plane inside;
    raster prices;
    int32_t *pulls;
} coarse_plan;

static size_t index_of(const coarse_plan *grid, bmpway_point cell) {
    return (size_t)cell.y * (size_t)grid->walls.width + (size_t)cell.x;
}

static void set_prices(const coarse_plan *grid) {
    for (int32_t y = 0; y < grid->walls.height; y++) {
        for (bmpway_point cell = {0, y}; cell.x < grid->walls.width; cell.x++) {
            grid->prices.bytes[index_of(grid, cell)] = plane_get(&grid->walls, cell)     ? PRICE_OF_WALL
                                                       : plane_get(&grid->glazing, cell) ? PRICE_OF_GLAZING
                                                       : plane_get(&grid->ink, cell)     ? PRICE_OF_LINE
                                                                                         : PRICE_OF_PAPER;
        }
    }
}

/* Glazing does not count for a cell that is in it, or else every label beside a window would seem enclosed. */
static bool stops_sight(const coarse_plan *grid, bmpway_point viewer, bmpway_point cell) {
    return plane_get(&grid->walls, cell) || (plane_get(&grid->glazing, cell) && !plane_get(&grid->glazing, viewer));
}

/* Pulls at each cell that sees a wall in one direction. A cell is visited after its neighbour on that side. */
static void look_towards(const coarse_plan *grid, int dx, int dy, plane *sees) {
    int32_t width = sees->width, height = sees->height;
    for (int32_t row = 0; row < height; row++) {
        for (int32_t column = 0; column < width; column++) {
            bmpway_point cell = {dx > 0 ? width - 1 - column : column, dy > 0 ? height - 1 - row : row};
            bmpway_point next = {cell.x + dx, cell.y + dy};
            bool is_seen = plane_get(sees, next) || stops_sight(grid, cell, next) ||
                           (dx && dy && stops_sight(grid, cell, (bmpway_point){next.x, cell.y}) &&
                            stops_sight(grid, cell, (bmpway_point){cell.x, next.y}));
            plane_put(sees, cell, is_seen);
            grid->pulls[index_of(grid, cell)] += is_seen ? PULL_OF_A_WALL : 0;
        }
    }
}

static void pull_by_sight(coarse_plan *grid) {
    for (int way = 0; way < 9; way++) {
        if (way != 4) {
            look_towards(grid, way % 3 - 1, way / 3 - 1, &grid->exposed);
        }
    }
    for (int32_t y = 0; y < grid->walls.height; y++) {
        for (bmpway_point cell = {0, y}; cell.x < grid->walls.width; cell.x++) {
            int32_t *pull = &grid->pulls[index_of(grid, cell)];
            plane_put(&grid->exposed, cell, *pull <= 2 * PULL_OF_A_WALL);
            *pull = plane_get(&grid->walls, cell) ? 0 : *pull - NEUTRAL_PULL;
        }
    }
}

/* Pushes at the cells that a disc covers as it rolls over blank paper from an exposed place. */
static bool push_by_open_air(const coarse_plan *grid, int32_t radius) {
    plane air = {0};
    bool is_done = plane_copy(&air, &grid->ink) && mask_grow(&air, radius);
    if (is_done) {
        plane_invert(&air);
    }
    is_done = is_done && mask_keep_touching(&air, &grid->exposed) && mask_grow(&air, radius);
    for (int32_t y = 0; is_done && y < air.height; y++) {
        for (bmpway_point cell = {0, y}; cell.x < air.width; cell.x++) {
            grid->pulls[index_of(grid, cell)] -= plane_get(&air, cell) ? PULL_OF_OPEN_AIR : 0;
        }
    }
    plane_release(&air);
    return is_done;
}

/* Leaves only the large pieces of the inside, by their floor. */
static bool keep_buildings(coarse_plan *grid) {
    piece_list pieces = {0};
    bool is_done = pieces_find_by_sides(&grid->inside, &pieces);
    int64_t largest = 0;
    for (size_t i = 0; is_done && i < pieces.count; i++) {
        largest = MAX(largest, pieces.items[i].area);
    }
    for (size_t i = 0; is_done && i < pieces.count; i++) {
        pieces.items[i].is_chosen = (double)pieces.items[i].area < LEAST_BUILDING_SHARE * (double)largest;
    }
    if (is_done) {
        mask_paint(&grid->inside, &pieces, false);
    }
    pieces_release(&pieces);
    return is_done;
}

static bool cut_outline(coarse_plan *grid) {
    static const int32_t radii[] = {OPEN_AIR_RADII};
    int32_t width = grid->walls.width, height = grid->walls.height;
    grid->pulls = calloc((size_t)width * (size_t)height, sizeof *grid->pulls);
    if (!grid->pulls || !raster_make(&grid->prices, width, height) || !plane_make(&grid->exposed, width, height)) {
        return false;
    }
    set_prices(grid);
    pull_by_sight(grid);
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        if (!push_by_open_air(grid, radii[i])) {
            return false;
        }
    }
    return find_minimum_cut(&grid->prices, grid->pulls, &grid->inside) && keep_buildings(grid);
}

static double share_along_walls(const coarse_plan *grid) {
    int64_t length = 0, walled = 0;
    for (int32_t y = 0; y < grid->walls.height; y++) {
        for (bmpway_point cell = {0, y}; cell.x < grid->walls.width; cell.x++) {
            for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_SOUTH; side++) {
                bmpway_point next = bmpway_neighbour(cell, side);
                bool is_outline = plane_get(&grid->inside, cell) != plane_get(&grid->inside, next);
                length += is_outline;
                walled += is_outline && (plane_get(&grid->walls, cell) || plane_get(&grid->walls, next));
            }
        }
    }
    return length ? (double)walled / (double)length : 0;
}

static bool measure_shape(const coarse_plan *grid, drawing *plan) {
    plane inner = {0};
    bool is_done =
        plane_copy(&inner, &grid->inside) && mask_shrink(&inner, (int32_t)(plan->usual / grid->pool.step) + 2);
    if (is_done) {
        double indoors = (double)plane_count(&inner) + 1;
        mask_keep(&inner, &grid->walls);
        plan->solid_share = (double)plane_count(&inner) / indoors;
        plan->inner_walls = (double)plane_count(&inner) / sqrt((double)plane_count(&grid->inside) + 1);
        plan->walled_share = share_along_walls(grid);
    }
    plane_release(&inner);
    return is_done;
}

/* A cell with some wall in it may have pixels on both sides. Those go to whichever side spreads to them first. */
static bool share_out_pixels(coarse_plan *grid, drawing *plan) {
    box size = plane_box(&plan->walls);
    plane indoors = {0}, unclaimed = {0};
    plane_remove(&grid->inside, &grid->walls);
    bool is_done = unpool_plane(&grid->inside, grid->pool, size, &indoors) &&
                   unpool_plane(&grid->walls, grid->pool, size, &unclaimed) && plane_copy(&plan->outside, &indoors);
    if (is_done) {
        plane_add(&plan->outside, &unclaimed);
        plane_invert(&plan->outside);
        plane_remove(&unclaimed, &plan->walls);
    }
    for (int32_t turn = 0; is_done && turn < 6 * grid->pool.step; turn++) {
        plane *side = turn % 2 ? &indoors : &plan->outside;
        plane_add(&unclaimed, side);
        is_done = mask_spread(side, &unclaimed, 1);
        plane_remove(&unclaimed, side);
    }
    plane_release(&indoors);
    plane_release(&unclaimed);
    return is_done;
}

bool find_outside(drawing *plan) {
    int32_t step = MAX(in_pixels(plan, 1), box_extent(plane_box(&plan->walls)) / MOST_OUTLINE_CELLS);
    coarse_plan grid = {.pool = {step, 2}};
    bool is_done = pool_plane(&plan->walls, grid.pool, &grid.walls) &&
                   pool_plane(&plan->glazing, grid.pool, &grid.glazing) &&
                   pool_plane(&plan->ink, grid.pool, &grid.ink) && cut_outline(&grid);
    is_done = is_done && measure_shape(&grid, plan) && share_out_pixels(&grid, plan);
    plane *planes[] = {&grid.walls, &grid.glazing, &grid.ink, &grid.exposed, &grid.inside};
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        plane_release(planes[i]);
    }
    raster_release(&grid.prices);
    free(grid.pulls);
    return is_done;
}
