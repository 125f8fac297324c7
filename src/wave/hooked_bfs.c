/* A breadth-first search, a node at a time. It does what the plain wave does, in the same order, but tells from one
 * byte whether a neighbour is worth a step. Four moves leave the top of a node's ways back unused, so that holds a flag
 * for waiting at an even level and one for an odd level. A node that has been visited has both. */
#include "wave/hooked_bfs.h"

#include "wave/hooks.h"

enum { SIDES = BMPWAY_SOUTH_EAST, WAITS_EVEN = 1 << SIDES, WAITS_ODD = 2 << SIDES, VISITED = WAITS_EVEN | WAITS_ODD };

/* Copies of what each visit reads, since for all the compiler knows a hook could change anything in the field. */
typedef struct {
    bmpway_field *field;
    bmpway_hooks hooks;
    tiling layout;
    step_tile *tiles;
    bool *touched;
    const tile_edges *edges;
    uint8_t *ways;
    const node (*strides)[SIDES]; /* what a step from each cell of a tile adds to its node */

    /* The level that is being visited. */
    int32_t steps;
    uint8_t flag;
    bucket_entry *next_level; /* the end of its entries so far */
} hooked_search;

INLINE void take_step(hooked_search *search, node at, bmpway_step *step, bmpway_direction side) {
    node next = at + search->strides[at % TILE_CELLS][side];
    node keeper = side & 2 ? next : at;
    if (search->ways[next] & search->flag ||
        !(search->edges[keeper / TILE_CELLS].toward[side & 1] >> keeper % TILE_CELLS & 1)) {
        return;
    }
    step->cell = bmpway_neighbour(step->parent, side);
    step->back = opposite(side);
    if (!is_allowed(search->field, &search->hooks, step)) {
        return;
    }
    uint8_t ways = search->ways[next];
    search->ways[next] = (uint8_t)(ways | (search->flag ^ VISITED) | 1 << opposite(side));
    if (!ways) {
        step_tile *tile = &search->tiles[next / TILE_CELLS];
        search->touched[next / TILE_CELLS] = true;
        set_steps(&search->field->store.steps, tile, next, search->steps + 1, search->steps);
        tile->waiting |= node_bit(next);
        search->next_level++->at = next;
    }
}

/* False if a hook ends the search. */
INLINE bool visit_level(hooked_search *search, const bucket *level) {
    bmpway_step step = {.distance = search->steps + 1};
    for (const bucket_entry *entry = level->items, *end = entry + level->count; entry < end; entry++) {
        node at = entry->at;
        if ((search->ways[at] & VISITED) != search->flag) {
            continue;
        }
        search->ways[at] |= VISITED;
        search->tiles[at / TILE_CELLS].waiting &= ~node_bit(at);
        step.parent = cell_at(&search->layout, at);
        if (!may_visit(search->field, &search->hooks, at, step.parent, search->steps)) {
            return false;
        }
        UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
            take_step(search, at, &step, side);
        }
    }
    return true;
}

static void find_strides(node strides[TILE_CELLS][SIDES], const tiling *tiles) {
    for (node at = tiles->first * TILE_CELLS, i = 0; i < TILE_CELLS; at++, i++) {
        UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
            strides[i][side] = node_beside(tiles, at, side) - at;
        }
    }
}

bool spread_hooked_bfs(bmpway_field *field, watch *progress) {
    node strides[TILE_CELLS][SIDES];
    find_strides(strides, &field->graph.tiles);
    hooked_search search = {.field = field,
                            .hooks = progress->search->hooks,
                            .layout = field->graph.tiles,
                            .tiles = field->store.steps.tiles,
                            .touched = field->store.touched,
                            .edges = field->graph.edges[0],
                            .ways = field->store.ways_back,
                            .strides = (const node(*)[SIDES])strides};
    frontier *queue = &field->queue;
    bucket *level = bucket_for(queue, 0);
    for (size_t i = 0; i < level->count; i++) {
        search.ways[level->items[i].at] = WAITS_EVEN;
    }
    for (; level && watch_allows(progress, queue->floor, level->count); level = bucket_advance(queue)) {
        bucket *next = bucket_for(queue, queue->floor + 1);
        if (!LIST_RESERVE(next, SIDES * level->count)) {
            queue->overflowed = true;
            return true;
        }
        search.steps = queue->floor;
        search.flag = queue->floor % 2 ? WAITS_ODD : WAITS_EVEN;
        search.next_level = next->items;
        if (!visit_level(&search, level)) {
            return false;
        }
        next->count = (size_t)(search.next_level - next->items);
    }
    return true;
}
