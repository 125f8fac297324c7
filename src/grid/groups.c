#include "grid/groups.h"

/* The columns of word i that have a square over row y. */
static uint64_t columns_over(const squares *room, size_t i, int32_t y) {
    return plane_word(&room->columns, i, y) | plane_word(&room->columns, i, y - 1);
}

/* The last column before `end` with a square that covers row y, looking no farther back than a square reaches. */
static int32_t last_column(const squares *room, int32_t end, int32_t y) {
    int32_t begin = MAX(0, end - room->side);
    int32_t last = row_find_last(plane_row(&room->columns, y), begin, end, true);
    return y > 0 ? row_find_last(plane_row(&room->columns, y - 1), last + 1, end, true) : last;
}

/* Where a group starts in a column that an earlier group still covers, the cells under both are pinches. */
int64_t extra_nodes_in_row(const squares *room, int32_t y) {
    int64_t extra_nodes = 0;
    for (size_t i = 0; i < room->columns.stride; i++) {
        uint64_t starts = columns_over(room, i, y) & ~plane_word(&room->slides, i, y);
        uint64_t covered = plane_word_west(&room->blocks, i, y) | plane_word_west(&room->blocks, i, y - 1);
        for (uint64_t overlaps = starts & covered; overlaps; overlaps &= overlaps - 1) {
            int32_t x = (int32_t)i * 64 + __builtin_ctzll(overlaps);
            extra_nodes += last_column(room, x, y) + room->side - x;
        }
    }
    return extra_nodes;
}

bool groups_list(group_list *groups, const squares *room, int32_t y) {
    if (!LIST_RESERVE(groups, (size_t)room->columns.width + 2)) {
        return false;
    }
    square_group *begun = groups->items;
    square_group *ended = groups->items;
    *begun = (square_group){0};
    for (size_t i = 0; i < room->columns.stride; i++) {
        uint64_t slides = plane_word(&room->slides, i, y);
        uint64_t columns = columns_over(room, i, y) | slides;
        for (uint64_t firsts = columns & ~slides; firsts; firsts &= firsts - 1) {
            (++begun)->begin = (int32_t)i * 64 + __builtin_ctzll(firsts);
        }
        for (uint64_t lasts = columns & ~plane_word_east(&room->slides, i, y); lasts; lasts &= lasts - 1) {
            (++ended)->end = (int32_t)i * 64 + __builtin_ctzll(lasts) + 1;
            ended->reach = ended->end - 1 + room->side;
        }
    }
    *++ended = (square_group){INT32_MAX, INT32_MAX, INT32_MAX};
    groups->count = (size_t)(ended - groups->items) + 1;
    return true;
}
