#include "route/finder/labels.h"

#include "base/inline.h"

bool labels_reset(label_set *labels, const corner_graph *graph) {
    if (!labels->items || labels->stamp >= UINT16_MAX - 3) {
        labels->items = block_zeroed(&labels->memory, graph->map.count, sizeof *labels->items);
        labels->stamp = 0;
    }
    labels->stamp += 2;
    labels->climbed.count = labels->entries.count = labels->waiting.count = 0;
    return labels->items;
}

void labels_release(label_set *labels) {
    free(labels->climbed.items);
    free(labels->entries.items);
    free(labels->waiting.items);
    block_release(&labels->memory);
}

static bool make_room(label_set *labels, size_t more) {
    return LIST_RESERVE(&labels->climbed, labels->climbed.count + more) &&
           LIST_RESERVE(&labels->entries, labels->entries.count + more) &&
           LIST_RESERVE(&labels->waiting, labels->waiting.count + more);
}

/* The list has room. There is no branch, since none could be predicted. */
INLINE void push_if(corner_list *list, uint32_t number, bool is_wanted) {
    list->items[list->count] = number;
    list->count += is_wanted;
}

/* Most corners have no link that a route which came this way could take, and so need no visit. */
INLINE void climb_link(label_set *labels, const corner_graph *graph, const corner_link *link, double distance,
                       uint32_t parent) {
    bool is_new = !is_reached(labels, link->to);
    if (lower_label(labels, link, distance, parent)) {
        const corner *at = &graph->corners[link->to];
        push_if(&labels->climbed, link->to, is_new & at->is_contracted);
        push_if(&labels->entries, link->to, is_new & !at->is_contracted);
        push_if(&labels->waiting, link->to,
                at->sectors & sectors_of(taut_exits(&graph->map, at->barriers, link->arrival)));
    }
}

static bool climb_from(label_set *restrict labels, const corner_graph *restrict graph, uint32_t number, double bound) {
    const corner *at = &graph->corners[number];
    if (!make_room(labels, at->count)) {
        return false;
    }
    corner_label label = labels->items[number];
    heading_range exits = taut_exits(&graph->map, at->barriers, label.arrival);
    for (const corner_link *link = links_of(graph, at), *end = links_end(graph, at); link < end; link++) {
        if (range_holds(exits, link->departure) && label.distance + link->length < bound) {
            climb_link(labels, graph, link, label.distance + link->length, number);
        }
    }
    return true;
}

/* A climb has few links to choose from, so visiting a corner again now and then costs less than a heap would. */
bool labels_climb(label_set *restrict labels, const corner_graph *restrict graph, const link_list *legs, double bound) {
    bool is_sound = labels_reset(labels, graph) && make_room(labels, legs->count);
    for (size_t i = 0; is_sound && i < legs->count; i++) {
        climb_link(labels, graph, &legs->items[i], legs->items[i].length, NO_CORNER);
    }
    for (size_t i = 0; is_sound && i < labels->waiting.count; i++) {
        uint32_t number = labels->waiting.items[i];
        is_sound = !visit_label(labels, number) || climb_from(labels, graph, number, bound);
    }
    return is_sound;
}

bool labels_spread(label_set *labels, const corner_graph *graph, frontier *queue) {
    if (!frontier_reset(queue, false, 0, 0) || !LIST_RESERVE(&labels->entries, graph->core.count)) {
        return false;
    }
    for (size_t i = 0; i < labels->entries.count; i++) {
        heap_push(queue, labels->entries.items[i], labels->items[labels->entries.items[i]].distance);
    }
    for (labels->entries.count = 0; queue->heap.count;) {
        heap_entry nearest = heap_pop(queue);
        if (!visit_label(labels, nearest.at)) {
            continue;
        }
        labels->entries.items[labels->entries.count++] = nearest.at;
        const corner *at = &graph->corners[nearest.at];
        for (const corner_link *link = links_of(graph, at), *end = links_end(graph, at); link < end; link++) {
            if (lower_label(labels, link, nearest.distance + link->length, nearest.at)) {
                heap_push(queue, link->to, nearest.distance + link->length);
            }
        }
    }
    return !queue->overflowed;
}

bool labels_spread_from(label_set *labels, const corner_graph *graph, uint32_t source, frontier *queue) {
    link_list start = {.items = &(corner_link){.to = source}, .count = 1};
    return labels_climb(labels, graph, &start, INFINITY) && labels_spread(labels, graph, queue);
}
