/* A wedge that crosses rows by itself, in whole numbers. It is clipped and split just as in advance.h. */
#ifndef BMPWAY_WAVE_ANGLE_RUNNER_H
#define BMPWAY_WAVE_ANGLE_RUNNER_H

#include "wave/angle/state.h"

/* A runner's sides move by sums in fixed point, which drift by less than NUDGE within LONGEST_RUN rows. A side that
 * misses a grid line or a centre does so by at least twice that, 2^-22 of a cell. So a side that is kept NUDGE short
 * of its place is never misjudged. */
enum { FRACTION_BITS = 32, NUDGE = 1 << 9, LONGEST_RUN = 64 };
#define HALF_CELL (INT64_C(1) << (FRACTION_BITS - 1))

typedef struct {
    int64_t at;   /* its mirrored x at the row's near side */
    int64_t step; /* what half a row adds */
} runner_side;

typedef struct {
    wedge rays;
    runner_side low, high;
} runner;

INLINE int32_t column_at(int64_t at) {
    return (int32_t)(at >> FRACTION_BITS);
}

INLINE int64_t column_start(int32_t column) {
    return 2 * HALF_CELL * column;
}

INLINE double step_of(slope side) {
    return (double)side.across / side.depth * HALF_CELL;
}

/* One that is upright along a grid line is not kept short, as it would leave the quadrant. */
INLINE runner_side side_of(const wedge *rays, slope side) {
    double step = step_of(side);
    int64_t at = rays->from.x * HALF_CELL;
    if (rays->depth) {
        at += (int64_t)MIN(step * rays->depth, (double)(column_start(rays->end + 1) - at));
    }
    return (runner_side){at - (side.across || rays->from.x & 1 ? NUDGE : 0), (int64_t)step};
}

INLINE runner as_runner(wedge rays) {
    return (runner){rays, side_of(&rays, rays.low), side_of(&rays, rays.high)};
}

/* Offers the corner where `column` begins on the row's near side, and moves a side of the wedge to it. */
INLINE runner_side graze(schedule *plan, wave_order order, wedge *rays, int32_t column, uint32_t sides) {
    slope way = {2 * column - rays->from.x, rays->depth};
    half_point at = {2 * column, rays->from.y + rays->depth};
    schedule_offer(plan, order,
                   (corner_offer){rays->distance + half_length(way.across, way.depth), at, rays->root, sides});
    *(sides == TO_LEVEL ? &rays->high : &rays->low) = way;
    return (runner_side){column_start(column) - NUDGE, (int64_t)step_of(way)};
}

/* Takes a runner into its next row. If a barrier splits it, it goes on as the last part, and the others join the list
 * of wedges. Along a wall its high side is only held back, and is clipped where the wall ends. False if it has no rays
 * left. */
INLINE bool advance_runner(const two_way_plane *floor, schedule *plan, runner *run, wave_order order) {
    wedge *rays = &run->rays;
    rays->depth += 2;
    int32_t first = column_at(run->low.at += 2 * run->low.step);
    int32_t last = column_at(run->high.at += 2 * run->high.step);
    if (first >= rays->end) {
        return false;
    }
    const uint8_t *row = two_way_row(floor, row_of(rays), rays->from.x >> 31);
    if (last >= rays->end) {
        last = rays->end - 1;
        run->high.at = column_start(rays->end);
        if ((row_window(row, last) & 3) == 3) {
            run->high = graze(plan, order, rays, rays->end, TO_LEVEL);
            if (run->high.at - run->low.at < NUDGE) {
                return false;
            }
        }
    }
    int32_t reach = column_at(run->high.at + 2 * run->high.step);
    for (int32_t begin = row_scan(row, first, last + 1, true); begin <= last;) {
        if (begin > first) {
            run->low = graze(plan, order, rays, begin, FROM_UPRIGHT);
        }
        rays->end = row_scan(row, begin, reach + 1, false);
        if (rays->end >= last || (begin = row_scan(row, rays->end, last + 1, true)) > last) {
            return true;
        }
        add_wedge(plan, *rays);
    }
    return false;
}

#endif
