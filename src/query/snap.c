#include "query/snap.h"

#include "base/fail.h"
#include "base/sight.h"
#include "map/place.h"

enum { THICKEST_WALL = 64 }; /* cells */

/* Where several widths are tried, the ends are the same for all of them. */
static bmpway_rules snapping_rules(const bmpway_request *request) {
    bmpway_rules rules = request->rules;
    if (request->widest || request->compare) {
        rules.width = 1;
        rules.true_width = 0;
    }
    return rules;
}

/* A point on an outer wall is meant to be within it, even where the margin is nearer. */
static bmpway_point inner_side(const bmpway_map *map, bmpway_point point) {
    if (!map->outside.words || !plane_contains(&map->outside, point) || bmpway_grid_is_free(map->grid, point)) {
        return point;
    }
    box near = box_grown(cell_box(point), (int32_t)fmax(fmin(map->passage_width, THICKEST_WALL), THICKEST_WALL / 4.0));
    bmpway_point best = point;
    double least = INFINITY;
    for (int32_t y = near.top; y < near.bottom; y++) {
        for (bmpway_point cell = {near.left, y}; cell.x < near.right; cell.x++) {
            double distance = vertex_distance(centre_of(cell), centre_of(point));
            if (distance < least && bmpway_grid_is_free(map->grid, cell) &&
                plane_in_sight(&map->outside, true, point, cell)) {
                least = distance;
                best = cell;
            }
        }
    }
    return best;
}

static bool list_points(const bmpway_map *map, const bmpway_places *places, cell_list *points) {
    for (size_t i = 0; i < places->count; i++) {
        bmpway_point cell;
        const bmpway_place *place = &places->items[i];
        if (is_point(place) && cell_of_point(map, place, "point", &cell, NULL) == BMPWAY_OK &&
            !LIST_PUSH(points, inner_side(map, cell))) {
            return false;
        }
    }
    return true;
}

bmpway_status snap_points(const query *work, snapped_points *points, bmpway_error *error) {
    cell_list *cells = &points->cells;
    if (!list_points(work->map, &work->request->from, cells) || !list_points(work->map, &work->request->to, cells)) {
        return FAIL_NO_MEMORY(error);
    }
    bmpway_rules rules = snapping_rules(work->request);
    bmpway_status status = bmpway_grid_snap(work->terrain, &rules, cells->items, cells->count, cells->items, error);
    if (status == BMPWAY_BLOCKED) { /* no cell is free, and the first point's own refusal says more */
        cells->count = 0;
        return BMPWAY_OK;
    }
    return status;
}

bmpway_point next_snapped(query *work, snapped_points *points, bmpway_point cell, const char *role) {
    if (points->taken == points->cells.count) {
        return cell;
    }
    bmpway_point moved = points->cells.items[points->taken++];
    if (!is_same_cell(moved, cell) && work->snapped_count++ < MOST_NOTED) {
        bool was_free = bmpway_grid_is_free(work->terrain, cell);
        notes_add(&work->answer->notes,
                  was_free ? "moved the %s %s to %s, where the body fits" : "moved the %s %s to the free cell %s", role,
                  name_cell(work->map, cell).text, name_cell(work->map, moved).text);
    }
    return moved;
}
