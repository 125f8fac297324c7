/* When a route is drawn as a curve, and where that ends. */
#include "draw/maze_line.h"

#include "draw/shown.h"

/* Cells: the narrowest passage in which a curve has room, and the most of all routes together that are bent. */
enum { LEAST_CURVED_PASSAGE = 4, MOST_CURVED_CELLS = 1 << 17 };

/* A curve seeks a little more than half a passage from each wall, so it keeps to the middle of a wider one too. */
#define CURVE_CLEARANCE 0.56

bool suits_curves(const bmpway_answer *answer) {
    if (answer->panel_count != 1 || answer->map->passage_width < LEAST_CURVED_PASSAGE ||
        bmpway_grid_has_costs(answer->map->grid)) {
        return false;
    }
    bmpway_rules rules = bmpway_field_rules(answer->panels[0].field);
    bool is_plain = rules.moves != BMPWAY_MOVES_ANY && !rules.cut_corners && rules.radius == 0 && rules.clearance == 0;
    size_t cells = 0;
    for (size_t i = 0; i < answer->target_count; i++) {
        const bmpway_result *result = &answer->panels[0].results[i];
        is_plain &= result->width <= 1 && !result->waypoints;
        cells += result->path ? bmpway_route_count(result->path) : 0;
    }
    return is_plain && cells > 0 && cells <= MOST_CURVED_CELLS;
}

/* Whether `cell` is where a route leaves the map's own start, or first comes to its own goal. */
static bool is_end_in(const bmpway_answer *answer, const cell_list *region, bmpway_point cell) {
    bool is_in = false;
    double least = INFINITY;
    for (size_t i = 0; i < region->count; i++) {
        is_in |= is_same_cell(region->items[i], cell);
        least = fmin(least, bmpway_field_distance(answer->panels[0].field, region->items[i]));
    }
    double distance = bmpway_field_distance(answer->panels[0].field, cell);
    return is_in && distance == least && (distance > 0 || answer->bases.count > 1);
}

bmpway_point shown_end(const scene *picture, bmpway_point end) {
    const bmpway_answer *answer = picture->answer;
    const cell_list *regions[] = {&answer->map->start, &answer->map->goal};
    for (size_t i = 0; i < COUNT_OF(regions) && picture->has_curves && answer->target_count == 1; i++) {
        if (is_end_in(answer, regions[i], end)) {
            bmpway_point middle = box_middle(region_box(cell_list_region(regions[i])));
            return segment_is_clear(answer->map->grid, centre_of(end), centre_of(middle)) ? middle : end;
        }
    }
    return end;
}

bool bend_route(const scene *picture, const bmpway_route *route, polyline *curve) {
    const bmpway_map *map = picture->answer->map;
    bmpway_point ends[] = {shown_end(picture, first_cell(route)), shown_end(picture, last_cell(route))};
    return curve_along(map->grid, route, ends, CURVE_CLEARANCE * map->passage_width, curve);
}
