#include "support/queries.h"

#include "route/route.h"
#include "support/buildings.h"
#include "support/oracle.h"
#include "support/suite.h"
#include "support/visibility.h"

#include <math.h>

bmpway_grid *query_grid(dice *die, int32_t largest) {
    switch (roll(die, 0, 2)) {
    case 0:
        return maze_grid(die, largest, roll(die, 0, 1) * 0.1);
    case 1:
        return scattered_grid(die, largest, pow(roll_share(die), 2) * 0.45);
    default:
        return town_grid(die, largest, roll(die, 1, 40));
    }
}

void expect_found_route(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_route *route,
                        bmpway_point from, bmpway_point to, double length) {
    EXPECT(is_same_cell(route->items[0], from) && is_same_cell(route->items[route->count - 1], to), "wrong ends");
    if (rules->moves == BMPWAY_MOVES_ANY) {
        expect_sound_line(grid, route, length);
    } else {
        EXPECT(nearly_equal(oracle_walk(grid, rules, route->items, route->count), length), "the cells are longer");
    }
    EXPECT(nearly_equal(route->length, length), "the route has the wrong length");
}
