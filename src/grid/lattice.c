#include "grid/lattice.h"

#include "base/fail.h"
#include "grid/clearance.h"
#include "grid/pinch_links.h"

#include <stdlib.h>

/* An update may redo this many cells and a share of the map. Beyond that it is no quicker than starting afresh. */
enum { UPDATE_CELLS = 1 << 14, UPDATE_SHARE = 4 };

/* Room is made for this many edited areas beforehand. */
enum { USUAL_AREAS = 32 };

/* The node of a pinch takes about as much time as so many ordinary cells. */
enum { CELLS_PER_NODE = 64, MOST_WEDGED_NODES = 1 << 24 };

static uint64_t revision_of(const exclusions *excluded) {
    return excluded ? excluded->revision : 0;
}

static edge_source source_for(const lattice *graph, const lattice_request *request, const plane *fits) {
    edge_source source = {.fits = *fits,
                          .west_walls = request->grid->west_walls,
                          .north_walls = request->grid->north_walls,
                          .excludes_corners = request->rules->moves == BMPWAY_MOVES_ANY,
                          .cuts_corners = request->rules->cut_corners};
    if (carries_square(request->rules)) {
        source.blocks = graph->room.blocks;
    }
    if (request->excluded && request->excluded->count) {
        source.excluded = request->excluded->cells;
    }
    return source;
}

/* True if it opened a diagonal. */
static bool open_edges(lattice *graph, const edge_source *source, int32_t moves, box area) {
    open_straight_edges(graph->edges[0], &graph->tiles, source, area);
    return moves != 4 && open_diagonal_edges(graph->edges[1], &graph->tiles, source, area);
}

static bool has_diagonals(const lattice *graph) {
    for (uint32_t tile = 0; tile < graph->tiles.count; tile++) {
        if (graph->edges[1][tile].toward[0] | graph->edges[1][tile].toward[1]) {
            return true;
        }
    }
    return false;
}

/* The unused tiles are never written, so they stay as the allocation left them: closed. */
static bool make_edges(lattice *graph, int kind) {
    graph->edges[kind] = block_reserve(&graph->edge_memory[kind], lattice_tile_count(graph), sizeof(tile_edges));
    return graph->edges[kind];
}

static bool may_join(const lattice_request *request) {
    return request->bases.count == 1 && request->excluded && !request->excluded->count &&
           !grid_has_costs(request->grid) && request->rules->clearance == 0;
}

/* Slanted pinches can cover a map many times over. Then only the squares that the bases lead to are kept. Of those, at
 * most four groups cover any cell, wedged ones aside: a group that leaves a cell has one of its sides to itself. */
static bmpway_status find_room(lattice *graph, const plane *open, const lattice_request *request, bmpway_error *error) {
    squares *room = &graph->room;
    int64_t cells = box_area(plane_box(open));
    if (!squares_find(room, open, request->rules->width) ||
        (pinches_exceed(room, cells / CELLS_PER_NODE) && !squares_keep_near(room, request->bases, may_join(request)))) {
        return FAIL_NO_MEMORY(error);
    }
    if (room->is_partial && pinches_exceed(room, 3 * cells + MOST_WEDGED_NODES)) {
        return FAIL_ABOUT(error, BMPWAY_LIMIT, BMPWAY_SETTING_WIDTH,
                          "at width %d the walker is wedged in a slanted passage in too many ways to search; use a "
                          "smaller width, or routes at any angle",
                          request->rules->width);
    }
    return pinches_find(&graph->pinches, room, error);
}

static bmpway_status prepare_afresh(lattice *graph, const lattice_request *request, bmpway_error *error) {
    const bmpway_grid *grid = request->grid;
    const bmpway_rules *rules = request->rules;
    graph->fits = NULL;
    graph->tiles = tiling_for(grid->free.width, grid->free.height);
    graph->pinches.tier_count = 0;
    graph->room.is_joined = false;
    graph->moves = BMPWAY_SOUTH_EAST;

    TRY(rules->clearance > 0 ? clearance_costs(&graph->clearance, grid, rules, error) : BMPWAY_OK);
    const plane *fits = floor_find(&graph->floor, grid, rules);
    if (fits && rules->moves == BMPWAY_MOVES_ANY && rules->clearance == 0 && !grid_has_costs(grid)) {
        graph->edges[0] = graph->edges[1] = NULL;
        graph->fits = fits;
        return BMPWAY_OK;
    }
    if (fits && carries_square(rules)) {
        TRY(find_room(graph, fits, request, error));
        fits = &graph->room.covered;
    }
    if (!fits || !LIST_RESERVE(&graph->updated, USUAL_AREAS) || !make_edges(graph, 0) ||
        (rules->moves != 4 && !make_edges(graph, 1))) {
        return FAIL_NO_MEMORY(error);
    }
    edge_source source = source_for(graph, request, fits);
    graph->moves = open_edges(graph, &source, rules->moves, plane_box(fits)) ? BMPWAY_NOWHERE : BMPWAY_SOUTH_EAST;
    if (has_pinches(graph) && !pinches_link(&graph->pinches, &graph->room, graph->edges, graph->moves)) {
        return FAIL_NO_MEMORY(error);
    }
    graph->fits = fits;
    return BMPWAY_OK;
}

