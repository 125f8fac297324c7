/* A finder searches the graph of corners, or spreads a wave that heads for the target: under rules that the graph does
 * not suit, and for as long as a wave is the quicker. */
#include "base/fail.h"
#include "base/pieces.h"
#include "grid/floor.h"
#include "grid/rules.h"
#include "route/finder/learn.h"
#include "wave/build.h"

/* What one visit of each wave earns for preparing the graph: about half of its own effort. */
enum { FLOOD_CREDIT = 6, RELAX_CREDIT = 50 };

/* The cells that a survey of the corners reads for each unit of effort. */
enum { SURVEY_CELLS = 4 };

/* A map is dense if it has a corner in so many cells, and a way is long if its ends are so far apart. */
enum { DENSE_CELLS = 4, LONG_WAY = 64 };

/* What holds for one revision of the grid. */
typedef struct {
    const plane *open; /* the cells where a route can be; NULL until the finder is up to date */
    uint64_t revision;
    bool has_graph;
    corner_search search;
    learner learning;
    uint64_t wave_effort;
    piece_list components; /* of `open`; empty until they are needed */
} knowledge;

struct bmpway_finder {
    const bmpway_grid *grid;
    bmpway_rules rules;
    bool has_seen_edit;
    open_floor floor;
    bmpway_field *field; /* NULL until a wave is needed */
    knowledge known;
};

static void forget(knowledge *known) {
    search_release(&known->search);
    contraction_release(&known->learning.contraction);
    pieces_release(&known->components);
    *known = (knowledge){0};
}

static bmpway_status start_afresh(bmpway_finder *finder, bmpway_error *error) {
    const bmpway_grid *grid = finder->grid;
    knowledge *known = &finder->known;
    forget(known);
    TRY(check_rules(grid, &finder->rules, error));
    known->revision = grid->revision;
    known->has_graph = graph_suits(grid, &finder->rules);
    known->open = known->has_graph ? floor_find(&finder->floor, grid, &finder->rules) : &grid->free;
    known->search.graph.map = corner_map_of(known->open, finder->rules.moves);
    return known->open ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

/* Without the memory for them, a query that has no route is only slower. */
static void find_components(bmpway_finder *finder) {
    piece_list *components = &finder->known.components;
    if (!components->count &&
        !(finder->rules.cut_corners ? pieces_find : pieces_find_by_sides)(finder->known.open, components)) {
        pieces_release(components);
    }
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
    bmpway_status status = start_afresh(made, error);
    if (status != BMPWAY_OK) {
        bmpway_finder_destroy(made);
        return status;
    }
    if (!made->known.has_graph) {
        find_components(made);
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

static bmpway_status find_by_graph(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                   bmpway_route **route, bmpway_error *error) {
    corner_search *search = &finder->known.search;
    if (!search_between(search, from, to, finder->rules.max_distance)) {
        return FAIL_NO_MEMORY(error);
    }
    *length = search->length;
    if (*length == INFINITY || !route) {
        return *length == INFINITY ? BMPWAY_NO_ROUTE : BMPWAY_OK;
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
    finder->known.wave_effort += (uint64_t)field->visits * (finder->rules.moves == 4 ? FLOOD_CREDIT : RELAX_CREDIT);
    *length = bmpway_field_distance(field, to);
    if (*length == INFINITY) {
        return BMPWAY_NO_ROUTE;
    }
    return route ? bmpway_route_trace(field, to, route, error) : BMPWAY_OK;
}

/* A grid that has changed may soon change again, so its corners wait until waves have cost as much as finding them. On
 * a dense map, a wave goes a long way several times as quickly as A* on a graph that has no landmarks yet. */
static bool prefers_wave(const bmpway_finder *finder, bmpway_point from, bmpway_point to) {
    const knowledge *known = &finder->known;
    const corner_search *search = &known->search;
    if (!known->has_graph) {
        return true;
    }
    if (!search->graph.corners) {
        uint64_t cells = (uint64_t)known->open->width * (uint64_t)known->open->height;
        return finder->has_seen_edit && known->wave_effort < cells / SURVEY_CELLS;
    }
    return !search->landmarks.distances && !search->table.distances && !is_any_angle(&search->graph.map) &&
           cells_per_corner(&search->graph) < DENSE_CELLS && direct_length(&search->graph.map, from, to) >= LONG_WAY;
}

static bmpway_status find_between(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                  bmpway_route **route, bmpway_error *error) {
    knowledge *known = &finder->known;
    if (!plane_get(known->open, from) || !plane_get(known->open, to) ||
        (known->components.count && piece_at(&known->components, from) != piece_at(&known->components, to))) {
        return BMPWAY_NO_ROUTE;
    }
    if (!learn(&known->learning, &known->search, known->search.effort + known->wave_effort)) {
        forget(known);
        return FAIL_NO_MEMORY(error);
    }
    bmpway_status status =
        (prefers_wave(finder, from, to) ? find_by_wave : find_by_graph)(finder, from, to, length, route, error);
    if (status == BMPWAY_NO_ROUTE && !known->search.table.distances) {
        find_components(finder);
    }
    return status;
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
    if (!finder->known.open || finder->known.revision != finder->grid->revision) {
        finder->has_seen_edit = true;
        TRY(start_afresh(finder, error));
    }
    bmpway_status status = find_between(finder, from, to, length, route, error);
    if (status == BMPWAY_NO_ROUTE) {
        return FAIL(error, BMPWAY_NO_ROUTE, "there is no route from %d,%d to %d,%d", from.x, from.y, to.x, to.y);
    }
    return status;
}
