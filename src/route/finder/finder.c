/* A finder searches the network of corners, or under rules that the network does not know, spreads a wave.
 *
 * It cannot tell how many queries will come. So it improves the network only with as much effort as its searches
 * have taken so far: a few queries pay for next to no preparation, and many get all of it. */
#include "base/fail.h"
#include "grid/lattice.h"
#include "route/finder/contract.h"
#include "route/finder/search.h"

#include <math.h>

/* About the effort, for each corner, of linking it and of measuring it from the landmarks. */
enum { LINK_EFFORT = 50, LANDMARK_EFFORT = 50 };

struct bmpway_finder {
    const bmpway_grid *grid;
    bmpway_rules rules;
    bmpway_field *field; /* NULL if the network serves */

    clearance body;
    network net;
    corner_search search;
    contraction progress;
    uint64_t invested; /* the part of the network's effort that went into improving it */
};

static bool prepare(bmpway_finder *finder) {
    const bmpway_grid *grid = finder->grid;
    if (grid_has_walls(grid) || grid_has_costs(grid) || finder->rules.width > 1) {
        return bmpway_field_create(grid, &finder->field, NULL) == BMPWAY_OK;
    }
    bool has_body = finder->rules.radius >= 1;
    return (!has_body || clearance_find(&finder->body, &grid->free, finder->rules.radius)) &&
           network_start(&finder->net, has_body ? &finder->body.open : &grid->free, finder->rules.moves == 8);
}

bmpway_status bmpway_finder_create(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_finder **finder,
                                   bmpway_error *error) {
    *finder = NULL;
    TRY(check_rules(grid, rules, error));
    bmpway_finder *made = calloc(1, sizeof *made);
    if (made) {
        made->grid = grid;
        made->rules = *rules;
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
        clearance_release(&finder->body);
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
    if (!plane_get(net->map.open, from) || !plane_get(net->map.open, to)) {
        return BMPWAY_NO_ROUTE;
    }
    if (!improve(finder) || !search_between(&finder->search, net, from, to, finder->rules.max_distance)) {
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
    bmpway_region target = {&to, 1};
    bmpway_search search = {
        .rules = finder->rules, .bases = &from, .base_count = 1, .targets = &target, .target_count = 1};
    TRY(bmpway_field_build(finder->field, &search, error));
    *length = bmpway_field_distance(finder->field, to);
    if (*length == INFINITY) {
        return BMPWAY_NO_ROUTE;
    }
    return route ? bmpway_route_trace(finder->field, to, route, error) : BMPWAY_OK;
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
    bmpway_status status = (finder->field ? find_by_wave : find_by_network)(finder, from, to, length, route, error);
    if (status == BMPWAY_NO_ROUTE) {
        return FAIL(error, BMPWAY_NO_ROUTE, "there is no route from %d,%d to %d,%d", from.x, from.y, to.x, to.y);
    }
    return status;
}
