/* Two free squares in one column that both cover a cell form a free rectangle, so they slide into each other. Hence
 * the groups that cover a cell are runs of columns, each joined to the one before it by a slide, and a row's groups
 * are read off two rows of bits. Likewise, what is left of a group after a step is still joined, so a step from a
 * node leads to one node at most. */
#include "grid/pinch.h"

#include "base/fail.h"
#include "base/inline.h"

#include <stdlib.h>

/* The first column in [begin, end) with a square that covers rows y and y + dy; `end` if there is none. */
static int32_t first_column(const squares *room, int32_t begin, int32_t end, int32_t y, int32_t dy) {
    if (dy <= 0 && y > 0) {
        end = row_find(plane_row(&room->columns, y - 1), begin, end, true);
    }
    return dy >= 0 ? row_find(plane_row(&room->columns, y), begin, end, true) : end;
}

/* The last column before `end` with a square that covers row y, looking no farther back than a square reaches. */
static int32_t last_column(const squares *room, int32_t end, int32_t y) {
    int32_t begin = MAX(0, end - room->side);
    int32_t last = row_find_last(plane_row(&room->columns, y), begin, end, true);
    return y > 0 ? row_find_last(plane_row(&room->columns, y - 1), last + 1, end, true) : last;
}

/* Where a group starts in a column that an earlier group still covers, the cells under both are pinches. Marks those
 * of row y in `cells`, unless that is NULL, and gives the number of nodes that they have beyond one each. */
static int64_t mark_row(plane *cells, const squares *room, int32_t y) {
    int64_t extra_nodes = 0;
    for (size_t i = 0; i < room->columns.stride; i++) {
        uint64_t columns = plane_word(&room->columns, i, y) | plane_word(&room->columns, i, y - 1);
        uint64_t starts = columns & ~plane_word(&room->slides, i, y);
        uint64_t covered = plane_word_west(&room->blocks, i, y) | plane_word_west(&room->blocks, i, y - 1);
        for (uint64_t overlaps = starts & covered; overlaps; overlaps &= overlaps - 1) {
            int32_t x = (int32_t)i * 64 + __builtin_ctzll(overlaps);
            int32_t end = last_column(room, x, y) + room->side;
            extra_nodes += end - x;
            if (cells) {
                row_fill(plane_row(cells, y), x, end, true);
            }
        }
    }
    return extra_nodes;
}

bool pinches_exceed(const squares *room, int64_t extra_nodes) {
    int64_t spare = extra_nodes;
    for (int32_t y = 0; y < room->covered.height && spare >= 0; y++) {
        spare -= mark_row(NULL, room, y);
    }
    return spare < 0;
}

static bool add_start(pinch_table *pinches) {
    return LIST_PUSH(&pinches->starts, pinches->first + (node)pinches->count);
}

static bmpway_status add_groups(pinch_table *pinches, const squares *room, bmpway_point cell, bmpway_error *error) {
    if (!add_start(pinches)) {
        return FAIL_NO_MEMORY(error);
    }
    int32_t limit = cell.x + 1;
    int32_t begin = first_column(room, MAX(0, limit - room->side), limit, cell.y, 0);
    while (begin < limit) {
        int32_t end = row_find(plane_row(&room->slides, cell.y), begin + 1, limit, false);
        if (pinches->count >= NO_NODE - pinches->first - TILE_CELLS) {
            return FAIL(error, BMPWAY_LIMIT, "the map's pinches at this width are past the limit of 2^32 nodes");
        }
        pinch_node group = {.cell = cell, .begin = begin, .end = end};
        for (size_t i = 0; i < COUNT_OF(group.next); i++) {
            group.next[i] = NO_NODE;
        }
        if (!LIST_PUSH(pinches, group)) {
            return FAIL_NO_MEMORY(error);
        }
        begin = first_column(room, end, limit, cell.y, 0);
    }
    return BMPWAY_OK;
}

static bmpway_status add_row(pinch_table *pinches, const squares *room, int32_t y, bmpway_error *error) {
    const plane *cells = &pinches->cells;
    for (size_t i = 0; i < cells->stride; i++) {
        pinches->ranks[(size_t)y * cells->stride + i] = (uint32_t)pinches->starts.count;
        for (uint64_t bits = plane_row(cells, y)[i]; bits; bits &= bits - 1) {
            TRY(add_groups(pinches, room, (bmpway_point){(int32_t)i * 64 + __builtin_ctzll(bits), y}, error));
        }
    }
    return BMPWAY_OK;
}

node_range pinch_nodes(const pinch_table *pinches, bmpway_point cell) {
    size_t word = (size_t)cell.y * pinches->cells.stride + (size_t)cell.x / 64;
    uint64_t before = pinches->cells.words[word] & ((UINT64_C(1) << cell.x % 64) - 1);
    const node *start = pinches->starts.items + pinches->ranks[word] + count_bits(before);
    return (node_range){start[0], start[1]};
}

/* The node of a pinch whose group has a square in `column`. */
static node group_with(const pinch_table *pinches, bmpway_point cell, int32_t column) {
    node_range groups = pinch_nodes(pinches, cell);
    node found = groups.begin;
    for (node count = groups.end - groups.begin; count > 1; count -= count / 2) {
        found += pinch_node_at(pinches, found + count / 2)->begin <= column ? count / 2 : 0;
    }
    return found;
}

/* A step needs one square of the group that covers the next cell too. A step between two pinches is worked out from the
 * earlier one, for both ways. */
INLINE void link_step(pinch_table *pinches, const squares *room, const tiling *tiles, node at,
                      bmpway_direction direction) {
    pinch_node *from = pinch_node_at(pinches, at);
    bmpway_point next = bmpway_neighbour(from->cell, direction);
    bool is_to_pinch = is_pinch(pinches, next);
    if (is_to_pinch && direction & 2) {
        return;
    }
    int32_t begin = MAX(from->begin, next.x - room->side + 1);
    int32_t end = MIN(from->end, next.x + 1);
    int32_t column = first_column(room, begin, end, from->cell.y, next.y - from->cell.y);
    if (column == end) {
        return;
    }
    from->next[direction] = is_to_pinch ? group_with(pinches, next, column) : node_at(tiles, next);
    if (is_to_pinch) {
        pinch_node_at(pinches, from->next[direction])->next[direction ^ 2] = at;
    }
}

bmpway_status pinches_find(pinch_table *pinches, const squares *room, const tiling *tiles, bool has_diagonals,
                           bmpway_error *error) {
    const plane *shape = &room->covered;
    pinches->count = pinches->starts.count = 0;
    pinches->ranks = block_reserve(&pinches->rank_memory, shape->stride * (size_t)shape->height, sizeof(uint32_t));
    if (!pinches->ranks || !plane_make(&pinches->cells, shape->width, shape->height)) {
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < shape->height; y++) {
        mark_row(&pinches->cells, room, y);
        TRY(add_row(pinches, room, y, error));
    }
    if (!add_start(pinches)) {
        return FAIL_NO_MEMORY(error);
    }
    for (node at = pinches->first; at < pinches->first + pinches->count; at++) {
        UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
            if (has_diagonals || direction < BMPWAY_SOUTH_EAST) {
                link_step(pinches, room, tiles, at, direction);
            }
        }
    }
    return BMPWAY_OK;
}

void pinches_release(pinch_table *pinches) {
    free(pinches->items);
    free(pinches->starts.items);
    plane_release(&pinches->cells);
    block_release(&pinches->rank_memory);
}
