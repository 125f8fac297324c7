/* The rules of movement: their defaults, and which of them have a meaning. */
#include "base/fail.h"
#include "grid/lattice.h"

#include <math.h>

bmpway_rules bmpway_default_rules(void) {
    return (bmpway_rules){.moves = 4, .width = 1, .radius = 0, .max_distance = INFINITY};
}

bmpway_status check_rules(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_error *error) {
    TRY(CHECK_RESERVED(rules, error));
    if (rules->moves != 4 && rules->moves != 8) {
        return FAIL(error, BMPWAY_INVALID, "there are 4 or 8 moves, not %d", rules->moves);
    }
    if (rules->width < 1) {
        return FAIL(error, BMPWAY_INVALID, "a width is 1 cell or more, not %d", rules->width);
    }
    if (!(rules->radius >= 0 && isfinite(rules->radius))) {
        return FAIL(error, BMPWAY_INVALID, "a radius is a finite number, 0 or more, not %g", rules->radius);
    }
    if (!(rules->max_distance >= 0)) {
        return FAIL(error, BMPWAY_INVALID, "a greatest distance is 0 or more, not %g", rules->max_distance);
    }
    if (grid_has_walls(grid) && (rules->width > 1 || rules->radius > 0)) {
        return FAIL(error, BMPWAY_INVALID, "a width or a radius has no meaning among rooms with doors; leave it out");
    }
    /* A double has 53 bits. Within this ratio even the cheapest step adds to the longest distance. */
    if (grid_has_costs(grid) && grid->costs.sum > 0x1p51 * grid->costs.least) {
        return FAIL(error, BMPWAY_LIMIT,
                    "the costs together are past the limit of 2^51 times the least; bring them closer together, and "
                    "use 0 for a barrier");
    }
    return BMPWAY_OK;
}
