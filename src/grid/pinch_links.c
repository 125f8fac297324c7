/* A step needs one square that covers both cells. Along a row that is any step within a group's cells. From row to row
 * it is in the columns that two groups share, since two squares in one column that touch form a free rectangle. So all
 * steps are found a stretch of cells at a time. */
#include "grid/pinch_links.h"

#include "grid/grid.h"
#include "grid/groups.h"

#include <string.h>

typedef struct {
    pinch_table *pinches;
    const squares *room;
    tile_edges *const *edges;
    bool is_short_of_memory;
} linking;

static void add_link(linking *work, uint32_t from, uint64_t cells, bmpway_direction direction, uint32_t to) {
    pinch_table *pinches = work->pinches;
    pinches->borders[from] |= cells;
    for (tile_link *link = first_link(pinches, from, direction); link; link = next_link(pinches, link)) {
        if (link->to == to) {
            link->cells |= cells;
            return;
        }
    }
    uint32_t *first = &pinches->first_links[(size_t)from * pinches->moves + direction];
    if (pinches->links.count < UINT32_MAX && LIST_PUSH(&pinches->links, (tile_link){cells, to, *first})) {
        *first = (uint32_t)pinches->links.count - 1;
    } else {
        work->is_short_of_memory = true;
    }
}

static uint32_t tile_of(const pinch_table *pinches, uint32_t home, const group_stretch *stretch) {
    return stretch->rank == NO_PINCH ? home : pinches->first_tier[home] + (uint32_t)stretch->rank;
}

/* Joins the cells of one group from `cell` up to column `end` to their neighbours in another, by the edges that the
 * map has open. `direction` is one of those that a tile keeps. */
INLINE void join_groups(linking *work, group_stretch from, group_stretch to, bmpway_point cell, int32_t end,
                        bmpway_direction direction) {
    const pinch_table *pinches = work->pinches;
    tile_edges *edges = work->edges[direction / 4];
    for (int32_t stop = 0; cell.x < end; cell.x = stop) {
        bmpway_point next = bmpway_neighbour(cell, direction);
        stretch_to(&from, cell.x);
        stretch_to(&to, next.x);
        stop = MIN(end, MIN(from.end, to.end + cell.x - next.x));
        if (from.rank == NO_PINCH && to.rank == NO_PINCH) {
            continue;
        }
        stop = MIN(stop, MIN(tile_end(cell.x), tile_end(next.x) + cell.x - next.x));
        uint32_t home = node_at(&pinches->tiles, cell) / TILE_CELLS;
        uint32_t here = tile_of(pinches, home, &from);
        uint32_t there = tile_of(pinches, node_at(&pinches->tiles, next) / TILE_CELLS, &to);
        uint64_t cells = cells_from(cell, stop) & edges[home].toward[direction & 1];
        if (here == there) {
            edges[here].toward[direction & 1] |= cells;
        } else {
            add_link(work, here, cells, direction, there);
            add_link(work, there, bits_moved(cells, direction), opposite(direction), here);
        }
    }
}

static bool overlaps(const square_group *group) {
    return (group[-1].reach > group->begin) | (group->reach > group[1].begin);
}

/* The columns that groups share have a square over both rows, but for some between squares that are joined. */
static void join_downward(linking *work, const square_group *upper, const square_group *lower, int32_t y) {
    const uint64_t *columns = plane_row(&work->room->columns, y);
    int32_t shared_end = MIN(upper->end, lower->end);
    int32_t begin = row_find(columns, MAX(upper->begin, lower->begin), shared_end, true);
    if (begin == shared_end) {
        return;
    }
    int32_t end = row_find_last(columns, begin, shared_end, true) + work->room->side;
    group_stretch from = {.group = upper};
    group_stretch to = {.group = lower};
    join_groups(work, from, to, (bmpway_point){begin, y}, end, BMPWAY_SOUTH);
    if (work->pinches->moves == BMPWAY_NOWHERE) {
        join_groups(work, from, to, (bmpway_point){begin, y}, end - 1, BMPWAY_SOUTH_EAST);
        join_groups(work, from, to, (bmpway_point){begin + 1, y}, end, BMPWAY_SOUTH_WEST);
    }
}

