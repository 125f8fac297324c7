#include "grid/rules.h"

#include "base/fail.h"
#include "grid/grid.h"

#include <math.h>

#define REFUSE(setting, ...) FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_##setting, __VA_ARGS__)

bmpway_rules bmpway_default_rules(void) {
    return (bmpway_rules){.moves = 4, .width = 1, .radius = 0, .max_distance = INFINITY};
}

bmpway_rules resolve_rules(const bmpway_rules *rules) {
    bmpway_rules resolved = *rules;
    if (rules->moves == BMPWAY_MOVES_AUTO) {
        resolved.moves = rules->cut_corners ? 8 : 4;
    }
    return resolved;
}

static bool is_size(double cells) {
    return cells >= 0 && isfinite(cells);
}

static bmpway_status check_ranges(const bmpway_rules *rules, bmpway_error *error) {
    if (rules->moves != 4 && rules->moves != 8 && rules->moves != BMPWAY_MOVES_ANY) {
        return REFUSE(MOVES, "the moves are 4, 8 or at any angle, not %d", rules->moves);
    }
    if (rules->width < 1) {
        return REFUSE(WIDTH, "a width is 1 cell or more, not %d", rules->width);
    }
    if (!is_size(rules->true_width)) {
        return REFUSE(WIDTH, "a true width is a finite number, 0 or more, not %g", rules->true_width);
    }
    if (!is_size(rules->radius)) {
        return REFUSE(RADIUS, "a radius is a finite number, 0 or more, not %g", rules->radius);
    }
    if (!is_size(rules->clearance)) {
        return REFUSE(CLEARANCE, "a clearance is a finite number, 0 or more, not %g", rules->clearance);
    }
    if (!(rules->max_distance >= 0)) {
        return REFUSE(MAX_DISTANCE, "a greatest distance is 0 or more, not %g", rules->max_distance);
    }
    return BMPWAY_OK;
}

static bmpway_status check_combination(const bmpway_rules *rules, bmpway_error *error) {
    if (rules->true_width > 0 && rules->moves != BMPWAY_MOVES_ANY) {
        return REFUSE(WIDTH, "a true width is for routes at any angle; with %d moves a width is whole cells",
                      rules->moves);
    }
    if (rules->cut_corners && rules->moves != 8) {
        return REFUSE(CUT_CORNERS, "only routes of 8 moves can cut corners");
    }
    if (rules->cut_corners && rules->width > 1) {
        return REFUSE(CUT_CORNERS, "a route with a width cannot cut corners; leave one of the two out");
    }
    return BMPWAY_OK;
}

/* A closed door is a wall with no thickness, which only plain steps between rooms heed. */
static bmpway_status check_among_doors(const bmpway_rules *rules, bmpway_error *error) {
    if (rules->moves == BMPWAY_MOVES_ANY) {
        return REFUSE(MOVES, "routes at any angle have no meaning among rooms with doors; use 4 moves");
    }
    if (rules->width > 1) {
        return REFUSE(WIDTH, "a width has no meaning among rooms with doors; leave it out");
    }
    if (rules->radius > 0) {
        return REFUSE(RADIUS, "a radius has no meaning among rooms with doors; leave it out");
    }
    if (rules->clearance > 0) {
        return REFUSE(CLEARANCE, "a clearance has no meaning among rooms with doors; leave it out");
    }
    if (rules->cut_corners) {
        return REFUSE(CUT_CORNERS, "cutting corners has no meaning among rooms with doors; leave it out");
    }
    return BMPWAY_OK;
}

bmpway_status check_rules(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_error *error) {
    TRY(CHECK_RESERVED(rules, error));
    bmpway_rules resolved = resolve_rules(rules);
    TRY(check_ranges(&resolved, error));
    TRY(check_combination(&resolved, error));
    if (grid_has_walls(grid)) {
        TRY(check_among_doors(&resolved, error));
    }
    if (grid_has_costs(grid) && !costs_add_up(&grid->costs)) {
        return FAIL_ABOUT(
            error, BMPWAY_LIMIT, BMPWAY_SETTING_COSTS,
            "the costs together are past the limit of 2^51 times the least; bring them closer together, and "
            "use 0 for a barrier");
    }
    return BMPWAY_OK;
}
