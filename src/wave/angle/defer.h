/* Holding back the rays that are far ahead of the wave.
 *
 * A slanted ray goes more than 1 in a round, so it comes to cells before the roots that will own them. That is harmless
 * where nothing has reached them, since each cell is fresh only once. But along a corridor with many doors, each door
 * would win the whole corridor from the one before. So rays that are far ahead and meet reached cells are set aside
 * until the wave has caught up, by when most of them lose their first duel. */
#ifndef BMPWAY_WAVE_ANGLE_DEFER_H
#define BMPWAY_WAVE_ANGLE_DEFER_H

#include "wave/angle/crossing.h"

/* In cells. A wedge is cut back to the first once it leads by the second, so that it is seldom cut. */
enum { KEPT_LEAD = 12, GREATEST_LEAD = 44 };

/* How far across from its root the wedge `i` leads by KEPT_LEAD, as a whole number. */
INLINE double kept_across(const wedge_batch *rays, size_t i, int64_t round) {
    double depth = rays->depth[i] + 1;
    double radius = 2 * ((double)round + KEPT_LEAD - rays->distance[i]);
    return (int32_t)sqrt(MAX(radius * radius - depth * depth, 0));
}

/* Defers what is left of the stretch of the wedge at `index`, from `kept` across on. */
static void defer_rays(schedule *plan, size_t index, double kept, row_crossing *row) {
    size_t i = index % BATCH;
    wedge far = wedge_at(&plan->wedges, index);
    double near_end = far.from.x < 0 ? -row->right[i] : row->left[i];
    double *far_end = far.from.x < 0 ? &row->left[i] : &row->right[i];
    if (row->left[i] >= row->right[i] || fabs(*far_end) <= kept) {
        return;
    }
    slope cut = {(int32_t)MAX(kept, near_end), far.depth + 1};
    if ((int64_t)cut.across * far.low.depth > (int64_t)far.low.across * cut.depth) {
        far.low = cut;
    }
    schedule_later(plan, &(postponed){.rays = far, .is_wedge = true},
                   far.distance + half_length(cut.across, cut.depth) - 1);
    *far_end = copysign(kept, far.from.x);
    row->has_changed = true;
}

#endif
