/* Each connected component of the core has its own landmarks, and each is the corner farthest from those before it. */
#include "route/finder/landmarks.h"

#define NOT_MEASURED (-1.0)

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

bool landmarks_place(landmark_table *landmarks, corner_graph *graph, label_set *labels, frontier *queue) {
    double(*table)[LANDMARKS] = block_reserve(&landmarks->memory, graph->map.count, sizeof *table);
    if (!table) {
        return false;
    }
    graph_tidy_core(graph);
    for (size_t i = 0; i < graph->core.count; i++) {
        uint32_t number = graph->core.items[i];
        table[number][LANDMARKS - 1] = graph->corners[number].is_contracted ? 0 : NOT_MEASURED;
    }
    for (size_t i = 0; i < graph->core.count; i++) {
        uint32_t landmark = graph->core.items[i];
        for (int index = 0; table[landmark][LANDMARKS - 1] == NOT_MEASURED; index++) {
            if (!labels_spread_from(labels, graph, landmark, queue)) {
                return false;
            }
            landmark = keep_distances(table, labels, index);
        }
    }
    landmarks->distances = table;
    return true;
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