/* Whether the lattice was right for the request when it was prepared. */
static bool suits(const lattice *graph, const lattice_request *request) {
    const bmpway_rules *had = &graph->prepared.rules;
    const bmpway_rules *rules = request->rules;
    return graph->fits && had->moves == rules->moves && had->width == rules->width && had->radius == rules->radius &&
           had->true_width == rules->true_width && had->cut_corners == rules->cut_corners &&
           had->clearance == rules->clearance && (request->excluded || !graph->prepared.exclusion_revision) &&
           (!carries_square(rules) || squares_serve(&graph->room, request->bases, may_join(request)));
}

/* Lists the areas that edits have changed. False if they are not worth doing one by one. */
static bool find_updates(lattice *graph, const lattice_request *request) {
    edited_areas *areas = &graph->updated;
    const box map = plane_box(&request->grid->free);
    if (!edits_since(&request->grid->edits, graph->prepared.revision, areas)) {
        return false;
    }
    int32_t margin = floor_margin(&graph->floor);
    for (size_t i = 0; i < areas->count; i++) {
        areas->items[i] = box_overlap(box_grown(areas->items[i], margin), map);
    }
    if (revision_of(request->excluded) != graph->prepared.exclusion_revision &&
        !edits_since(&request->excluded->edits, graph->prepared.exclusion_revision, areas)) {
        return false;
    }
    int64_t cells = 0;
    for (size_t i = 0; i < areas->count; i++) {
        cells += box_area(box_grown(areas->items[i], margin));
    }
    return cells <= UPDATE_CELLS + box_area(map) / UPDATE_SHARE;
}

/* Brings a lattice that suits the request up to date. False if it has to be prepared afresh. A width or a clearance
 * always has to, after any edit. */
static bool update(lattice *graph, const lattice_request *request) {
    const bmpway_rules *rules = request->rules;
    if (graph->prepared.revision == request->grid->revision &&
        graph->prepared.exclusion_revision == revision_of(request->excluded)) {
        return true;
    }
    if (graph->is_borrowed || rules->width > 1 || rules->true_width > 0 || rules->clearance > 0 ||
        !find_updates(graph, request) || !floor_update(&graph->floor, request->grid, &graph->updated)) {
        return false;
    }
    edge_source source = source_for(graph, request, graph->fits);
    bool is_diagonal = false;
    for (size_t i = 0; graph->edges[0] && i < graph->updated.count; i++) {
        is_diagonal |= open_edges(graph, &source, rules->moves, graph->updated.items[i]);
    }
    is_diagonal = is_diagonal || (graph->moves == BMPWAY_NOWHERE && has_diagonals(graph));
    graph->moves = is_diagonal ? BMPWAY_NOWHERE : BMPWAY_SOUTH_EAST;
    return true;
}

bmpway_status lattice_prepare(lattice *graph, const lattice_request *request, bmpway_error *error) {
    graph->updated.count = 0;
    graph->is_fresh = !suits(graph, request) || !update(graph, request);
    if (graph->is_fresh) {
        if (graph->is_borrowed) {
            *graph = (lattice){.is_fresh = true};
        }
        TRY(prepare_afresh(graph, request, error));
    }
    graph->costs = request->rules->clearance > 0 ? graph->clearance : request->grid->costs;
    graph->prepared.rules = *request->rules;
    graph->prepared.revision = request->grid->revision;
    graph->prepared.exclusion_revision = revision_of(request->excluded);
    return BMPWAY_OK;
}

static void *make_plain_edges(const void *from) {
    const lattice *graph = from;
    tile_edges *edges = calloc(graph->tiles.count, 2 * sizeof *edges);
    if (edges) {
        const edge_source source = {.fits = *graph->fits};
        open_straight_edges(edges, &graph->tiles, &source, plane_box(graph->fits));
        open_diagonal_edges(edges + graph->tiles.count, &graph->tiles, &source, plane_box(graph->fits));
    }
    return edges;
}

bool lattice_view_with_edges(const lattice *graph, const made_once *slot, lattice *view) {
    *view = *graph;
    if (!graph->edges[0]) {
        view->edges[0] = once_get(slot, make_plain_edges, graph);
        view->edges[1] = view->edges[0] ? view->edges[0] + graph->tiles.count : NULL;
        view->moves = BMPWAY_NOWHERE;
    }
    return view->edges[0];
}

void lattice_borrow(lattice *graph, const lattice *lender) {
    if (!lender->prepared.exclusion_revision) {
        *graph = *lender;
        graph->is_borrowed = true;
    }
}

void lattice_release(lattice *graph) {
    if (graph->is_borrowed) {
        return;
    }
    floor_release(&graph->floor);
    block_release(&graph->clearance.memory);
    squares_release(&graph->room);
    pinches_release(&graph->pinches);
    block_release(&graph->edge_memory[0]);
    block_release(&graph->edge_memory[1]);
    free(graph->updated.items);
}
