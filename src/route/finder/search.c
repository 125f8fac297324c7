/* A* from both ends, in one queue. The search from the target stops at the core, and the one from the start crosses
 * it. No estimate is too great, so once the least in the queue is the length of a known route, that route is shortest.
 */
#include "route/finder/search.h"

#include <math.h>

/* The effort of queueing a corner and visiting it. */
enum { QUEUE_EFFORT = 12 };

/* The first look from each end reaches this many steps farther than the other end is. */
enum { SPARE_REACH = 32 };

/* Among equal estimates, this puts first the corner that has least left to go. */
#define TIE_BREAKER (1 + 0x1p-44)

static bool link_end(search_end *end, network *net, int32_t reach, bool *is_clipped) {
    corner_view *view = &net->view;
    if (!corners_seen(&net->map, end->cell, reach, view) || !LIST_RESERVE(&end->links, view->count)) {
        return false;
    }
    for (size_t i = 0; i < view->count; i++) {
        end->links.items[i] = link_to(net, end->cell, view->items[i]);
    }
    end->links.count = view->count;
    *is_clipped |= view->is_clipped;
    return true;
}

/* Drops an end's links into components that the other end has none to. `shared` is false for all, before and after. */
static void keep_shared(const network *net, search_end *end, const search_end *other, bool *shared) {
    for (size_t i = 0; i < other->links.count; i++) {
        shared[net->corners[other->links.items[i].to].component] = true;
    }
    size_t kept = 0;
    for (size_t i = 0; i < end->links.count; i++) {
        end->links.items[kept] = end->links.items[i];
        kept += shared[net->corners[end->links.items[i].to].component];
    }
    end->links.count = kept;
    for (size_t i = 0; i < other->links.count; i++) {
        shared[net->corners[other->links.items[i].to].component] = false;
    }
}

static bool narrow_down(corner_search *search, const network *net) {
    bool *shared = block_reserve(&search->component_memory, (size_t)net->component_count + 1, sizeof *shared);
    for (search_side side = FROM_START; shared && side <= FROM_TARGET; side++) {
        search_end *end = &search->ends[side];
        keep_shared(net, end, &search->ends[!side], shared);
        if (net->landmarks) {
            end->bearings = bearings_by(net, end->links.items, end->links.count);
        }
    }
    return shared;
}

static inline void reach_corner(corner_search *search, network *net, search_side side, uint32_t next, double distance,
                                uint32_t parent) {
    corner *at = &net->corners[next];
    if (!lower_label(net, &at->labels[side], distance, parent)) {
        return;
    }
    const corner_label *other = &at->labels[!side];
    if (is_reached(net, other) && distance + other->distance < search->length) {
        search->length = distance + other->distance;
        search->meeting = next;
    }
    if (side == FROM_TARGET && !at->is_contracted) {
        return;
    }
    const search_end *goal = &search->ends[!side];
    double estimate = span_length(&net->map, at->cell, goal->cell);
    if (net->landmarks) {
        double by_landmarks = landmark_estimate(net, next, &goal->bearings);
        estimate = MAX(estimate, by_landmarks);
    }
    if (distance + estimate < search->length) {
        heap_push(&net->queue, 2 * next + side, distance + estimate * TIE_BREAKER);
        net->effort += QUEUE_EFFORT;
    }
}

static bool visit(corner_search *search, network *net, search_side side, uint32_t number) {
    corner *at = &net->corners[number];
    if (!visit_label(net, &at->labels[side])) {
        return true;
    }
    if (!at->is_linked && !network_link(net, number)) {
        return false;
    }
    double distance = at->labels[side].distance;
    for (const corner_link *link = links_of(net, at), *end = links_end(net, at); link < end; link++) {
        reach_corner(search, net, side, link->to, distance + link->length, number);
    }
    net->effort += at->count;
    return true;
}

