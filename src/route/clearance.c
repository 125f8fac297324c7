/* A cell's clearance is found by a search round it, until a field's readers have asked about so many cells that the
 * distance transform of the whole map is quicker. Both are exact. */
#include "route/clearance.h"

#include "base/distance.h"
#include "base/sight.h"
#include "grid/nearest.h"
#include "route/route.h"

/* A search takes about as long as this many cells of the transform. */
enum { CELLS_PER_SEARCH = 16 };

static cell_set barriers_of(const bmpway_field *field) {
    const plane *free_cells = &field->grid->free;
    return (cell_set){free_cells, false, plane_box(free_cells), &field->lookups[BARRIER_INDEX]};
}

static void *make_squares(const void *from) {
    const plane *free_cells = from;
    uint32_t *made = calloc((size_t)free_cells->width * (size_t)free_cells->height, sizeof *made);
    if (made && !distances_fill(made, free_cells, false)) {
        free(made);
        return NULL;
    }
    return made;
}

/* Counts `cells` more as asked about. The transform has no `squares` until it pays, or without memory. */
static distance_map transform_for(const bmpway_field *field, size_t cells) {
    const plane *free_cells = &field->grid->free;
    distance_map map = {.width = free_cells->width, .height = free_cells->height};
    atomic_size_t *asked = &((bmpway_field *)field)->clearances_asked;
    if (atomic_load_explicit(asked, memory_order_relaxed) <=
        (size_t)box_area(plane_box(free_cells)) / CELLS_PER_SEARCH) {
        atomic_fetch_add_explicit(asked, cells, memory_order_relaxed);
    } else {
        map.squares = once_get(&field->lookups[BARRIER_DISTANCES], make_squares, free_cells);
    }
    return map;
}

/* UINT32_MAX where the transform cannot tell. */
static uint32_t least_square(const bmpway_field *field, bmpway_region cells) {
    distance_map map = transform_for(field, cells.count);
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < cells.count; i++) {
        if (!map.squares || !plane_contains(&field->grid->free, cells.cells[i])) {
            return UINT32_MAX;
        }
        least = MIN(least, squared_distance_at(&map, cells.cells[i]));
    }
    return least;
}

double least_clearance(const bmpway_field *field, bmpway_region cells) {
    uint32_t least = least_square(field, cells);
    if (least < UINT32_MAX) {
        return sqrt(least);
    }
    cell_set barriers = barriers_of(field);
    nearest_search search = {.squared_distance = ANY_DISTANCE};
    nearest_look_along(&search, &barriers, cells);
    return search.found ? sqrt((double)search.squared_distance) : INFINITY;
}

/* A cell with room to spare vouches for those that follow, each of which is less than 1.5 cells farther on. */
bool line_has_clearance(const bmpway_field *field, bmpway_point from, bmpway_point to, double clearance) {
    int32_t steps = line_steps(from, to);
    for (int32_t step = 0; step <= steps && clearance < INFINITY;) {
        bmpway_point cell = line_cell(from, to, step);
        double spare = least_clearance(field, (bmpway_region){&cell, 1}) - clearance;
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
