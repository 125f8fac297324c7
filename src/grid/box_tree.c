#include "grid/box_tree.h"

#include <stdlib.h>

enum { LEAF_SIDE = 64 };
_Static_assert((int64_t)LEAF_SIDE << (MOST_LEVELS - 1) >= BMPWAY_MAX_SIDE, "the root covers any plane");

/* `area` lies within one word of each row. */
static box leaf_bounds(const plane *bits, bool value, box area) {
    uint64_t wanted = UINT64_MAX << area.left % 64 & row_last_mask(area.right);
    uint64_t flip = value ? 0 : UINT64_MAX;
    uint64_t columns = 0;
    uint64_t rows = 0;
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint64_t word = (plane_row(bits, y)[area.left / 64] ^ flip) & wanted;
        columns |= word;
        rows |= (uint64_t)(word != 0) << (y - area.top);
    }
    int32_t left = area.left / 64 * 64;
    return columns ? (box){left + __builtin_ctzll(columns), area.top + __builtin_ctzll(rows),
                           left + 64 - __builtin_clzll(columns), area.top + 64 - __builtin_clzll(rows)}
                   : NO_BOX;
}

static void fill_leaves(const tree_level *leaves, const plane *bits, bool value, box within) {
    for (int32_t row = 0; row < leaves->rows; row++) {
        for (int32_t column = 0; column < leaves->columns; column++) {
            int32_t left = (within.left / LEAF_SIDE + column) * LEAF_SIDE;
            int32_t top = within.top + row * LEAF_SIDE;
            box area = box_overlap((box){left, top, left + LEAF_SIDE, top + LEAF_SIDE}, within);
            *box_at(leaves, column, row) = leaf_bounds(bits, value, area);
        }
    }
}

static size_t box_count(tree_level level) {
    return (size_t)level.columns * (size_t)level.rows;
}

static tree_level level_above(tree_level level) {
    return (tree_level){(level.columns + 1) / 2, (level.rows + 1) / 2, NULL};
}

static void fill_from_below(const tree_level *level, const tree_level *below) {
    for (int32_t row = 0; row < below->rows; row++) {
        for (int32_t column = 0; column < below->columns; column++) {
            box *parent = box_at(level, column / 2, row / 2);
            *parent = box_union(column % 2 || row % 2 ? *parent : NO_BOX, *box_at(below, column, row));
        }
    }
}

box_tree *box_tree_make(const plane *bits, bool value, box within) {
    tree_level leaves = {(within.right - 1) / LEAF_SIDE - within.left / LEAF_SIDE + 1,
                         (box_height(within) - 1) / LEAF_SIDE + 1, NULL};
    size_t count = 1;
    for (tree_level level = leaves; box_count(level) > 1; level = level_above(level)) {
        count += box_count(level);
    }
    box_tree *tree = calloc(1, sizeof *tree + count * sizeof *tree->boxes);
    if (!tree) {
        return NULL;
    }
    leaves.boxes = tree->boxes;
    tree->levels[0] = leaves;
    fill_leaves(&leaves, bits, value, within);
    for (tree_level *level = tree->levels; box_count(*level) > 1; level++, tree->root++) {
        level[1] = level_above(*level);
        level[1].boxes = level->boxes + box_count(*level);
        fill_from_below(level + 1, level);
    }
    return tree;
}
