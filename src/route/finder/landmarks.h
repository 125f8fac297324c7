/* Landmarks (Goldberg and Harrelson, 2005): corners at the far ends of the core, whose distance to all of it is kept.
 * Two corners are at least as far apart as their distances from a landmark differ. That is a heuristic for A* which
 * knows of detours. It stays admissible as the contraction goes on, since a shortcut is as long as its parts. */
#ifndef BMPWAY_ROUTE_FINDER_LANDMARKS_H
#define BMPWAY_ROUTE_FINDER_LANDMARKS_H

#include "route/finder/labels.h"

enum { LANDMARKS = 4 }; /* more cost as much to place and read as they save */

/* Start it zeroed. */
typedef struct {
    double (*distances)[LANDMARKS]; /* for each corner of the core; NULL until the landmarks are placed */
    block memory;
} landmark_table;

/* The graph must be complete. False if there is no memory. */
bool landmarks_place(landmark_table *landmarks, corner_graph *graph);

/* Where the end of a route lies among the landmarks, by way of the entries that its climb has reached. */
typedef struct {
    double inner[LANDMARKS]; /* a corner nearer to the landmark than this is at least the difference away */
    double outer[LANDMARKS]; /* and so is one that is farther than this */
} landmark_bounds;

landmark_bounds landmarks_bound(const landmark_table *landmarks, const label_set *end);

/* No way from a corner of the core to the end with these bounds is shorter. */
static inline double landmark_heuristic(const landmark_table *landmarks, uint32_t number, const landmark_bounds *end) {
    const double *distances = landmarks->distances[number];
    double gaps[LANDMARKS];
    for (int i = 0; i < LANDMARKS; i++) {
        gaps[i] = MAX(end->inner[i] - distances[i], distances[i] - end->outer[i]);
    }
    for (int half = LANDMARKS / 2; half; half /= 2) {
        for (int i = 0; i < half; i++) {
            gaps[i] = MAX(gaps[i], gaps[i + half]);
        }
    }
    return gaps[0];
}

#endif
