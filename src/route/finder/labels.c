#include "route/finder/labels.h"

#include "base/inline.h"

bool labels_reset(label_set *labels, const corner_graph *graph) {
    if (!labels->items || labels->stamp >= UINT16_MAX - 3) {
        labels->items = block_zeroed(&labels->memory, (size_t)graph->map.count + 1, sizeof *labels->items);
        labels->stamp = 0;
    }
    labels->stamp += 2;
    labels->reached.count = labels->entries.count = labels->waiting.count = 0;
    return labels->items;
}

void labels_release(label_set *labels) {
    free(labels->reached.items);
    free(labels->entries.items);
    free(labels->waiting.items);
    block_release(&labels->memory);
}

/* Labels the far end of a link, if that is nearer. Otherwise the spare label takes the write. */
INLINE void climb_link(label_set *set, const corner_graph *graph, const corner_link *link, double distance,
                       uint32_t parent) {
    uint32_t spare = graph->map.count;
    const corner_label *label = &set->items[link->to];
    bool is_new = !is_reached(set, link->to);
    bool is_nearer = is_new | (distance < label->distance);
    push_if(&set->reached, link->to, is_new);
    push_if(&set->waiting, link->to, is_nearer & (label->stamp != set->stamp) & graph->corners[link->to].is_contracted);
    set->items[spare ^ ((link->to ^ spare) & -(uint32_t)is_nearer)] =
        (corner_label){distance, parent, set->stamp, link->arrival};
}

INLINE bool climb_from(label_set *labels, const corner_graph *graph, uint32_t number, double bound) {
    const corner *at = &graph->corners[number];
    corner_label label = labels->items[number];
    heading_range exits = taut_exits(&graph->map, at->barriers, label.arrival);
    visit_label(labels, number);
    if (!(at->sectors & sectors_of(exits)) || label.distance >= bound) {
        return true;
    }
    if (!LIST_RESERVE(&labels->waiting, labels->waiting.count + at->count)) {
        return false;
    }
    label_set set = *labels;
    for (taut_links taut = taut_links_in(links_of(graph, at), at->count, exits); next_taut_link(&taut);) {
        climb_link(&set, graph, taut.link, label.distance + taut.link->length, number);
    }
    labels->reached.count = set.reached.count;
    labels->waiting.count = set.waiting.count;
    return true;
}

/* A climb has few links to choose from, so visiting a corner again now and then costs less than a heap would. It avoids
 * branches, since few of them could be predicted. */
bool labels_climb(label_set *restrict labels, const corner_graph *restrict graph, const link_list *legs, double bound) {
    size_t most = (size_t)graph->map.count + 1;
    if (!labels_reset(labels, graph) || !LIST_RESERVE(&labels->reached, most) ||
        !LIST_RESERVE(&labels->entries, most) || !LIST_RESERVE(&labels->waiting, legs->count)) {
        return false;
    }
    for (size_t i = 0; i < legs->count; i++) {
        const corner_link *leg = &legs->items[i];
        labels->items[leg->to] = (corner_label){leg->length, NO_CORNER, labels->stamp, leg->arrival};
        labels->reached.items[i] = leg->to;
        push_if(&labels->waiting, leg->to, graph->corners[leg->to].is_contracted);
    }
    labels->reached.count = legs->count;
    for (size_t i = 0; i < labels->waiting.count; i++) {
        if (!climb_from(labels, graph, labels->waiting.items[i], bound)) {
            return false;
        }
    }
    corner_list entries = labels->entries;
    for (size_t i = 0; i < labels->reached.count; i++) {
        push_if(&entries, labels->reached.items[i], !graph->corners[labels->reached.items[i]].is_contracted);
    }
    labels->entries = entries;
    return true;
}
