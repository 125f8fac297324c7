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
    nearest_search search = {.bits = &field->reached, .within = field->extent, .rank = distance_as_rank, .user = field};
    /* The target's reached cells go first, since one of them makes every later look instant. */
    for (size_t i = 0; i < target.count; i++) {
        if (plane_get(&field->reached, target.cells[i])) {
            nearest_look_round(&search, target.cells[i]);
        }
    }
    bool is_reached = search.found;
    for (size_t i = 0; i < target.count && !is_reached; i++) {
        nearest_look_round(&search, target.cells[i]);
    }
    *closest = search.nearest;
    return search.found;
}
