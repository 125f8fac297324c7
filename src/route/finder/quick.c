#include "route/finder/quick.h"

#include "route/finder/legs.h"

/* A wave takes about this effort, and one unit for each cell of the box round its ends. */
enum { WAVE_EFFORT = 8000 };

/* Sweeps may lose one part in so many of the effort of slower searches. */
enum { LOSS_PARTS = 8 };

/* The credit and the running mean forget the past over about so many queries. */
enum { MEMORY = 32 };

/* A sweep gives up once it has taken as long as a slower search might. One that succeeds is taken to save half that. */
static bool try_sweep(quick_search *search, const prepared_graph *prepared) {
    const corner_map *map = &prepared->graph.map;
    if (search->credit < 0 || is_any_angle(map) || prepared->table.distances) {
        return false;
    }
    uint64_t budget = WAVE_EFFORT + (uint64_t)box_area(box_union(cell_box(search->from), cell_box(search->to)));
    budget = prepared->graph.is_complete ? MIN(budget, 2 * search->usual_effort) : budget;
    bool is_found = sweep_between(&search->sweep, map, search->from, search->to, budget);
    search->credit += (int64_t)(is_found ? budget / 2 : 0) - (int64_t)search->sweep.effort - search->credit / MEMORY;
    return is_found;
}

bool quick_between(quick_search *search, const prepared_graph *prepared, bmpway_point from, bmpway_point to,
                   double longest) {
    const corner_map *map = &prepared->graph.map;
    double length = direct_length(map, place_of_cell(map, from), place_of_cell(map, to));
    search->from = from;
    search->to = to;
    search->is_swept = length <= longest && !leg_is_open(map, from, to);
    if (search->is_swept && !try_sweep(search, prepared)) {
        return false;
    }
    length += search->is_swept ? sweep_excess(&search->sweep) : 0;
    search->length = length <= longest ? length : INFINITY;
    return true;
}

bool quick_trace(const quick_search *search, const corner_map *map, bmpway_route *route) {
    if (!legs_start(map, route, search->from, search->length)) {
        return false;
    }
    return search->is_swept
               ? sweep_trace(&search->sweep, route)
               : (is_same_cell(search->from, search->to) || leg_append(map, route, place_of_cell(map, search->to))) &&
                     legs_finish(map, route);
}

void quick_note_slower(quick_search *search, uint64_t effort) {
    search->credit += (int64_t)(effort / LOSS_PARTS);
    search->usual_effort = (search->usual_effort * (MEMORY - 1) + effort) / MEMORY;
}
