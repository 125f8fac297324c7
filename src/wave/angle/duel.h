/* Comparing a root with the owner of a cell, its rival, and finding the rays that the rival has beaten.
 *
 * A ray that is beaten at one point is beaten at every later one, since the rival's route can follow it from there. So
 * a ray may be dropped as soon as some route is known to be shorter at any point of it. Where a root loses a cell, two
 * such routes are known: the rival's last segment, which is shorter at each of its points, and that segment continued
 * along the row. Dropping too few rays costs only time. */
#ifndef BMPWAY_WAVE_ANGLE_DUEL_H
#define BMPWAY_WAVE_ANGLE_DUEL_H

#include "wave/angle/tree.h"
#include "wave/kernel/lanes.h"

/* A root's distance in cells, and the way from it to a centre, in the map's half cells. */
typedef struct {
    reals distance, across, down;
} approach;

typedef struct {
    reals length;       /* of our last segment, in half cells */
    reals margin;       /* by which the rival is clearly nearer, in half cells */
    uint64_t won, lost; /* a tie is neither */
} duel;

INLINE duel duel_between(approach ours, approach theirs) {
    reals length = reals_root(ours.across * ours.across + ours.down * ours.down);
    reals our_way = 2 * ours.distance + length;
    reals their_way = 2 * theirs.distance + reals_root(theirs.across * theirs.across + theirs.down * theirs.down);
    reals margin = our_way * CLEARLY_LESS - their_way;
    return (duel){length, margin, reals_above(their_way, our_way), reals_above(margin, reals_of(0))};
}

/* In half cells, more than the side of any map. */
#define OFF_MAP 0x1p24

/* A stretch of the line through a row's centres, measured from our root's x. */
typedef struct {
    reals left, right;
} stretch;

/* Where the ray toward the rival crosses the line. The rival's segment has crossed all rays from there to the lost
 * centre. A rival that is behind our root's row has crossed all on its side, and one beyond the line none yet. */
INLINE reals rival_crossing(approach ours, approach theirs) {
    reals depth = reals_abs(ours.down);
    reals rival_depth = depth - reals_signed(theirs.down, ours.down);
    reals moment = (ours.across - theirs.across) * depth;
    reals off_map = ours.across + (moment - ours.across * rival_depth) * OFF_MAP;
    reals crossing = reals_where_below(reals_of(0), rival_depth, moment / rival_depth, off_map);
    return reals_where_below(depth, rival_depth, ours.across, crossing);
}

/* How far the rival can walk on along the line from the lost centre, and still be the nearer. `across` is our root's
 * way to that centre, in the direction of the walk. With k = length - margin, the two are level after the t for which
 * (k + t)^2 = length^2 + 2 t across + t^2. */
INLINE reals walk_while_nearer(duel result, reals across) {
    reals k = result.length - result.margin;
    return reals_where_below(across, k, result.margin * (result.length + k) / (2 * (k - across)), reals_of(OFF_MAP));
}

/* For a duel that is lost: the rays that are beaten by the time that they cross the line. */
INLINE stretch beaten_rays(approach ours, approach theirs, duel result) {
    reals crossing = rival_crossing(ours, theirs);
    return (stretch){reals_min(ours.across - walk_while_nearer(result, -ours.across), crossing),
                     reals_max(ours.across + walk_while_nearer(result, ours.across), crossing)};
}

/* Takes the beaten rays from `from` to `to` off a wedge's stretch, if they include one of its ends. Both ends are done
 * as one vector, which keeps the compiler from branching. */
INLINE void drop_rays(double *left, double *right, double from, double to) {
    typedef double pair __attribute__((vector_size(16)));
    typedef int64_t pair_mask __attribute__((vector_size(16)));
    pair ends = {*left, -*right};
    pair inner = {to, -from};
    pair_mask moves = (pair_mask)((pair){from, -to} <= ends) & (pair_mask)(inner > ends);
    ends = (pair)(((pair_mask)inner & moves) | ((pair_mask)ends & ~moves));
    *left = ends[0];
    *right = -ends[1];
}

#endif
