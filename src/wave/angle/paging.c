#include "wave/angle/paging.h"

/* A tree that has this many roots is given room for all that it could have, so that it is not copied again. */
enum { MANY_ROOTS = 1 << 15 };

/* The points with three open cells round them. */
static size_t count_corners(const plane *open) {
    size_t count = 0;
    for (int32_t y = 1; y < open->height; y++) {
        const uint64_t *above = plane_row(open, y - 1);
        const uint64_t *below = plane_row(open, y);
        for (size_t i = 0; i < open->stride; i++) {
            uint64_t one = above[i] ^ below[i];
            uint64_t both = above[i] & below[i];
            uint64_t one_before = one << 1 | (i ? (above[i - 1] ^ below[i - 1]) >> 63 : 0);
            uint64_t both_before = both << 1 | (i ? (above[i - 1] & below[i - 1]) >> 63 : 0);
            count += (size_t)__builtin_popcountll((one & both_before) | (both & one_before));
        }
    }
    return count;
}

bool grow_tree(path_tree *tree, size_t more, const plane *open, tree_pagers *pagers) {
    pager_stop(&pagers->roots);
    if (!pagers->wants_roots || tree->root_count < MANY_ROOTS) {
        return tree_reserve(tree, more);
    }
    pagers->wants_roots = false;
    if (!tree_reserve(tree, more + count_corners(open))) {
        return false;
    }
    pagers->roots = (pager){0};
    pager_start(&pagers->roots, &tree->root_memory);
    return true;
}

void stop_paging(tree_pagers *pagers) {
    pager_stop(&pagers->owners);
    pager_stop(&pagers->roots);
}
