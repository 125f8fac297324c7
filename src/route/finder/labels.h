/* What a search knows of each corner, and the climb up the hierarchy. */
#ifndef BMPWAY_ROUTE_FINDER_LABELS_H
#define BMPWAY_ROUTE_FINDER_LABELS_H

#include "route/finder/graph.h"

typedef struct {
    double distance;
    uint32_t parent; /* NO_CORNER where the search began */
    uint16_t stamp;  /* the set's while it waits, one more once it is visited, and less if it is not reached */
    heading arrival;
} corner_label;

/* Start it zeroed. It keeps its memory from one search to the next. */
typedef struct {
    corner_label *items; /* one for each corner, and a spare */
    uint16_t stamp;
    corner_list reached; /* by a climb */
    corner_list entries; /* those of them that are in the core, which still wait */
    corner_list waiting; /* for a visit by the climb */
    block memory;
} label_set;

/* Leaves every corner not reached. All that return bool give false if there is no memory. */
bool labels_reset(label_set *labels, const corner_graph *graph);
void labels_release(label_set *labels);

/* Resets the labels, and follows `legs` and then the taut links of contracted corners that are nearer than `bound`. */
bool labels_climb(label_set *labels, const corner_graph *graph, const link_list *legs, double bound);

static inline bool is_reached(const label_set *labels, uint32_t number) {
    return labels->items[number].stamp >= labels->stamp;
}

/* INFINITY if the corner is not reached. */
static inline double label_distance(const label_set *labels, uint32_t number) {
    return is_reached(labels, number) ? labels->items[number].distance : INFINITY;
}

/* Labels the far end of a link, and makes it wait, if `distance` is less than it has. */
static inline bool lower_label(label_set *labels, const corner_link *link, double distance, uint32_t parent) {
    if (is_reached(labels, link->to) & (labels->items[link->to].distance <= distance)) {
        return false;
    }
    labels->items[link->to] = (corner_label){distance, parent, labels->stamp, link->arrival};
    return true;
}

/* False if the corner does not wait: it came from an entry of the queue that a better one has overtaken. */
static inline bool visit_label(label_set *labels, uint32_t number) {
    bool waits = labels->items[number].stamp == labels->stamp;
    labels->items[number].stamp = (uint16_t)(labels->stamp + 1);
    return waits;
}

#endif
