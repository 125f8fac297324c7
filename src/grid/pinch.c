#include "grid/pinch.h"

#include "base/fail.h"
#include "grid/groups.h"

bool pinches_exceed(const squares *room, int64_t extra_nodes) {
    int64_t spare = extra_nodes;
    for (int32_t y = 0; y < room->covered.height && spare >= 0; y++) {
        spare -= extra_nodes_in_row(room, y);
    }
    return spare < 0;
}

/* Marks the cells where a group is not the first, and leaves in `first_tier` how many tiers each tile needs. */
static void mark_overlap(pinch_table *pinches, const square_group *group, int32_t y) {
    group_stretch stretch = {.group = group};
    for (bmpway_point cell = {group->begin, y}; cell.x < group[-1].reach; cell.x = tile_end(cell.x)) {
        uint32_t tile = node_at(&pinches->tiles, cell) / TILE_CELLS;
        stretch_to(&stretch, cell.x);
        pinches->cells[tile] |= cells_from(cell, MIN(group[-1].reach, tile_end(cell.x)));
        pinches->first_tier[tile] = MAX(pinches->first_tier[tile], (uint32_t)stretch.rank + 1);
    }
}

static bool mark_pinches(pinch_table *pinches, const squares *room) {
    pinches->cells = block_zeroed(&pinches->cell_memory, pinches->tiles.count, sizeof *pinches->cells);
    pinches->first_tier = block_zeroed(&pinches->tier_memory, pinches->tiles.count + 1, sizeof(uint32_t));
    group_list groups = {0};
    bool has_memory = pinches->cells && pinches->first_tier;
    for (int32_t y = 0; has_memory && y < room->covered.height; y++) {
        groups.count = 0;
        has_memory = !extra_nodes_in_row(room, y) || groups_list(&groups, room, y);
        for (size_t i = 1; i + 1 < groups.count; i++) {
            mark_overlap(pinches, &groups.items[i], y);
        }
    }
    free(groups.items);
    return has_memory;
}

bmpway_status pinches_find(pinch_table *pinches, const squares *room, bmpway_error *error) {
    const tiling tiles = pinches->tiles = tiling_for(room->covered.width, room->covered.height);
    pinches->tier_count = 0;
    if (!pinches_exceed(room, 0)) {
        return BMPWAY_OK;
    }
    if (!mark_pinches(pinches, room)) {
        return FAIL_NO_MEMORY(error);
    }
    uint32_t end = tiles.count;
    for (uint32_t tile = 0; tile <= tiles.count; tile++) {
        end += pinches->first_tier[tile];
        pinches->first_tier[tile] = end - pinches->first_tier[tile];
        if (end + tiles.first >= NO_NODE / TILE_CELLS) {
            return FAIL(error, BMPWAY_LIMIT, "the map's pinches at this width are past the limit of 2^32 nodes");
        }
    }
    pinches->tier_count = end - tiles.count;
    return BMPWAY_OK;
}

node follow_link(const pinch_table *pinches, node from, bmpway_direction direction) {
    const tile_link *link = first_link(pinches, from / TILE_CELLS, direction);
    while (link && !(link->cells & node_bit(from))) {
        link = next_link(pinches, link);
    }
    return link ? linked_node(link, from, direction) : NO_NODE;
}

void pinches_release(pinch_table *pinches) {
    free(pinches->links.items);
    block_release(&pinches->cell_memory);
    block_release(&pinches->tier_memory);
    block_release(&pinches->home_memory);
    block_release(&pinches->border_memory);
    block_release(&pinches->link_memory);
}
