/* The network's storage, its links and its components. */
#include "route/finder/network.h"

#include <string.h>

/* The effort of looking round a corner, and of each cell that is walked or seen on the way. */
enum { LOOK_EFFORT = 20, CELL_EFFORT = 3 };

bool network_start(network *net, const plane *open, bool has_diagonals) {
    if (!corners_find(&net->map, open, has_diagonals)) {
        return false;
    }
    net->corners = block_reserve(&net->corner_memory, net->map.count, sizeof *net->corners);
    return net->corners && LIST_RESERVE(&net->links, 1);
}

void network_release(network *net) {
    corners_release(&net->map);
    free(net->links.items);
    free(net->view.items);
    frontier_release(&net->queue);
    block_release(&net->corner_memory);
    block_release(&net->order_memory);
    block_release(&net->landmark_memory);
}

bool network_make_room(network *net, corner *at, uint32_t more) {
    if (at->count + more <= at->capacity) {
        return true;
    }
    uint32_t capacity = at->count + more + at->count / 2;
    if (net->links.count + capacity > UINT32_MAX || !LIST_RESERVE(&net->links, net->links.count + capacity)) {
        return false;
    }
    memcpy(net->links.items + net->links.count, links_of(net, at), at->count * sizeof(corner_link));
    at->first = (uint32_t)net->links.count;
    at->capacity = capacity;
    net->links.count += capacity;
    return true;
}

bool network_link(network *net, uint32_t at) {
    corner *eye = &net->corners[at];
    corner_view *view = &net->view;
    if (!corners_facing(&net->map, eye->cell, view) || !network_make_room(net, eye, (uint32_t)view->count)) {
        return false;
    }
    for (size_t i = 0; i < view->count; i++) {
        links_of(net, eye)[i] = link_to(net, eye->cell, view->items[i]);
    }
    eye->count = (uint32_t)view->count;
    eye->is_linked = true;
    net->linked_count++;
    net->effort += LOOK_EFFORT + CELL_EFFORT * (view->effort + view->count);
    return true;
}

static bool link_all(network *net) {
    const plane *corners = &net->map.corners;
    uint32_t at = 0;
    for (int32_t y = 0; y < corners->height; y++) {
        for (int32_t x = 0; (x = row_find(plane_row(corners, y), x, corners->width, true)) < corners->width;
             x++, at++) {
            net->corners[at].cell = (bmpway_point){x, y};
            if (!net->corners[at].is_linked && !network_link(net, at)) {
                return false;
            }
        }
    }
    return true;
}

/* Gives a new component to `seed` and all that is joined to it, with `order` as the queue. */
static void mark_component(network *net, uint32_t seed) {
    net->corners[seed].component = ++net->component_count;
    net->order[0] = seed;
    for (uint32_t next = 0, end = 1; next < end; next++) {
        const corner *at = &net->corners[net->order[next]];
        for (const corner_link *link = links_of(net, at); link < links_end(net, at); link++) {
            if (!net->corners[link->to].component) {
                net->corners[link->to].component = net->component_count;
                net->order[end++] = link->to;
            }
        }
    }
}

bool network_complete(network *net) {
    net->order = block_reserve(&net->order_memory, net->map.count, sizeof *net->order);
    if (!net->order || !link_all(net)) {
        return false;
    }
    for (uint32_t at = 0; at < net->map.count; at++) {
        if (!net->corners[at].component) {
            mark_component(net, at);
        }
    }
    for (uint32_t at = 0; at < net->map.count; at++) {
        net->order[at] = at;
    }
    net->is_complete = true;
    return true;
}

void network_forget_labels(network *net) {
    if (net->stamp >= UINT32_MAX - 3) {
        for (uint32_t at = 0; at < net->map.count; at++) {
            memset(net->corners[at].labels, 0, sizeof net->corners[at].labels);
        }
        net->stamp = 0;
    }
    net->stamp += 2;
    net->queue.heap.count = 0;
    net->queue.overflowed = false;
}
