/* A query that has no quick answer searches the graph of corners, or spreads a wave that heads for the target: under
 * rules that the graph does not suit, and for as long as a wave is the quicker. */
#include "route/finder/finder.h"

#include "base/fail.h"
#include "grid/rules.h"
#include "wave/build.h"

/* What one visit of each wave earns for preparing the graph: about half of its own effort. */
enum { BFS_CREDIT = 6, RELAX_CREDIT = 50 };

/* A map is dense if it has a corner in so many open cells, and a way is long if its ends are so far apart. */
enum { DENSE_CELLS = 4, LONG_WAY = 64 };

static void forget(knowledge *known) {
    search_release(&known->search);
    sweep_release(&known->quick.sweep);
    prepared_graph_release(&known->prepared);
    pieces_release(&known->components.pieces);
    *known = (knowledge){0};
}

bmpway_status finder_update(bmpway_finder *finder, bmpway_error *error) {
    const bmpway_grid *grid = finder->grid;
    knowledge *known = &finder->known;
    if (known->open && known->revision == grid->revision) {
        return BMPWAY_OK;
    }
    forget(known);
    TRY(check_rules(grid, &finder->rules, error));
    known->revision = grid->revision;
    known->has_graph = graph_suits(grid, &finder->rules);
    known->open = known->has_graph ? floor_find(&finder->floor, grid, &finder->rules) : &grid->free;
    known->prepared.graph.map = corner_map_of(known->open, finder->rules.moves);
    known->search = search_on(&known->prepared);
    known->components = (component_map){.open = known->open, .cuts_corners = finder->rules.cut_corners};
    return known->open ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status bmpway_finder_create(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_finder **finder,
                                   bmpway_error *error) {
    *finder = NULL;
    bmpway_finder *made = calloc(1, sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    made->grid = grid;
    made->rules = resolve_rules(rules);
    bmpway_status status = finder_update(made, error);
    if (status != BMPWAY_OK) {
        bmpway_finder_destroy(made);
        return status;
    }
    if (!made->known.has_graph) {
        components_find(&made->known.components);
    }
    *finder = made;
    return BMPWAY_OK;
}

void bmpway_finder_destroy(bmpway_finder *finder) {
    if (finder) {
        forget(&finder->known);
        floor_release(&finder->floor);
        bmpway_field_destroy(finder->field);
        free(finder);
    }
}

static void note_effort(knowledge *known, uint64_t effort) {
    known->work.queries++;
    known->work.effort += effort;
    quick_note_slower(&known->quick, effort);
}

static bmpway_status find_by_graph(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                   bmpway_route **route, bmpway_error *error) {
    corner_search *search = &finder->known.search;
    if (!search_between(search, from, to, finder->rules.max_distance)) {
        return FAIL_NO_MEMORY(error);
    }
    *length = search->length;
    note_effort(&finder->known, search_take_effort(search));
    if (*length == INFINITY || !route) {
        return BMPWAY_OK;
    }
    bmpway_route *made = route_create();
    bool is_traced = made && search_trace(search, made);
    return route_deliver(made, is_traced ? BMPWAY_OK : FAIL_NO_MEMORY(error), route);
}

static bmpway_status find_by_wave(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                  bmpway_route **route, bmpway_error *error) {
    if (!finder->field) {
        TRY(bmpway_field_create(finder->grid, &finder->field, error));
    }
    bmpway_field *field = finder->field;
    TRY(field_build_aimed(field, &finder->rules, from, to, error));
    note_effort(&finder->known, (uint64_t)field->visits * (counts_steps(&field->store) ? BFS_CREDIT : RELAX_CREDIT));
    *length = bmpway_field_distance(field, to);
    return route && *length < INFINITY ? bmpway_route_trace(field, to, route, error) : BMPWAY_OK;
}

/* On a dense map, a wave goes a long way several times as quickly as A* on a graph that has no landmarks yet. */
static bool is_graph_slow(const prepared_graph *prepared) {
    const corner_map *map = &prepared->graph.map;
    return !prepared->landmarks.distances && !prepared->table.distances && !is_any_angle(map) &&
           map->open_count < DENSE_CELLS * (int64_t)map->count;
}

/* With 4 or 8 moves, the graph is searched only once it is complete. */
static bool prefers_wave(const knowledge *known, bmpway_point from, bmpway_point to) {
    const corner_graph *graph = &known->prepared.graph;
    if (!known->has_graph) {
        return true;
    }
    if (!graph->is_complete) {
        return !is_any_angle(&graph->map);
    }
    return is_graph_slow(&known->prepared) && direct_length(&graph->map, from, to) >= LONG_WAY;
}

bool finder_is_settled(const bmpway_finder *finder) {
    return finder->known.prepared.graph.is_complete && !is_graph_slow(&finder->known.prepared);
}

bmpway_status finder_learn(bmpway_finder *finder, workload foreseen, bmpway_error *error) {
    workload work = {finder->known.work.queries + foreseen.queries, finder->known.work.effort + foreseen.effort};
    if (finder->known.has_graph && !learn(&finder->known.prepared, work)) {
        forget(&finder->known);
        return FAIL_NO_MEMORY(error);
    }
    return BMPWAY_OK;
}

void finder_note_no_route(bmpway_finder *finder) {
    if (!finder->known.prepared.table.distances) {
        components_find(&finder->known.components);
    }
}

bool finder_answer_quickly(bmpway_finder *finder, quick_search *quick, bmpway_point from, bmpway_point to,
                           double *length) {
    knowledge *known = &finder->known;
    *length = INFINITY;
    if (!known->has_graph) {
        return !components_connect(&known->components, from, to);
    }
    if (!may_be_connected(&known->components, from, to)) {
        return true;
    }
    bool is_answered = quick_between(quick, &known->prepared, from, to, finder->rules.max_distance);
    *length = is_answered ? quick->length : INFINITY;
    return is_answered;
}

bmpway_status finder_answer(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                            bmpway_route **route, bmpway_error *error) {
    TRY((prefers_wave(&finder->known, from, to) ? find_by_wave : find_by_graph)(finder, from, to, length, route,
                                                                                error));
    if (*length == INFINITY) {
        finder_note_no_route(finder);
    }
    return BMPWAY_OK;
}

static bmpway_status trace_quick(const knowledge *known, bmpway_route **route, bmpway_error *error) {
    bmpway_route *made = route_create();
    bool is_traced = made && quick_trace(&known->quick, &known->prepared.graph.map, made);
    return route_deliver(made, is_traced ? BMPWAY_OK : FAIL_NO_MEMORY(error), route);
}

bmpway_status bmpway_finder_find(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                 bmpway_route **route, bmpway_error *error) {
    double unwanted = 0;
    length = length ? length : &unwanted;
    *length = INFINITY;
    if (route) {
        *route = NULL;
    }
    TRY(grid_check_free(finder->grid, from, error));
    TRY(grid_check_free(finder->grid, to, error));
    TRY(finder_update(finder, error));
    if (!finder_answer_quickly(finder, &finder->known.quick, from, to, length)) {
        TRY(finder_learn(finder, (workload){0}, error));
        TRY(finder_answer(finder, from, to, length, route, error));
    } else if (route && *length < INFINITY) {
        TRY(trace_quick(&finder->known, route, error));
    }
    if (*length == INFINITY) {
        return FAIL(error, BMPWAY_NO_ROUTE, "there is no route from %d,%d to %d,%d", from.x, from.y, to.x, to.y);
    }
    return BMPWAY_OK;
}
