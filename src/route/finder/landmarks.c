/* Each landmark is the corner that is farthest from those before it. One search serves every component. */
#include "route/finder/landmarks.h"

#include <math.h>

/* A component's next landmark, and its distance from the nearest of the others. */
typedef struct {
    uint32_t at;
    double remoteness;
} candidate;

/* Dijkstra's method labels the core, and each contracted corner then takes its distance from those above it. */
static bool label_from(network *net, const candidate *landmarks) {
    network_forget_labels(net);
    for (uint32_t i = 0; i < net->component_count; i++) {
        lower_label(net, &net->corners[landmarks[i].at].labels[0], 0, NO_CORNER);
        heap_push(&net->queue, landmarks[i].at, 0);
        while (net->queue.heap.count) {
            heap_entry nearest = heap_pop(&net->queue);
            corner *at = &net->corners[nearest.at];
            const corner_link *end = visit_label(net, &at->labels[0]) ? links_end(net, at) : links_of(net, at);
            for (const corner_link *link = links_of(net, at); link < end; link++) {
                if (lower_label(net, &net->corners[link->to].labels[0], nearest.distance + link->length, nearest.at)) {
                    heap_push(&net->queue, link->to, nearest.distance + link->length);
                }
            }
        }
    }
    for (uint32_t i = net->contracted_count; i--;) {
        corner *at = &net->corners[net->order[i]];
        double least = is_reached(net, &at->labels[0]) ? at->labels[0].distance : INFINITY;
        for (const corner_link *link = links_of(net, at); link < links_end(net, at); link++) {
            least = MIN(least, net->corners[link->to].labels[0].distance + link->length);
        }
        at->labels[0].distance = least;
    }
    return !net->queue.overflowed;
}

/* Keeps the labels as the distances from landmark `index`, and chooses the landmarks after it. */
static void keep_distances(const network *net, double (*table)[LANDMARKS], int index, candidate *landmarks) {
    for (uint32_t i = 0; i < net->component_count; i++) {
        landmarks[i].remoteness = -1;
    }
    for (uint32_t at = 0; at < net->map.count; at++) {
        double remoteness = table[at][index] = net->corners[at].labels[0].distance;
        for (int i = 0; i < index; i++) {
            remoteness = MIN(remoteness, table[at][i]);
        }
        candidate *best = &landmarks[net->corners[at].component - 1];
        *best = remoteness > best->remoteness ? (candidate){at, remoteness} : *best;
    }
}

bool landmarks_place(network *net) {
    double(*table)[LANDMARKS] = block_reserve(&net->landmark_memory, net->map.count, sizeof *table);
    candidate *landmarks = calloc((size_t)net->component_count + 1, sizeof *landmarks);
    bool is_sound = table && landmarks;
    for (uint32_t at = net->map.count; is_sound && at--;) {
        landmarks[net->corners[at].component - 1].at = at; /* the first in reading order lies on the rim */
    }
    for (int index = 0; is_sound && index < LANDMARKS; index++) {
        is_sound = label_from(net, landmarks);
        keep_distances(net, table, index, landmarks);
    }
    free(landmarks);
    net->landmarks = is_sound ? table : NULL;
    return is_sound;
}

bearings bearings_by(const network *net, const corner_link *links, size_t count) {
    bearings cell;
    for (int i = 0; i < LANDMARKS; i++) {
        cell.inner[i] = INFINITY;
        cell.outer[i] = -INFINITY;
    }
    for (const corner_link *link = links; link < links + count; link++) {
        for (int i = 0; i < LANDMARKS; i++) {
            cell.inner[i] = MIN(cell.inner[i], net->landmarks[link->to][i] + link->length);
            cell.outer[i] = MAX(cell.outer[i], net->landmarks[link->to][i] - link->length);
        }
    }
    return cell;
}