/* Lowers the search's length to that of any shorter route between its ends' links. */
static bool search_network(corner_search *search, network *net) {
    network_forget_labels(net);
    for (search_side side = FROM_START; side <= FROM_TARGET && search->ends[!side].links.count; side++) {
        const search_end *end = &search->ends[side];
        for (size_t i = 0; i < end->links.count; i++) {
            reach_corner(search, net, side, end->links.items[i].to, end->links.items[i].length, NO_CORNER);
        }
    }
    while (net->queue.heap.count && net->queue.heap.items[0].distance < search->length) {
        uint32_t entry = heap_pop(&net->queue).at;
        if (!visit(search, net, (search_side)(entry % 2), entry / 2)) {
            return false;
        }
    }
    return !net->queue.overflowed;
}

/* Two near cells in a wide plain should not pay for a look at all of it. So the ends look only so far, which serves
 * if it gives a route shorter than any that goes beyond their reach and back. */
static bool search_outward(corner_search *search, network *net, double span, double too_long) {
    for (int32_t reach = (int32_t)span + SPARE_REACH; search->meeting == NO_CORNER; reach *= 4) {
        bool is_clipped = false;
        if (!link_end(&search->ends[FROM_START], net, reach, &is_clipped) ||
            !link_end(&search->ends[FROM_TARGET], net, reach, &is_clipped) ||
            (net->is_complete && !narrow_down(search, net))) {
            return false;
        }
        double bound = search->length = is_clipped ? MIN(too_long, 2.0 * reach - span) : too_long;
        if (!search_network(search, net)) {
            return false;
        }
        if (search->meeting == NO_CORNER && bound == too_long) {
            search->length = INFINITY;
            break;
        }
    }
    return true;
}

bool search_between(corner_search *search, network *net, bmpway_point from, bmpway_point to, double longest) {
    double span = span_length(&net->map, from, to);
    search->ends[FROM_START].cell = from;
    search->ends[FROM_TARGET].cell = to;
    search->meeting = NO_CORNER;
    search->length = span;
    double too_long = longest + 1; /* with room for the tie-breaker */
    if (span <= longest && !leg_is_open(&net->map, from, to) && !search_outward(search, net, span, too_long)) {
        return false;
    }
    search->length = search->length <= longest ? search->length : INFINITY;
    return true;
}

/* Extends the route from corner `at` through all that lie ahead, opening each shortcut into the two links that it
 * stands for. A link is kept by whichever of its corners was contracted first. */
static bool pass_corners(corner_search *search, const network *net, uint32_t at, bmpway_route *route) {
    bool is_sound = true;
    while (is_sound && search->ahead.count) {
        uint32_t next = search->ahead.items[search->ahead.count - 1];
        const corner_link *link = link_between(net, at, next);
        uint32_t via = (link ? link : link_between(net, next, at))->via;
        if (via != NO_CORNER) {
            is_sound = LIST_PUSH(&search->ahead, via);
        } else {
            is_sound = leg_append(&net->map, route, net->corners[next].cell);
            at = next;
            search->ahead.count--;
        }
    }
    return is_sound;
}

static bool trace_corners(corner_search *search, const network *net, bmpway_route *route) {
    uint32_t at = search->meeting;
    search->ahead.count = 0;
    for (; net->corners[at].labels[FROM_START].parent != NO_CORNER; at = net->corners[at].labels[FROM_START].parent) {
        if (!LIST_PUSH(&search->ahead, at)) {
            return false;
        }
    }
    bool is_sound = leg_append(&net->map, route, net->corners[at].cell) && pass_corners(search, net, at, route);
    for (at = search->meeting; is_sound && net->corners[at].labels[FROM_TARGET].parent != NO_CORNER;) {
        uint32_t next = net->corners[at].labels[FROM_TARGET].parent;
        is_sound = LIST_PUSH(&search->ahead, next) && pass_corners(search, net, at, route);
        at = next;
    }
    return is_sound;
}

bool search_trace(corner_search *search, const network *net, bmpway_route *route) {
    route->length = search->length;
    return LIST_RESERVE(route, (size_t)search->length + 1) && LIST_PUSH(route, search->ends[FROM_START].cell) &&
           (search->meeting == NO_CORNER || trace_corners(search, net, route)) &&
           leg_append(&net->map, route, search->ends[FROM_TARGET].cell);
}

void search_release(corner_search *search) {
    free(search->ends[FROM_START].links.items);
    free(search->ends[FROM_TARGET].links.items);
    free(search->ahead.items);
    block_release(&search->component_memory);
}
