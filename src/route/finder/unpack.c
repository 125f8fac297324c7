/* From the corners that a search has found to a route, by unpacking each shortcut into the links that it stands for. */
#include "route/finder/legs.h"
#include "route/finder/search.h"

/* A link is kept by whichever of its corners was contracted first. Corners that have no links are joined by a leg. */
static uint32_t corner_between(const corner_graph *graph, uint32_t from, uint32_t to) {
    const corner_link *link = link_between(graph, from, to);
    link = link ? link : link_between(graph, to, from);
    return link ? link->via : NO_CORNER;
}

/* Extends the route from corner `*at` through all that lie ahead. */
static bool pass_ahead(corner_search *search, uint32_t *at, bmpway_route *route) {
    const corner_graph *graph = search->graph;
    bool is_sound = true;
    while (is_sound && search->ahead.count) {
        uint32_t next = search->ahead.items[search->ahead.count - 1];
        uint32_t via = *at == NO_CORNER ? NO_CORNER : corner_between(graph, *at, next);
        if (via != NO_CORNER) {
            is_sound = LIST_PUSH(&search->ahead, via);
        } else {
            is_sound = leg_append(&graph->map, route, graph->corners[next].at);
            *at = next;
            search->ahead.count--;
        }
    }
    return is_sound;
}

static bool pass_corners(corner_search *search, bmpway_route *route) {
    search->ahead.count = 0;
    for (uint32_t back = search->start.last; back != NO_CORNER; back = search->start.labels.items[back].parent) {
        if (!LIST_PUSH(&search->ahead, back)) {
            return false;
        }
    }
    uint32_t at = NO_CORNER;
    bool is_sound = pass_ahead(search, &at, route);
    while (is_sound && at != search->target.last) {
        uint32_t next = core_table_step(search->table, search->graph, at, search->target.last);
        is_sound = LIST_PUSH(&search->ahead, next) && pass_ahead(search, &at, route);
    }
    while (is_sound && at != NO_CORNER && search->target.labels.items[at].parent != NO_CORNER) {
        is_sound = LIST_PUSH(&search->ahead, search->target.labels.items[at].parent) && pass_ahead(search, &at, route);
    }
    return is_sound;
}

bool search_trace(corner_search *search, bmpway_route *route) {
    const corner_map *map = &search->graph->map;
    return legs_start(map, route, search->start.cell, search->length) && pass_corners(search, route) &&
           leg_append(map, route, place_of_cell(map, search->target.cell)) && legs_finish(map, route);
}