static void link_row(linking *work, const group_list *row, const group_list *below, int32_t y) {
    const square_group *lower = below->items + 1;
    for (const square_group *group = row->items + 1; group->begin < INT32_MAX; group++) {
        if (overlaps(group)) {
            group_stretch own = {.group = group};
            join_groups(work, own, own, (bmpway_point){group->begin, y}, group->reach - 1, BMPWAY_EAST);
        }
        while (lower->end <= group->begin) {
            lower++;
        }
        for (const square_group *met = lower; met->begin < group->end; met++) {
            if (overlaps(group) || overlaps(met)) {
                join_downward(work, group, met, y);
            }
        }
    }
}

/* In the band of tiles that holds row y, which may be the row below the map. */
static bool has_pinch_in_band(const pinch_table *pinches, int32_t y) {
    const uint32_t *first = pinches->first_tier + node_at(&pinches->tiles, (bmpway_point){0, y}) / TILE_CELLS;
    return first[0] < first[pinches->tiles.across];
}

static bool link_rows(linking *work) {
    const squares *room = work->room;
    group_list lists[2] = {0};
    for (int32_t y = 0, listed = -1; !work->is_short_of_memory && y < room->covered.height; y++) {
        group_list *row = &lists[y % 2];
        group_list *below = &lists[1 - y % 2];
        if (!has_pinch_in_band(work->pinches, y) && !has_pinch_in_band(work->pinches, y + 1)) {
            continue;
        }
        work->is_short_of_memory = !(listed == y || groups_list(row, room, y)) || !groups_list(below, room, y + 1);
        listed = y + 1;
        if (!work->is_short_of_memory) {
            link_row(work, row, below, y);
        }
    }
    free(lists[0].items);
    free(lists[1].items);
    return !work->is_short_of_memory;
}

static bool clear_links(pinch_table *pinches) {
    const size_t count = (size_t)pinches->tiles.count + pinches->tier_count;
    pinches->homes = block_reserve(&pinches->home_memory, pinches->tier_count, sizeof *pinches->homes);
    pinches->borders = block_zeroed(&pinches->border_memory, count, sizeof *pinches->borders);
    pinches->first_links = block_zeroed(&pinches->link_memory, count, pinches->moves * sizeof *pinches->first_links);
    pinches->links.count = 0;
    return pinches->homes && pinches->borders && pinches->first_links && LIST_PUSH(&pinches->links, (tile_link){0});
}

/* Hands a tile's pinches over to its tiers. */
static void cut_out(const pinch_table *pinches, tile_edges *const edges[2], uint32_t tile) {
    const uint64_t *cells = &pinches->cells[tile];
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        if (direction < pinches->moves && !(direction & 2)) {
            uint64_t cut = *cells | bits_beside(&pinches->tiles, cells, sizeof *cells, direction);
            edges[direction / 4][tile].toward[direction & 1] &= ~cut;
        }
    }
    for (uint32_t tier = pinches->first_tier[tile]; tier < pinches->first_tier[tile + 1]; tier++) {
        pinches->homes[tier - pinches->tiles.count] = tile;
        pinches->borders[tier] = *cells;
    }
}

bool pinches_link(pinch_table *pinches, const squares *room, tile_edges *const edges[2], bmpway_direction moves) {
    pinches->moves = moves;
    for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction += 4) {
        memset(edges[direction / 4] + pinches->tiles.count, 0, pinches->tier_count * sizeof(tile_edges));
    }
    if (!clear_links(pinches) || !link_rows(&(linking){pinches, room, edges, false})) {
        return false;
    }
    for (uint32_t tile = pinches->tiles.first; tile <= pinches->tiles.last; tile++) {
        cut_out(pinches, edges, tile);
    }
    return true;
}
