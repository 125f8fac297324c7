/* The reached cell that is closest to a region. */
#include "grid/nearest.h"
#include "wave/field.h"

static double distance_as_rank(const void *field, bmpway_point cell) {
    return field_distance(field, cell);
}

bool bmpway_field_closest(const bmpway_field *field, bmpway_region target, bmpway_point *closest) {
    if (!field->reached_count) {
        return false;
    }
    cell_set reached = {&field->reached, true, field->extent, &field->lookups[REACHED_INDEX]};
    nearest_search search = {.rank = distance_as_rank, .user = field, .squared_distance = ANY_DISTANCE};
    /* If the wave got to the target, nothing else need be looked at. */
    for (size_t i = 0; i < target.count; i++) {
        if (plane_get(&field->reached, target.cells[i])) {
            nearest_consider(&search, target.cells[i], target.cells[i]);
        }
    }
    if (!search.found) {
        nearest_look_along(&search, &reached, target);
    }
    *closest = search.nearest;
    return search.found;
}
