/* The graph's storage, and the links that sight gives. */
#include "route/finder/graph.h"

#include "grid/floor.h"

#include <string.h>

/* The effort of looking round a corner, of each line that is scanned, and of each corner that is seen. */
enum { LOOK_EFFORT = 30, LINE_EFFORT = 3, SEEN_EFFORT = 4 };

/* Among scattered barriers a corner has hundreds of tangents. This keeps the links to 100 MB and 48 bytes a cell. */
enum { SPARE_LINKS = 1 << 22, LINKS_PER_CELL = 2 };

bool graph_suits(const bmpway_grid *grid, const bmpway_rules *rules) {
    return !grid_has_walls(grid) && !grid_has_costs(grid) && rules->clearance == 0 && !rules->cut_corners &&
           !carries_square(rules);
}

bool graph_survey(corner_graph *graph) {
    const plane *open = graph->map.open;
    if (graph->corners) {
        return true;
    }
    if (!corners_find(&graph->map) || !(is_any_angle(&graph->map) || spines_find(&graph->spines, &graph->map)) ||
        !LIST_RESERVE(&graph->links, 1)) {
        return false;
    }
    int64_t link_limit = SPARE_LINKS + LINKS_PER_CELL * (int64_t)open->width * open->height;
    graph->link_limit = (size_t)MIN(link_limit, INT32_MAX);
    graph->corners = block_reserve(&graph->corner_memory, graph->map.count, sizeof *graph->corners);
    return graph->corners;
}

void lookout_release(lookout *scratch) {
    free(scratch->view.items);
    free(scratch->beams.items);
}

void graph_release(corner_graph *graph) {
    corners_release(&graph->map);
    spines_release(&graph->spines);
    free(graph->links.items);
    free(graph->core.items);
    lookout_release(&graph->scratch);
    block_release(&graph->corner_memory);
}

bool graph_make_room(corner_graph *graph, corner *at, uint32_t more) {
    if (at->count + more > at->capacity) {
        graph_tidy(graph, at);
    }
    if (at->count + more <= at->capacity) {
        return true;
    }
    uint32_t capacity = at->count + more + at->count / 2;
    if (capacity > UINT32_MAX - graph->links.count || !LIST_RESERVE(&graph->links, graph->links.count + capacity)) {
        return false;
    }
    memcpy(graph->links.items + graph->links.count, links_of(graph, at), at->count * sizeof(corner_link));
    at->first = (uint32_t)graph->links.count;
    at->capacity = capacity;
    graph->links.count += capacity;
    return true;
}

static corner_view *emptied(corner_view *view) {
    *view = (corner_view){.items = view->items, .capacity = view->capacity};
    return view;
}

static void make_legs(corner_graph *graph, place eye, const corner_view *view, corner_link *restrict legs) {
    corner_map map = graph->map;
    for (size_t i = 0; i < view->count; i++) {
        place seen = view->items[i];
        heading ahead = heading_between(eye, seen);
        uint32_t to = corner_number(&map, seen);
        legs[i] = (corner_link){direct_length(&map, eye, seen), to, NO_CORNER, ahead, ahead};
        if (!graph->is_complete) {
            graph->corners[to].at = seen;
        }
    }
}

static bool list_legs(corner_graph *graph, place eye, const corner_view *view, link_list *legs) {
    if (!LIST_RESERVE(legs, view->count)) {
        return false;
    }
    make_legs(graph, eye, view, legs->items);
    legs->count = view->count;
    return true;
}

bool graph_legs_from(corner_graph *graph, bmpway_point cell, horizon limit, lookout *scratch, link_list *legs) {
    const corner_map *map = &graph->map;
    corner_view *view = emptied(&scratch->view);
    place eye = place_of_cell(map, cell);
    bool has_looked = is_any_angle(map) ? tangents_seen(map, eye, limit, &scratch->beams, view)
                                        : subgoals_seen(map, &graph->spines, eye, limit, view);
    return has_looked && list_legs(graph, eye, view, legs);
}

bool graph_legs_onward(corner_graph *graph, uint32_t number, heading_range exits, horizon limit, lookout *scratch,
                       link_list *legs) {
    place eye = graph->corners[number].at;
    corner_view *view = emptied(&scratch->view);
    return tangents_facing(&graph->map, eye, exits, limit, &scratch->beams, view) && list_legs(graph, eye, view, legs);
}

uint64_t look_effort(const corner_view *view) {
    return LOOK_EFFORT + LINE_EFFORT * view->effort + SEEN_EFFORT * view->count;
}

static bool link_corner(corner_graph *graph, uint32_t number) {
    const corner_map *map = &graph->map;
    corner *eye = &graph->corners[number];
    corner_view *view = emptied(&graph->scratch.view);
    bool has_looked = is_any_angle(map)
                          ? tangents_facing(map, eye->at, EVERY_HEADING, NO_HORIZON, &graph->scratch.beams, view)
                          : subgoals_facing(map, &graph->spines, eye->at, view);
    if (!has_looked || !graph_make_room(graph, eye, (uint32_t)view->count)) {
        return false;
    }
    make_legs(graph, eye->at, view, links_of(graph, eye));
    eye->count = (uint32_t)view->count;
    eye->barriers = barriers_round(map, eye->at);
    graph->linked_count++;
    graph->leg_count += view->count;
    graph->effort += look_effort(view);
    return true;
}

static bool complete(corner_graph *graph) {
    if (!LIST_RESERVE(&graph->core, graph->map.count)) {
        return false;
    }
    for (uint32_t number = 0; number < graph->map.count; number++) {
        graph->core.items[number] = number;
    }
    graph->core.count = graph->core_size = graph->map.count;
    graph->is_complete = true;
    return true;
}

bool graph_link_until(corner_graph *graph, uint64_t limit) {
    const plane *corners = &graph->map.corners;
    bmpway_point *next = &graph->next_to_link;
    while (!graph->is_complete && !graph->is_too_large && graph->effort < limit) {
        if (next->y == corners->height) {
            return complete(graph);
        }
        next->x = row_find(plane_row(corners, next->y), next->x, corners->width, true);
        if (next->x == corners->width) {
            *next = (bmpway_point){0, next->y + 1};
            continue;
        }
        place at = {next->x << graph->map.shift, next->y << graph->map.shift};
        uint32_t number = corner_number(&graph->map, at);
        graph->corners[number].at = at;
        if (!link_corner(graph, number)) {
            return false;
        }
        graph->is_too_large = graph->links.count > graph->link_limit;
        next->x++;
    }
    return true;
}

void graph_tidy(corner_graph *graph, corner *at) {
    if (!at->has_stale_links) {
        return;
    }
    corner_link *kept = links_of(graph, at);
    for (const corner_link *link = kept, *end = links_end(graph, at); link < end; link++) {
        *kept = *link;
        kept += !graph->corners[link->to].is_contracted;
    }
    graph->effort += at->count;
    at->count = (uint32_t)(kept - links_of(graph, at));
    at->has_stale_links = false;
}

void graph_tidy_core(corner_graph *graph) {
    for (size_t i = 0; i < graph->core.count; i++) {
        graph_tidy(graph, &graph->corners[graph->core.items[i]]);
    }
}
