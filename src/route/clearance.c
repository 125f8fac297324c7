#include "route/clearance.h"

#include "base/sight.h"
#include "grid/nearest.h"
#include "route/route.h"

static cell_set barriers_of(const bmpway_field *field) {
    const plane *free_cells = &field->grid->free;
    return (cell_set){free_cells, false, plane_box(free_cells), &field->lookups[BARRIER_INDEX]};
}

double least_clearance(const bmpway_field *field, bmpway_region cells) {
    cell_set barriers = barriers_of(field);
    nearest_search search = {.squared_distance = ANY_DISTANCE};
    nearest_look_along(&search, &barriers, cells);
    return search.found ? sqrt((double)search.squared_distance) : INFINITY;
}

/* A cell with room to spare vouches for those that follow, each of which is less than 1.5 cells farther on. */
bool line_has_clearance(const bmpway_field *field, bmpway_point from, bmpway_point to, double clearance) {
    cell_set barriers = barriers_of(field);
    int32_t steps = line_steps(from, to);
    for (int32_t step = 0; step <= steps && clearance < INFINITY;) {
        double spare = cell_set_distance(&barriers, line_cell(from, to, step), INFINITY) - clearance;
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
