/* The groups of squares that cover one row of cells.
 *
 * Two free squares in one column that both cover a cell form a free rectangle, so they slide into each other. Hence
 * the groups are runs of columns, each joined to the one before it by a slide, and are read off two rows of bits. Each
 * covers a run of cells, and the pinches are where those overlap. */
#ifndef BMPWAY_GRID_GROUPS_H
#define BMPWAY_GRID_GROUPS_H

#include "grid/squares.h"

typedef struct {
    int32_t begin, end; /* the left columns of its squares */
    int32_t reach;      /* it covers the cells from `begin` up to but not including this */
} square_group;

/* From west to east, between two that cover nothing. Start it zeroed, and end it with free(items). */
typedef struct {
    square_group *items;
    size_t count, capacity;
} group_list;

/* The nodes that the pinches of row y have beyond one each; 0 off the map. */
int64_t extra_nodes_in_row(const squares *room, int32_t y);

/* False if there is no memory. */
bool groups_list(group_list *groups, const squares *room, int32_t y);

enum { NO_PINCH = -1 };

/* Cells that follow each other, over which a group has one rank among those that cover them. */
typedef struct {
    const square_group *group;
    int32_t rank; /* from 0 for the westernmost, or NO_PINCH if it is alone */
    int32_t end;
} group_stretch;

/* Moves a stretch on to the one that holds x, a cell that its group covers. Start it with only its group. */
static inline void stretch_to(group_stretch *stretch, int32_t x) {
    const square_group *group = stretch->group;
    if (x < stretch->end) {
        return;
    }
    int32_t rank = MAX(stretch->rank, 0);
    while (group[-rank].reach <= x) {
        rank--;
    }
    while (group[-rank - 1].reach > x) {
        rank++;
    }
    bool is_alone = !rank && x < group[1].begin;
    stretch->rank = is_alone ? NO_PINCH : rank;
    stretch->end = is_alone ? MIN(group[1].begin, group->reach) : group[-rank].reach;
}

#endif
