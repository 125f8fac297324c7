#include "wave/angle/tree.h"

/* The points with three open cells round them, on the line above a row. */
static size_t count_corners(const plane *open, int32_t y) {
    const uint64_t *above = plane_row(open, y - 1);
    const uint64_t *below = plane_row(open, y);
    size_t count = 0;
    uint64_t last_one = 0;
    uint64_t last_both = 0;
    for (size_t i = 0; i < open->stride; i++) {
        uint64_t one = above[i] ^ below[i];
        uint64_t both = above[i] & below[i];
        if (one | last_one) {
            count += count_bits((one & (both << 1 | last_both >> 63)) | (both & (one << 1 | last_one >> 63)));
        }
        last_one = one;
        last_both = both;
    }
    return count;
}

bool tree_prepare(path_tree *tree, const plane *open, size_t base_count) {
    uint64_t corners[2] = {0};
    for (int32_t y = 1; y < open->height; y++) {
        size_t count = count_corners(open, y);
        corners[half_of_row(y)] += count;
        corners[half_of_row(y - 1)] += y % BAND_ROWS ? 0 : count;
    }
    uint64_t count = base_count + 1 + corners[0] + corners[1];
    if (count > UINT32_MAX) {
        return false;
    }
    tree->no_root = (uint32_t)base_count;
    tree->first_corner[0] = tree->no_root + 1;
    tree->first_corner[1] = (uint32_t)(count - corners[1]);
    tree->first_corner[2] = (uint32_t)count;
    tree->roots = block_reserve(&tree->root_memory, (size_t)count, sizeof *tree->roots);
    tree->stride = open->width;
    size_t slots = (size_t)open->width * (size_t)keyed_rows(open->height) + SPARE_OWNERS;
    tree->owners = block_reserve(&tree->owner_memory, slots, sizeof *tree->owners);
    return tree->roots && tree->owners;
}

void tree_release(path_tree *tree) {
    block_release(&tree->root_memory);
    block_release(&tree->owner_memory);
}
