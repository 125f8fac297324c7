#include "route/clearance.h"

#include "base/sight.h"
#include "route/route.h"

double least_clearance(const bmpway_field *field, bmpway_region cells) {
    return ruler_least_distance(&field->to_barriers, &field->grid->free, cells);
}

/* A cell with room to spare vouches for those that follow, each of which is less than 1.5 cells farther on. */
bool line_has_clearance(const bmpway_field *field, bmpway_point from, bmpway_point to, double clearance) {
    int32_t steps = line_steps(from, to);
    for (int32_t step = 0; step <= steps && clearance < INFINITY;) {
        bmpway_point cell = line_cell(from, to, step);
        double spare = ruler_distance(&field->to_barriers, &field->grid->free, cell, INFINITY) - clearance;
        if (spare < 0) {
            return false;
        }
        step += 1 + (int32_t)MIN(spare / 1.5, steps);
    }
    return true;
}

double bmpway_route_clearance(const bmpway_field *field, const bmpway_route *route) {
    return field->is_built && !field_is_stale(field)
               ? least_clearance(field, (bmpway_region){route->items, route->count})
               : NAN;
}
