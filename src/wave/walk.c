/* Tracing a route: from the target back down the field, straight on for as long as that is a shortest way. */
#include "wave/walk.h"

#include "grid/edges.h"
#include "wave/kernels.h"
#include "wave/way_back.h"

INLINE void prefetch_tile(const bmpway_field *field, uint32_t tile) {
    __builtin_prefetch(&field->graph.edges[0][tile]);
    if (counts_steps(&field->store)) {
        prefetch_steps(&field->store.steps, tile, 1);
        return;
    }
    UNROLLED for (size_t row = 0; row < TILE_SIDE; row++) {
        __builtin_prefetch(field->store.lengths.bits + ((size_t)tile * TILE_SIDE + row) * TILE_SIDE);
    }
}

/* Asks for the tiles that the route can enter next, and for one further on. */
INLINE void prefetch_round(const bmpway_field *field, uint32_t tile, bmpway_direction heading) {
    const tiling *tiles = &field->graph.tiles;
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        prefetch_tile(field, tile_beside(tiles, tile, side));
    }
    uint32_t further = tile_beside(tiles, tile_beside(tiles, tile, heading), heading);
    prefetch_tile(field, MIN(further, tiles->last));
}

typedef struct {
    node at;
    bmpway_point cell;
    bmpway_direction heading; /* BMPWAY_NOWHERE at the base */
} walker;

/* Takes one step, or else turns. */
INLINE bool step_or_turn(const bmpway_field *field, walker *walk, cell_list *route) {
    node next = step_back(field, walk->at, walk->cell, walk->heading);
    if (next == NO_NODE) {
        walk->heading = way_back(field, walk->at, walk->cell);
        return true;
    }
    if (!LIST_PUSH(route, walk->cell)) {
        return false;
    }
    walk->at = next;
    walk->cell = bmpway_neighbour(walk->cell, walk->heading);
    return true;
}

/* The same for all the steps in a tile, with no branch at a turn, of which a maze has one every few steps. The route
 * must have room. */
INLINE void cross_tile(const bmpway_field *field, walker *walk, cell_list *route) {
    const uint32_t moves = 0x383F0801; /* a byte for each side: what a step adds to a cell's bit, modulo 64 */
    uint32_t tile = walk->at / TILE_CELLS;
    _Alignas(CACHE_LINE) uint8_t ways[TILE_CELLS];
    kernels_at(field->level)->tile_ways(field, tile, ways);
    bmpway_point *points = route->items + route->count;
    unsigned bit = walk->at % TILE_CELLS;
    bmpway_direction heading = walk->heading;
    for (; ways[bit]; bit = (bit + (moves >> 8 * heading)) % TILE_CELLS) {
        heading = ways[bit] >> heading & 1 ? heading : (bmpway_direction)__builtin_ctz(ways[bit]);
        *points++ = walk->cell;
        walk->cell = bmpway_neighbour(walk->cell, heading);
        if (tile_rim(heading) >> bit & 1) {
            break;
        }
    }
    route->count = (size_t)(points - route->items);
    walk->at = node_beside(&field->graph.tiles, tile * TILE_CELLS + bit, heading);
    walk->heading = ways[bit] ? heading : BMPWAY_NOWHERE;
}

/* The same where the walker has just come into the tile and can go straight through it. False if not. */
INLINE bool pass_through_tile(const bmpway_field *field, walker *walk, cell_list *route) {
    bmpway_direction heading = walk->heading;
    uint32_t tile = walk->at / TILE_CELLS;
    node beyond = tile_beside(&field->graph.tiles, tile, heading) * TILE_CELLS + walk->at % TILE_CELLS;
    if (steps_nearer(&field->store.steps, walk->at, beyond) != TILE_SIDE) {
        return false;
    }
    uint64_t line = heading & 1 ? WEST_COLUMN << walk->at % TILE_SIDE : NORTH_ROW << (walk->at % TILE_CELLS & ~7U);
    if (!(tile_rim(opposite(heading)) & node_bit(walk->at)) || ~open_toward(&field->graph, tile, heading) & line ||
        !has_steps(&field->store.steps, beyond)) {
        return false;
    }
    bmpway_point *points = route->items + route->count;
    for (int i = 0; i < TILE_SIDE; i++) {
        points[i] = walk->cell;
        walk->cell = bmpway_neighbour(walk->cell, heading);
    }
    route->count += TILE_SIDE;
    walk->at = beyond;
    return true;
}

static bool can_cross_tile(const bmpway_field *field, node at) {
    return counts_steps(&field->store) && !field->is_hooked && !pinch_borders(&field->graph, at / TILE_CELLS);
}

bool walk_back(const bmpway_field *field, bmpway_point cell, traced_route *traced) {
    cell_list *route = &traced->cells;
    node at = nearest_node(field, cell);
    walker walk = {at, cell, way_back(field, at, cell)};
    if (counts_steps(&field->store) && !LIST_RESERVE(route, (size_t)node_distance(&field->store, at) + 1)) {
        return false;
    }
    for (; walk.heading != BMPWAY_NOWHERE; at = walk.at) {
        if (!can_cross_tile(field, at)) {
            if (!step_or_turn(field, &walk, route)) {
                return false;
            }
        } else if (!pass_through_tile(field, &walk, route)) {
            cross_tile(field, &walk, route);
        }
        if ((at ^ walk.at) >= TILE_CELLS && walk.heading != BMPWAY_NOWHERE && !is_pinch_node(&field->graph, walk.at)) {
            prefetch_round(field, walk.at / TILE_CELLS, walk.heading);
        }
    }
    return LIST_PUSH(route, walk.cell);
}
