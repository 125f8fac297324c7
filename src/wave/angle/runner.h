/* A wedge that crosses rows by itself, in whole numbers. It is clipped and split just as in advance.h. */
#ifndef BMPWAY_WAVE_ANGLE_RUNNER_H
#define BMPWAY_WAVE_ANGLE_RUNNER_H

#include "wave/angle/state.h"

/* A runner's sides move by sums in fixed point, which drift by less than NUDGE within LONGEST_RUN rows. A side that
 * misses a grid line or a centre does so by at least twice that, 2^-22 of a cell. So nothing is misjudged. */
enum { FRACTION_BITS = 32, NUDGE = 1 << 9, LONGEST_RUN = 64 };
#define HALF_CELL (INT64_C(1) << (FRACTION_BITS - 1))

typedef struct {
    int64_t across, depth; /* a point of it, as in a wedge */
    int64_t at, step;      /* its mirrored x at the row's near side, and what half a row adds */
} runner_side;

typedef struct {
    runner_side low, high;
    double distance;
    int32_t x, y, depth, end;
    uint32_t root;
} runner;

INLINE int32_t column_at(int64_t at) {
    return (int32_t)(at >> FRACTION_BITS);
}

INLINE runner_side side_of(const wedge *rays, double across, double depth) {
    double step = across / depth * HALF_CELL;
    return (runner_side){(int64_t)across, (int64_t)depth, (int64_t)(rays->x * HALF_CELL + step * rays->depth),
                         (int64_t)step};
}

INLINE runner as_runner(wedge rays) {
    return (runner){side_of(&rays, rays.low_across, rays.low_depth),
                    side_of(&rays, rays.high_across, rays.high_depth),
                    rays.distance,
                    (int32_t)rays.x,
                    (int32_t)rays.y,
                    (int32_t)rays.depth,
                    (int32_t)rays.end,
                    rays.root};
}

INLINE wedge as_wedge(const runner *rays) {
    return (wedge){(double)rays->low.across,
                   (double)rays->low.depth,
                   (double)rays->high.across,
                   (double)rays->high.depth,
                   rays->distance,
                   rays->x,
                   rays->y,
                   rays->depth,
                   rays->end,
                   rays->root};
}

/* The side through the corner where `column` begins on the row's near side. */
INLINE runner_side side_through(const runner *rays, int32_t column) {
    int32_t across = 2 * column - rays->x;
    return (runner_side){across, rays->depth, 2 * HALF_CELL * column,
                         (int64_t)((double)across / rays->depth * HALF_CELL)};
}

INLINE void offer_corner(schedule *plan, const runner *rays, int32_t column, uint32_t sides) {
    double distance = rays->distance + half_length(2 * column - rays->x, rays->depth);
    schedule_offer(plan, distance, (half_point){2 * column, rays->y + rays->depth}, rays->root, sides);
}

/* Takes a runner into its next row. If a barrier splits it, it goes on as the last part, and the others join the list
 * of wedges. False if it has no rays left. */
INLINE bool advance_runner(angle_state *state, runner *rays) {
    rays->depth += 2;
    rays->low.at += 2 * rays->low.step;
    rays->high.at += 2 * rays->high.step;
    int32_t first = MAX(column_at(rays->low.at - NUDGE), rays->x >> 1);
    int32_t last = column_at(rays->high.at + NUDGE);
    if (first >= rays->end || rays->high.across * rays->low.depth <= rays->low.across * rays->high.depth) {
        return false;
    }
    int32_t y = ((rays->y + rays->depth) >> 1) ^ (rays->y >> 31);
    const uint8_t *row = two_way_row(&state->floor, y, rays->x >> 31);
    if (last >= rays->end) {
        last = rays->end - 1;
        rays->high = side_through(rays, rays->end);
        if ((row_window(row, last) & 3) == 3) {
            offer_corner(&state->plan, rays, rays->end, TO_LEVEL);
        }
    }
    int32_t reach = column_at(rays->high.at + 2 * rays->high.step + NUDGE);
    for (int32_t begin = row_scan(row, first, last + 1, true); begin <= last;) {
        if (begin > first) {
            rays->low = side_through(rays, begin);
            offer_corner(&state->plan, rays, begin, FROM_UPRIGHT);
        }
        rays->end = row_scan(row, begin, reach + 1, false);
        if (rays->end >= last || (begin = row_scan(row, rays->end, last + 1, true)) > last) {
            return true;
        }
        state->plan.overflowed |= !push_wedge(&state->wedges, as_wedge(rays));
    }
    return false;
}

#endif
