#include "base/sight.h"

typedef struct {
    const plane *bits;
    bool barrier;
} view;

static bool leads_to_floor(void *user, bmpway_point cell, bmpway_direction side, double share) {
    (void)share;
    const view *over = user;
    return plane_get(over->bits, bmpway_neighbour(cell, side)) != over->barrier;
}

bool plane_in_sight(const plane *bits, bool barrier, bmpway_point from, bmpway_point to) {
    return segment_passes(from, to, leads_to_floor, &(view){bits, barrier});
}
