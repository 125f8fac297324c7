/* Each connected component of the core has its own landmarks, and each is the corner farthest from those before it. */
#include "route/finder/landmarks.h"

#include "wave/frontier.h"

#define NOT_MEASURED (-1.0)

/* Dijkstra's algorithm over a tidy core. The labels' entries are then all the corners that it has reached. */
static bool spread_from(label_set *labels, const corner_graph *graph, uint32_t source, frontier *queue) {
    if (!labels_reset(labels, graph) || !LIST_RESERVE(&labels->entries, graph->core_size)) {
        return false;
    }
    lower_label(labels, &(corner_link){.to = source}, 0, NO_CORNER);
    for (heap_push(queue, source, 0); queue->heap.count;) {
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

/* Keeps the labels as the distances from landmark `index`, and gives the next landmark. */
static uint32_t keep_distances(double (*table)[LANDMARKS], const label_set *labels, int index) {
    uint32_t farthest = 0;
    double greatest = -1;
    for (size_t i = 0; i < labels->entries.count; i++) {
        uint32_t number = labels->entries.items[i];
        double remoteness = table[number][index] = labels->items[number].distance;
        for (int before = 0; before < index; before++) {
            remoteness = MIN(remoteness, table[number][before]);
        }
        if (remoteness > greatest) {
            greatest = remoteness;
            farthest = number;
        }
    }
    return farthest;
}

static bool measure_core(double (*table)[LANDMARKS], corner_graph *graph, label_set *labels, frontier *queue) {
    graph_tidy_core(graph);
    for (size_t i = 0; i < graph->core.count; i++) {
        uint32_t number = graph->core.items[i];
        table[number][LANDMARKS - 1] = graph->corners[number].is_contracted ? 0 : NOT_MEASURED;
    }
    for (size_t i = 0; i < graph->core.count; i++) {
        uint32_t landmark = graph->core.items[i];
        for (int index = 0; table[landmark][LANDMARKS - 1] == NOT_MEASURED; index++) {
            if (!spread_from(labels, graph, landmark, queue)) {
                return false;
            }
            landmark = keep_distances(table, labels, index);
        }
    }
    return true;
}

bool landmarks_place(landmark_table *landmarks, corner_graph *graph) {
    double(*table)[LANDMARKS] = block_reserve(&landmarks->memory, graph->map.count, sizeof *table);
    label_set labels = {0};
    frontier queue = {0};
    landmarks->distances = table && measure_core(table, graph, &labels, &queue) ? table : NULL;
    labels_release(&labels);
    frontier_release(&queue);
    return landmarks->distances;
}

landmark_bounds landmarks_bound(const landmark_table *landmarks, const label_set *end) {
    landmark_bounds bounds;
    for (int i = 0; i < LANDMARKS; i++) {
        bounds.inner[i] = INFINITY;
        bounds.outer[i] = -INFINITY;
    }
    for (size_t entry = 0; entry < end->entries.count; entry++) {
        const double *distances = landmarks->distances[end->entries.items[entry]];
        double climb = end->items[end->entries.items[entry]].distance;
        for (int i = 0; i < LANDMARKS; i++) {
            bounds.inner[i] = MIN(bounds.inner[i], distances[i] + climb);
            bounds.outer[i] = MAX(bounds.outer[i], distances[i] - climb);
        }
    }
    return bounds;
}
