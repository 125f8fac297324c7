/* The network that a finder searches: corners, and links between those that see each other. It starts with no links,
 * and is improved in steps, none of which changes a distance. */
#ifndef BMPWAY_ROUTE_FINDER_NETWORK_H
#define BMPWAY_ROUTE_FINDER_NETWORK_H

#include "route/finder/corners.h"
#include "wave/frontier.h"

#define NO_CORNER UINT32_MAX

enum { LANDMARKS = 4 }; /* more cost as much to read as they save */

typedef struct {
    double length;
    uint32_t to;
    uint32_t via; /* the contracted corner that a shortcut passes, or NO_CORNER for a plain leg */
} corner_link;

/* What a search knows of a corner. */
typedef struct {
    double distance;
    uint32_t parent; /* NO_CORNER if it is seen from the search's own end */
    uint32_t stamp;  /* the network's while it waits, one more once it is visited, and less if it is not reached */
} corner_label;

typedef enum { FROM_START, FROM_TARGET } search_side;

typedef struct {
    corner_label labels[2];
    bmpway_point cell;               /* known once it has been seen */
    uint32_t first, count, capacity; /* its part of the network's links */
    uint32_t component;              /* counted from 1; known once the network is complete */
    uint32_t round;                  /* the last round of contraction that changed its links */
    bool is_linked;
    bool is_contracted;
} corner;

/* Start it zeroed. */
typedef struct {
    corner_map map;
    corner *corners;
    struct {
        corner_link *items;
        size_t count, capacity;
    } links;

    uint32_t linked_count, component_count;
    bool is_complete; /* every corner has its links and its component */

    uint32_t *order; /* once it is complete: the contracted corners in their order, and then the core */
    uint32_t contracted_count;

    double (*landmarks)[LANDMARKS]; /* for each corner, its distance from each landmark; NULL until they are placed */

    uint64_t effort; /* so far, in units of about the time that it takes to read one link */
    uint32_t stamp;
    frontier queue;
    corner_view view;
    block corner_memory, order_memory, landmark_memory;
} network;

/* All that return bool give false if there is no memory, and then leave the network sound. */
bool network_start(network *net, const plane *open, bool has_diagonals);
void network_release(network *net);

/* Gives its links to a corner that has been seen and has none. */
bool network_link(network *net, uint32_t at);

bool network_complete(network *net);

/* Makes room at a corner for `more` links, which may move all the network's links. */
bool network_make_room(network *net, corner *at, uint32_t more);

/* Leaves every corner not reached, and the queue empty. */
void network_forget_labels(network *net);

static inline corner_link *links_of(const network *net, const corner *at) {
    return net->links.items + at->first;
}

static inline corner_link *links_end(const network *net, const corner *at) {
    return links_of(net, at) + at->count;
}

/* NULL if there is none. */
static inline corner_link *link_between(const network *net, uint32_t from, uint32_t to) {
    const corner *at = &net->corners[from];
    for (corner_link *link = links_of(net, at); link < links_end(net, at); link++) {
        if (link->to == to) {
            return link;
        }
    }
    return NULL;
}

/* The plain leg from a cell to a corner that it sees. */
static inline corner_link link_to(network *net, bmpway_point eye, bmpway_point seen) {
    uint32_t to = corner_number(&net->map, seen);
    net->corners[to].cell = seen;
    return (corner_link){span_length(&net->map, eye, seen), to, NO_CORNER};
}

static inline bool is_reached(const network *net, const corner_label *label) {
    return label->stamp >= net->stamp;
}

/* Gives a label a distance, and makes it wait, if that is less than it has. */
static inline bool lower_label(const network *net, corner_label *label, double distance, uint32_t parent) {
    if (is_reached(net, label) & (label->distance <= distance)) {
        return false;
    }
    *label = (corner_label){distance, parent, net->stamp};
    return true;
}

/* False if the label does not wait: it came from an entry of the queue that a better one has overtaken. */
static inline bool visit_label(const network *net, corner_label *label) {
    bool waits = label->stamp == net->stamp;
    label->stamp = net->stamp + 1;
    return waits;
}

#endif
