/* A wedge is the rays of one root, within one quadrant, that have entered a row by one run of open cells. Its low side
 * is one of its rays, and its high side is not. So where a barrier's corner divides a wedge from the corner's own, each
 * ray belongs to just one.
 *
 * Its lengths are in half cells, and mirrored so that x and y grow away from the root: where it heads west, the point p
 * is -p and cell i is column ~i, and so for north. A batch holds them as doubles for the vector instructions, which is
 * exact: with the limits on a map's size no product of two reaches 2^48, and the rounded quotient of two such numbers
 * has the same floor as the true one. */
#ifndef BMPWAY_WAVE_ANGLE_WEDGES_H
#define BMPWAY_WAVE_ANGLE_WEDGES_H

#include "base/inline.h"
#include "wave/angle/tree.h"

/* A ray that goes so far along an axis for each half cell beside it meets no point of any map. */
enum { AXIS_RATIO = 1 << 21 };

/* A ray, as the way from the root to any point of it. */
typedef struct {
    int32_t across, depth;
} slope;

typedef struct {
    double distance; /* of the root, in cells */
    slope low, high; /* the side that is nearer to upright, and the other */
    half_point from; /* the root; never 0, so the signs give the quadrant */
    int32_t depth;   /* from the root to the row's near side */
    int32_t end;     /* the column that ends the run, or any that the rays do not get to in the row */
    uint32_t root;
} wedge;

/* The row that starts at a mirrored y. */
INLINE int32_t row_at(int32_t y) {
    return (y >> 1) ^ (y >> 31);
}

/* The row that a wedge is crossing, which is -1 once it has left the map at the top. */
INLINE int32_t row_of(const wedge *rays) {
    return ((rays->from.y + rays->depth) >> 1) ^ (rays->from.y >> 31);
}

enum { BATCH = 64 };

typedef struct {
    union {
        struct {
            _Alignas(CACHE_LINE) double low_across[BATCH];
            double low_depth[BATCH], high_across[BATCH], high_depth[BATCH];
            double distance[BATCH], x[BATCH], y[BATCH], depth[BATCH], end[BATCH];
        };
        double columns[9][BATCH];
    };
    uint32_t root[BATCH];
} wedge_batch;

/* Start it zeroed. */
typedef struct {
    size_t count;
    block memory;
} wedge_list;

INLINE wedge_batch *batch_holding(const wedge_list *wedges, size_t index) {
    return (wedge_batch *)wedges->memory.bytes + index / BATCH;
}

INLINE wedge wedge_at(const wedge_list *wedges, size_t index) {
    const wedge_batch *from = batch_holding(wedges, index);
    size_t i = index % BATCH;
    return (wedge){from->distance[i],
                   {(int32_t)from->low_across[i], (int32_t)from->low_depth[i]},
                   {(int32_t)from->high_across[i], (int32_t)from->high_depth[i]},
                   {(int32_t)from->x[i], (int32_t)from->y[i]},
                   (int32_t)from->depth[i],
                   (int32_t)from->end[i],
                   from->root[i]};
}

INLINE void put_wedge(wedge_list *wedges, size_t index, wedge rays) {
    wedge_batch *to = batch_holding(wedges, index);
    size_t i = index % BATCH;
    to->low_across[i] = rays.low.across;
    to->low_depth[i] = rays.low.depth;
    to->high_across[i] = rays.high.across;
    to->high_depth[i] = rays.high.depth;
    to->distance[i] = rays.distance;
    to->x[i] = rays.from.x;
    to->y[i] = rays.from.y;
    to->depth[i] = rays.depth;
    to->end[i] = rays.end;
    to->root[i] = rays.root;
}

/* Gives its place to the last. */
INLINE void remove_wedge(wedge_list *wedges, size_t index) {
    size_t last = --wedges->count;
    const wedge_batch *from = batch_holding(wedges, last);
    wedge_batch *to = batch_holding(wedges, index);
    UNROLLED for (size_t column = 0; column < COUNT_OF(to->columns); column++) {
        to->columns[column][index % BATCH] = from->columns[column][last % BATCH];
    }
    to->root[index % BATCH] = from->root[last % BATCH];
}

/* Makes room for `more` wedges. False if there is no memory. */
INLINE bool reserve_wedges(wedge_list *wedges, size_t more) {
    size_t needed = (wedges->count + more + BATCH - 1) / BATCH;
    return needed * sizeof(wedge_batch) <= wedges->memory.size ||
           block_extend(&wedges->memory, (wedges->count + BATCH - 1) / BATCH, needed, sizeof(wedge_batch));
}

#endif
