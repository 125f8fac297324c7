/* The shortest path tree of an any-angle field. A root is a base or a convex corner of a barrier. Each reached cell
 * names the root that its route comes straight from, its owner, and each corner names its own. */
#ifndef BMPWAY_WAVE_ANGLE_TREE_H
#define BMPWAY_WAVE_ANGLE_TREE_H

#include "base/geometry.h"
#include "base/plane.h"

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

/* So many owners may be read past the last. */
enum { SPARE_OWNERS = 64 };

/* Rows in a band; see schedule.h. */
enum { BAND_ROWS = 128 };

static inline int32_t half_of_row(int32_t y) {
    return (y & BAND_ROWS) != 0;
}

/* The map's rows, and a spare one for each border between bands; see corner_key. */
static inline int32_t keyed_rows(int32_t height) {
    return height + height / BAND_ROWS;
}

/* A route counts as shorter than another only below this share of it, so that rounding never decides a tie. */
#define CLEARLY_LESS (1 - 1e-13)

typedef struct {
    double distance;
    half_point at;
    uint32_t parent; /* `no_root` at a base */
    union {
        uint32_t base;  /* that its route starts from */
        uint32_t offer; /* while a corner is being started, the best offer for it */
    };
} root;

/* Start it zeroed. */
typedef struct {
    root *roots;              /* the search's bases in order, then `no_root`, and then the corners */
    uint32_t first_corner[3]; /* where the room for each half's corners begins, and where it all ends */
    uint32_t no_root;         /* it is infinitely far */

    /* For the keyed_rows, and the SPARE_OWNERS. Where a cell is not reached, whatever an earlier build left. */
    uint32_t *owners;
    ptrdiff_t stride;
    bool is_fresh; /* there was no earlier build, so those are 0 */

    block root_memory, owner_memory;
} path_tree;

/* Makes room for the bases, and for every corner of `open` in each half that it touches. What is not used of that is
 * never paged in. False if there is no memory. */
bool tree_prepare(path_tree *tree, const plane *open, size_t base_count);

void tree_release(path_tree *tree);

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

#endif
