/* A finder searches the network of corners, or under rules that the network does not know, spreads a wave.
 *
 * It cannot tell how many queries will come. So it improves the network only with as much effort as its searches
 * have taken so far: a few queries pay for next to no preparation, and many get all of it. On a map that is thick
 * with corners, a wave is several times as quick over a long way as a bare network, so it takes the long queries until
 * the network has its landmarks. */
#include "base/fail.h"
#include "grid/rules.h"
#include "route/finder/contract.h"
#include "route/finder/search.h"
#include "wave/build.h"

#include <math.h>

/* About the effort, for each corner, of linking it and of measuring it from the landmarks. */
enum { LINK_EFFORT = 50, LANDMARK_EFFORT = 50 };

/* What one visit of each wave earns for improving the network: about a fourth of its own effort. */
enum { FLOOD_CREDIT = 3, RELAX_CREDIT = 25 };

/* A map is thick with corners if it has one in so many cells, and a way is long if its ends are so far apart. */
enum { THICK_CELLS = 4, LONG_SPAN = 64 };

struct bmpway_finder {
    const bmpway_grid *grid;
    bmpway_rules rules;
    bmpway_field *field; /* NULL if the network serves alone */

    bool has_network;
    open_floor floor;
    network net;
    corner_search search;
    contraction progress;
    uint64_t invested; /* the part of the network's effort that went into improving it */
};

static bool prepare_network(bmpway_finder *finder) {
    const plane *cells = floor_find(&finder->floor, finder->grid, &finder->rules);
    return cells && network_start(&finder->net, cells, finder->rules.moves == 8);
}

static bool prepare(bmpway_finder *finder) {
    const bmpway_grid *grid = finder->grid;
    finder->has_network = !grid_has_walls(grid) && !grid_has_costs(grid) && finder->rules.width == 1 &&
                          finder->rules.moves != BMPWAY_MOVES_ANY && !finder->rules.cut_corners &&
                          finder->rules.clearance == 0;
    if (finder->has_network && !prepare_network(finder)) {
        return false;
    }
    bool is_thick = (int64_t)finder->net.map.count * THICK_CELLS > (int64_t)grid->free.width * grid->free.height;
    return (finder->has_network && !is_thick) || bmpway_field_create(grid, &finder->field, NULL) == BMPWAY_OK;
}

bmpway_status bmpway_finder_create(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_finder **finder,
                                   bmpway_error *error) {
    *finder = NULL;
    TRY(check_rules(grid, rules, error));
    bmpway_finder *made = calloc(1, sizeof *made);
    if (made) {
        made->grid = grid;
        made->rules = resolve_rules(rules);
    }
    if (!made || !prepare(made)) {
        bmpway_finder_destroy(made);
        return FAIL_NO_MEMORY(error);
    }
    *finder = made;
    return BMPWAY_OK;
}

void bmpway_finder_destroy(bmpway_finder *finder) {
    if (finder) {
        bmpway_field_destroy(finder->field);
        floor_release(&finder->floor);
        network_release(&finder->net);
        search_release(&finder->search);
        free(finder);
    }
}

static bool improve(bmpway_finder *finder) {
    network *net = &finder->net;
    uint64_t searched = net->effort - finder->invested;
    uint64_t corners = net->map.count;
    uint64_t core = corners - net->contracted_count;
    bool is_sound = true;
    if (!net->is_complete) {
        is_sound = searched < LINK_EFFORT * (corners - net->linked_count) || network_complete(net);
    } else if (!net->landmarks && searched > LANDMARK_EFFORT * (corners + core)) {
        is_sound = landmarks_place(net);
    } else {
        is_sound = contract_until(net, &finder->progress, 2 * searched);
    }
    finder->invested = net->effort - searched;
    return is_sound;
}

static bmpway_status find_by_network(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                     bmpway_route **route, bmpway_error *error) {
    network *net = &finder->net;
    if (!search_between(&finder->search, net, from, to, finder->rules.max_distance)) {
        return FAIL_NO_MEMORY(error);
    }
    *length = finder->search.length;
    if (*length == INFINITY || !route) {
        return *length == INFINITY ? BMPWAY_NO_ROUTE : BMPWAY_OK;
    }
    bmpway_route *made = route_create();
    bool is_traced = made && search_trace(&finder->search, net, made);
    return route_deliver(made, is_traced ? BMPWAY_OK : FAIL_NO_MEMORY(error), route);
}

static bmpway_status find_by_wave(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                  bmpway_route **route, bmpway_error *error) {
    TRY(field_build_aimed(finder->field, &finder->rules, from, to, error));
    *length = bmpway_field_distance(finder->field, to);
    if (*length == INFINITY) {
        return BMPWAY_NO_ROUTE;
    }
    return route ? bmpway_route_trace(finder->field, to, route, error) : BMPWAY_OK;
}

static bmpway_status find_either_way(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                     bmpway_route **route, bmpway_error *error) {
    network *net = &finder->net;
    if (!plane_get(net->map.open, from) || !plane_get(net->map.open, to)) {
        return BMPWAY_NO_ROUTE;
    }
    if (!improve(finder)) {
        return FAIL_NO_MEMORY(error);
    }
    if (net->landmarks) {
        bmpway_field_destroy(finder->field);
        finder->field = NULL;
    }
    if (!finder->field || span_length(&net->map, from, to) < LONG_SPAN) {
        return find_by_network(finder, from, to, length, route, error);
    }
    bmpway_status status = find_by_wave(finder, from, to, length, route, error);
    net->effort +=
        (uint64_t)finder->field->visits * (counts_steps(&finder->field->store) ? FLOOD_CREDIT : RELAX_CREDIT);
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
    bmpway_status status =
        (finder->has_network ? find_either_way : find_by_wave)(finder, from, to, length, route, error);
    if (status == BMPWAY_NO_ROUTE) {
        return FAIL(error, BMPWAY_NO_ROUTE, "there is no route from %d,%d to %d,%d", from.x, from.y, to.x, to.y);
    }
    return status;
}
