/* The shortest path tree of an any-angle field. A root is a base or a convex corner of a barrier. Each reached cell
 * names the root that its route comes straight from, its owner, and each corner names its own. */
#ifndef BMPWAY_WAVE_ANGLE_TREE_H
#define BMPWAY_WAVE_ANGLE_TREE_H

#include "base/geometry.h"

/* A point in half cells: the centre of cell x,y is 2x+1,2y+1, and corners are even. */
typedef struct {
    int32_t x, y;
} half_point;

static inline half_point half_centre(bmpway_point cell) {
    return (half_point){2 * cell.x + 1, 2 * cell.y + 1};
}

static inline bool is_same_point(half_point a, half_point b) {
    return !((a.x ^ b.x) | (a.y ^ b.y));
}

/* In cells. */
static inline double half_length(double dx, double dy) {
    return 0.5 * sqrt(dx * dx + dy * dy);
}

/* The owners of so many cells side by side, a strip, make one vector. */
enum { STRIP_CELLS = 8 };

/* A route counts as shorter than another only below this share of it, so that rounding never decides a tie. */
#define CLEARLY_LESS (1 - 1e-13)

typedef struct {
    double distance;
    half_point at;
    uint32_t parent; /* an earlier root; `no_root` at a base */
    uint32_t offer;  /* while a corner is being started, the best offer for it */
} root;

/* Start it zeroed. */
typedef struct {
    root *roots; /* the search's bases in order, then `no_root`, and then the corners */
    uint32_t root_count;
    uint32_t no_root; /* it is infinitely far */

    uint32_t
        *owners; /* row by row, and two spare strips; where a cell is not reached, whatever an earlier build left */
    ptrdiff_t stride;
    bool is_fresh; /* there was no earlier build, so those are 0 */

    block root_memory, owner_memory;
} path_tree;

static inline uint32_t *owner_row(const path_tree *tree, int32_t y) {
    return tree->owners + y * tree->stride;
}

/* Whether a root that takes an unreached cell has to write its number there. What the first base sees in fresh memory
 * is never touched, and so never paged in. */
static inline bool needs_writing(const path_tree *tree, uint32_t owner) {
    return owner || !tree->is_fresh;
}

/* Without a branch. `is_reached` is 0 or 1. */
static inline uint32_t owner_or_none(const path_tree *tree, uint32_t owner, uint64_t is_reached) {
    return tree->no_root ^ ((owner ^ tree->no_root) & -(uint32_t)is_reached);
}

static inline const root *owner_of(const path_tree *tree, bmpway_point reached) {
    return &tree->roots[owner_row(tree, reached.y)[reached.x]];
}

static inline double distance_by(const root *from, half_point to) {
    return from->distance + half_length(to.x - from->at.x, to.y - from->at.y);
}

static inline double tree_distance(const path_tree *tree, bmpway_point reached) {
    return distance_by(owner_of(tree, reached), half_centre(reached));
}

static inline bool tree_has_room(const path_tree *tree, size_t more) {
    return more <= MIN(tree->root_memory.size / sizeof(root), UINT32_MAX) - tree->root_count;
}

/* Makes room for `more` roots. False if there is no memory. */
static inline bool tree_reserve(path_tree *tree, size_t more) {
    if (more > UINT32_MAX - tree->root_count) {
        return false;
    }
    if (!block_extend(&tree->root_memory, tree->root_count, tree->root_count + more, sizeof(root))) {
        return false;
    }
    tree->roots = tree->root_memory.bytes;
    return true;
}

#endif
