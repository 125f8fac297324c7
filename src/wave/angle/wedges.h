/* A wedge is the rays of one root, within one quadrant, that have entered a row by one run of open cells.
 *
 * Its lengths are in half cells, and mirrored so that x and y grow away from the root: where it heads west, the point p
 * is -p and cell i is column ~i, and so for north. All but its distance are whole numbers. They are held as doubles for
 * the vector instructions, which is exact: with the limits on a map's size no product of two reaches 2^48, and the
 * rounded quotient of two such numbers has the same floor as the true one. */
#ifndef BMPWAY_WAVE_ANGLE_WEDGES_H
#define BMPWAY_WAVE_ANGLE_WEDGES_H

#include "base/inline.h"
#include "base/memory.h"

#include <stdint.h>

/* The ray along the root's own row stands as this far across at depth 1, which is off any map. */
#define LEVEL_RAY 0x1p21

typedef struct {
    double low_across, low_depth;   /* a point of the side that is nearer to upright, from the root */
    double high_across, high_depth; /* and of the other; both sides are included */
    double distance;                /* of the root, in cells */
    double x, y;                    /* of the root; never 0, so their signs give the quadrant */
    double depth;                   /* from the root to the row's near side */
    double end;                     /* the column that ends the run, or any that the rays do not get to in the row */
    uint32_t root;
} wedge;

enum { BATCH = 64 };

typedef struct {
    _Alignas(CACHE_LINE) double low_across[BATCH];
    double low_depth[BATCH], high_across[BATCH], high_depth[BATCH];
    double distance[BATCH], x[BATCH], y[BATCH], depth[BATCH], end[BATCH];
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
    return (wedge){from->low_across[i], from->low_depth[i], from->high_across[i], from->high_depth[i],
                   from->distance[i],   from->x[i],         from->y[i],           from->depth[i],
                   from->end[i],        from->root[i]};
}

INLINE void put_wedge(wedge_list *wedges, size_t index, wedge rays) {
    wedge_batch *to = batch_holding(wedges, index);
    size_t i = index % BATCH;
    to->low_across[i] = rays.low_across;
    to->low_depth[i] = rays.low_depth;
    to->high_across[i] = rays.high_across;
    to->high_depth[i] = rays.high_depth;
    to->distance[i] = rays.distance;
    to->x[i] = rays.x;
    to->y[i] = rays.y;
    to->depth[i] = rays.depth;
    to->end[i] = rays.end;
    to->root[i] = rays.root;
}

/* Makes room for `more` wedges. False if there is no memory. */
INLINE bool reserve_wedges(wedge_list *wedges, size_t more) {
    size_t needed = (wedges->count + more + BATCH - 1) / BATCH;
    return needed * sizeof(wedge_batch) <= wedges->memory.size ||
           block_extend(&wedges->memory, (wedges->count + BATCH - 1) / BATCH, needed, sizeof(wedge_batch));
}

/* False if there is no memory. */
INLINE bool push_wedge(wedge_list *wedges, wedge rays) {
    if (!reserve_wedges(wedges, 1)) {
        return false;
    }
    put_wedge(wedges, wedges->count++, rays);
    return true;
}

#endif
