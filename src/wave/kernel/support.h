/* The first half of a repair: dropping the distances that edits have left without support.
 *
 * A neighbour supports a cell if the way through it is no longer than the cell's distance. A cell that is no base and
 * has no support is dropped, which may leave others without. Each distance that remains is then at least the true
 * one, since supports lead from it to a base. The result does not depend on the order of the tiles. */
#ifndef BMPWAY_WAVE_KERNEL_SUPPORT_H
#define BMPWAY_WAVE_KERNEL_SUPPORT_H

#include "wave/kernel/relax.h"
#include "wave/kernel/sides.h"
#include "wave/kernel/summary.h"
#include "wave/kernel/ways.h"

typedef struct {
    uint64_t reached, bases;
    uint64_t from[BMPWAY_NOWHERE]; /* the cells that their neighbour in each direction supports */
    uint64_t to[BMPWAY_NOWHERE];   /* and those that may support it, if it is in another tile */
} tile_supports;

/* The cells from which a step in `direction` stays in the tile. */
INLINE uint64_t staying_inside(bmpway_direction direction) {
    return rim_toward(direction, (bmpway_point){0, 0});
}

/* Of those, the ones whose neighbour that way is among `cells`. */
INLINE uint64_t next_to(uint64_t cells, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    int shift = step.x + step.y * TILE_SIDE;
    return (shift > 0 ? cells >> shift : cells << -shift) & staying_inside(direction);
}

INLINE void supports_by_steps(const bmpway_field *field, uint32_t tile, tile_supports *found) {
    const step_store *store = &field->store.steps;
    found->reached = store->tiles[tile].reached;
    found->bases = ~cells_at_least(store, &store->tiles[tile], 1);
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        uint64_t beyond = store->tiles[tile_beside(&field->graph.tiles, tile, side)].reached & tile_rim(opposite(side));
        uint64_t has_neighbour = next_to(found->reached, side) | cells_facing(beyond, opposite(side));
        found->from[side] = leading_back(field, tile, side) & has_neighbour;
        found->to[side] = open_toward(&field->graph, tile, side) & has_neighbour & ~found->from[side];
    }
}

INLINE void supports_by_lengths(const bmpway_field *field, uint32_t tile, bmpway_direction moves,
                                tile_supports *found) {
    window view;
    load_distances(&view, field, tile);
    bmpway_point corner = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    found->reached = ~cells_beyond(field, tile, DBL_MAX);
    found->bases = ~cells_beyond(field, tile, 0);
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        uint64_t not_from = 0;
        uint64_t to = 0;
        UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
            reals length = step_lengths_from(&field->graph.costs, part_cell(corner, part), direction);
            reals own = *own_part(&view, part);
            reals next = part_beside(&view, part, direction);
            not_from |= reals_above(next + length, own) << part * REAL_LANES;
            if (~staying_inside(direction) >> part * REAL_LANES & ALL_REALS) {
                to |= (reals_above(reals_of(INFINITY), next) & ~reals_above(own + length, next)) << part * REAL_LANES;
            }
        }
        uint64_t open = open_toward(&field->graph, tile, direction);
        found->from[direction] = open & ~in_register(not_from);
        found->to[direction] = open & to;
    }
}

/* The reached cells that have no chain of supports out of the tile or to a base. Those of `stale` count as such. */
INLINE uint64_t unsupported_cells(const tile_supports *supports, bmpway_direction moves, uint64_t stale) {
    uint64_t anchored = supports->bases;
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        anchored |= supports->from[direction] & ~staying_inside(direction);
    }
    uint64_t kept = supports->reached & ~stale;
    for (uint64_t before = 0; kept != before;) {
        before = kept;
        uint64_t supported = anchored;
        UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
            supported |= supports->from[direction] & next_to(kept, direction);
        }
        kept &= supported;
    }
    return supports->reached & ~kept;
}

INLINE void drop_cells(node_store *store, uint32_t tile, uint64_t cells) {
    if (counts_steps(store)) {
        store->steps.tiles[tile].reached &= ~cells;
        store->steps.tiles[tile].newest.older_cells &= ~cells;
        return;
    }
    reals *stored = (reals *)(store->lengths.bits + (size_t)tile * TILE_CELLS);
    UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
        stored[part] = reals_where(cells >> part * REAL_LANES, recode(reals_of(INFINITY)), stored[part]);
    }
}

INLINE void drop_unsupported(bmpway_field *field, damage *tiles, uint32_t tile, const tile_supports *supports,
                             bmpway_direction moves, uint64_t stale) {
    uint64_t lost = unsupported_cells(supports, moves, stale);
    if (!lost) {
        return;
    }
    drop_cells(&field->store, tile, lost);
    mark_tile(tiles, tile, CHANGED);
    UNROLLED for (bmpway_direction side = BMPWAY_EAST; side < moves; side++) {
        uint64_t senders = 0;
        UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
            senders |= supports->to[direction] & rim_toward(direction, bmpway_neighbour((bmpway_point){0, 0}, side));
        }
        if (senders & lost) {
            mark_tile(tiles, tile_beside(&field->graph.tiles, tile, side), SUSPECT);
        }
    }
}

/* Drops the cells of a tile that have no support, and the `stale`, and suspects the tiles that they may have held. */
static void check_supports(bmpway_field *field, damage *tiles, uint32_t tile, uint64_t stale) {
    tile_supports supports;
    if (counts_steps(&field->store)) {
        supports_by_steps(field, tile, &supports);
        drop_unsupported(field, tiles, tile, &supports, BMPWAY_SOUTH_EAST, stale);
    } else if (field->graph.moves == BMPWAY_NOWHERE) {
        supports_by_lengths(field, tile, BMPWAY_NOWHERE, &supports);
        drop_unsupported(field, tiles, tile, &supports, BMPWAY_NOWHERE, stale);
    } else {
        supports_by_lengths(field, tile, BMPWAY_SOUTH_EAST, &supports);
        drop_unsupported(field, tiles, tile, &supports, BMPWAY_SOUTH_EAST, stale);
    }
}

#endif
