/* Landmarks (Goldberg and Harrelson, 2005): corners at the far ends of each component, whose distance to every corner
 * is kept. Two corners are at least as far apart as their distances from a landmark differ, and that estimate knows
 * of detours, as the length of a span does not. */
#ifndef BMPWAY_ROUTE_FINDER_LANDMARKS_H
#define BMPWAY_ROUTE_FINDER_LANDMARKS_H

#include "route/finder/network.h"

/* The network must be complete. False if there is no memory. */
bool landmarks_place(network *net);

/* Where a cell lies among the landmarks, by way of the corners that it sees. */
typedef struct {
    double inner[LANDMARKS]; /* a corner nearer to the landmark than this is at least the difference away */
    double outer[LANDMARKS]; /* and so is one that is farther than this */
} bearings;

bearings bearings_by(const network *net, const corner_link *links, size_t count);

/* No way from the corner to the cell with these bearings is shorter. */
static inline double landmark_estimate(const network *net, uint32_t at, const bearings *cell) {
    const double *distances = net->landmarks[at];
    double gaps[LANDMARKS];
    for (int i = 0; i < LANDMARKS; i++) {
        gaps[i] = MAX(cell->inner[i] - distances[i], distances[i] - cell->outer[i]);
    }
    for (int half = LANDMARKS / 2; half; half /= 2) {
        for (int i = 0; i < half; i++) {
            gaps[i] = MAX(gaps[i], gaps[i + half]);
        }
    }
    return gaps[0];
}

#endif
