/* The shortest path tree of an any-angle field. A root is a base or a convex corner of a barrier. Each reached cell
 * names the root that its route comes straight from, its owner, and each corner names its own. */
#ifndef BMPWAY_WAVE_ANGLE_TREE_H
#define BMPWAY_WAVE_ANGLE_TREE_H

#include "wave/angle/view.h"

enum { NO_ROOT = 0, FIRST_BASE = 1 };

/* A route counts as shorter than another only below this share of it, so that rounding never decides a tie. */
#define CLEARLY_LESS (1 - 1e-13)

typedef struct {
    double distance;
    half_point at;
    uint32_t parent;  /* NO_ROOT at a base */
    uint32_t sibling; /* another corner of the same barrier cell, or NO_ROOT */
} root;

/* Start it zeroed. */
typedef struct {
    struct {
        root *items; /* the search's bases come in order from FIRST_BASE */
        size_t count, capacity;
    } roots;

    /* Row by row: a reached cell's owner, and a barrier cell's latest corner. The rest is left over from any earlier
     * build, and is never cleared. */
    uint32_t *owners;
    size_t stride;
    block owner_memory;
} path_tree;

static inline uint32_t *owner_row(const path_tree *tree, int32_t y) {
    return tree->owners + (size_t)y * tree->stride;
}

static inline const root *owner_of(const path_tree *tree, bmpway_point reached) {
    return &tree->roots.items[owner_row(tree, reached.y)[reached.x]];
}

static inline double distance_by(const root *from, half_point to) {
    return from->distance + half_length(to.x - from->at.x, to.y - from->at.y);
}

static inline double tree_distance(const path_tree *tree, bmpway_point reached) {
    return distance_by(owner_of(tree, reached), half_centre(reached));
}

/* The first of a barrier cell's corners in the tree. A leftover is told by lying elsewhere. */
INLINE uint32_t first_corner(const path_tree *tree, bmpway_point barrier) {
    uint32_t corner = owner_row(tree, barrier.y)[barrier.x];
    corner = corner < tree->roots.count ? corner : NO_ROOT;
    half_point at = tree->roots.items[corner].at;
    return ((at.x - 2 * barrier.x) | (at.y - 2 * barrier.y)) & ~2 ? NO_ROOT : corner;
}

#endif
