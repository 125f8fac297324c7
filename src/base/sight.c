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

static int32_t part_way(int32_t from, int32_t to, int64_t step, int64_t steps) {
    int32_t offset = (int32_t)((2 * step * abs(to - from) + steps) / (2 * steps));
    return to > from ? from + offset : from - offset;
}

bmpway_point line_cell(bmpway_point from, bmpway_point to, int32_t step) {
    int32_t steps = MAX(line_steps(from, to), 1);
    return (bmpway_point){part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps)};
}
