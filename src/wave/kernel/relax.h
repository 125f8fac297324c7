/* The wave for steps of any length: 8 moves, or costs.
 *
 * A visit copies a tile and the ring of cells round it into a window, and shortens the distances, a row at once, from
 * their neighbours, again and again until none changes. It then wakes each neighbouring tile in which it could
 * shorten a distance, and tiles are visited in order of the distance that woke them.
 *
 * Invariant: every distance is the length of a real route, and wherever an edge could still shorten one, that cell's
 * tile is queued at no more than the distance across the edge. So when the queue reaches d, all distances below d
 * are final. Rounded addition never reverses an order, so they do not depend on the order of visits either. */
#ifndef BMPWAY_WAVE_KERNEL_RELAX_H
#define BMPWAY_WAVE_KERNEL_RELAX_H

#include "grid/edges.h"
#include "wave/kernel/length_vectors.h"
#include "wave/kernel/links.h"

enum { ROW_PARTS = TILE_SIDE / REAL_LANES, ALL_REALS = (1 << REAL_LANES) - 1 };

/* Rows -1 to 8 of a tile, each with one more vector at either end. Every index is a constant, so that as much of it
 * as fits stays in registers. */
typedef struct {
    reals rows[TILE_SIDE + 2][ROW_PARTS + 2];
} window;

/* The lengths of the steps from each of a tile's cells; infinite where the edge is closed. */
typedef struct {
    reals toward[BMPWAY_NOWHERE][REAL_PARTS];
} step_lengths;

INLINE reals *own_part(window *view, int part) {
    return &view->rows[1 + part / ROW_PARTS][1 + part % ROW_PARTS];
}

/* The first cell of one vector of the tile at `corner`. */
INLINE bmpway_point part_cell(bmpway_point corner, int part) {
    return (bmpway_point){corner.x + part * REAL_LANES % TILE_SIDE, corner.y + part * REAL_LANES / TILE_SIDE};
}

/* The neighbours in one direction of the cells of one vector of the tile. */
INLINE reals part_beside(const window *view, int part, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    const reals *row = view->rows[1 + part / ROW_PARTS + step.y];
    int at = 1 + part % ROW_PARTS;
    return step.x < 0 ? lanes_from(row[at - 1], row[at], REAL_LANES - 1) : lanes_from(row[at], row[at + 1], step.x);
}

INLINE void load_distances(window *view, const bmpway_field *field, uint32_t tile) {
    UNROLLED for (int y = -1; y <= TILE_SIDE; y++) {
        const reals *row = (const reals *)(field->store.lengths.bits + row_node(&field->graph.tiles, tile, y));
        view->rows[1 + y][0] = recode(row[ROW_PARTS - 1 - REAL_PARTS]);
        UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
            view->rows[1 + y][1 + part] = recode(row[part]);
        }
        view->rows[1 + y][1 + ROW_PARTS] = recode(row[REAL_PARTS]);
    }
}

INLINE void load_steps(step_lengths *steps, const bmpway_field *field, uint32_t tile, bmpway_direction moves) {
    const cost_map *costs = &field->graph.costs;
    bmpway_point corner = lattice_cell(&field->graph, tile * TILE_CELLS);
    UNROLLED_DIRECTIONS for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        uint64_t open = open_toward(&field->graph, tile, direction);
        reals *lengths = steps->toward[direction];
        UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
            lengths[part] = step_lengths_from(costs, part_cell(corner, part), direction);
        }
        if (open != UINT64_MAX) { /* narrow vectors are slow to mask */
            UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
                lengths[part] = reals_where(open >> part * REAL_LANES, lengths[part], reals_of(INFINITY));
            }
        }
    }
}

/* Shortens each distance from its neighbours', row by row. False if none changed. */
INLINE bool shorten(window *view, const step_lengths *steps, bmpway_direction moves, bool is_southward) {
    words changes = {0};
    UNROLLED for (int i = 0; i < REAL_PARTS; i++) {
        int part = is_southward ? i : REAL_PARTS - 1 - i;
        reals own = *own_part(view, part);
        reals by_row[3] = {reals_of(INFINITY), own, reals_of(INFINITY)};
        UNROLLED_DIRECTIONS for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
            reals *least = &by_row[bmpway_neighbour((bmpway_point){1, 1}, direction).y];
            reals offer = part_beside(view, part, direction) + steps->toward[direction][part];
            *least = direction == BMPWAY_SOUTH || direction == BMPWAY_NORTH ? offer : reals_min(*least, offer);
        }
        /* The row that has just changed comes in last, so that less waits for it. */
        reals shortest = reals_min(reals_min(by_row[1], by_row[is_southward ? 2 : 0]), by_row[is_southward ? 0 : 2]);
        changes |= (words)own ^ (words)shortest;
        *own_part(view, part) = shortest;
    }
    return any_bit(changes);
}

/* Whether the wave seems to come from the north. Rows are best taken in the order in which it gets to them. */
INLINE bool heads_south(const window *view) {
    reals north = view->rows[0][0], south = view->rows[TILE_SIDE + 1][0];
    UNROLLED for (int part = 1; part < ROW_PARTS + 2; part++) {
        north = reals_min(north, view->rows[0][part]);
        south = reals_min(south, view->rows[TILE_SIDE + 1][part]);
    }
    return reals_above(south, north) >= reals_above(north, south);
}

/* The least distance that a step out of the tile would give a cell of the tile on `side`; infinite for none. Only
 * `share` of each step's length is counted. */
INLINE double least_offer(window *view, const step_lengths *steps, bmpway_direction moves, bmpway_direction side,
                          double share) {
    bmpway_point toward = bmpway_neighbour((bmpway_point){0, 0}, side);
    reals least = reals_of(INFINITY);
    uint64_t lanes = 0;
    UNROLLED_DIRECTIONS for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        uint64_t senders = rim_toward(direction, toward);
        UNROLLED for (int part = 0; part < REAL_PARTS; part++, senders >>= REAL_LANES) {
            if (senders & ALL_REALS) {
                reals offer = *own_part(view, part) + steps->toward[direction][part] * share;
                offer = reals_if_below(offer, part_beside(view, part, direction));
                least = reals_min(least, reals_where(senders, offer, reals_of(INFINITY)));
                lanes |= senders & ALL_REALS;
            }
        }
    }
    double offer = INFINITY;
    UNROLLED for (int lane = 0; lane < REAL_LANES; lane++) {
        offer = lanes >> lane & 1 ? MIN(offer, least[lane]) : offer;
    }
    return offer;
}

INLINE void wake_neighbours(bmpway_field *field, uint32_t tile, window *view, const step_lengths *steps,
                            bmpway_direction moves, double share) {
    double offers[BMPWAY_NOWHERE];
    unsigned sides = 0;
    UNROLLED_DIRECTIONS for (bmpway_direction side = BMPWAY_EAST; side < BMPWAY_NOWHERE; side++) {
        offers[side] = least_offer(view, steps, moves, side, share);
        sides |= (unsigned)(offers[side] < INFINITY) << side;
    }
    for (; sides; sides &= sides - 1) {
        bmpway_direction side = (bmpway_direction)__builtin_ctz(sides);
        wake_tile(field, tile_beside(&field->graph.tiles, tile, side), offers[side]);
    }
}

INLINE void relax_tile(bmpway_field *field, uint32_t tile, bmpway_direction moves) {
    window view;
    step_lengths steps;
    field->store.lengths.queued_at[tile] = 0;
    load_distances(&view, field, tile);
    load_steps(&steps, field, tile, moves);
    if (heads_south(&view)) {
        while (shorten(&view, &steps, moves, true)) {
        }
    } else {
        while (shorten(&view, &steps, moves, false)) {
        }
    }
    reals *stored = (reals *)(field->store.lengths.bits + (size_t)tile * TILE_CELLS);
    UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
        stored[part] = recode(*own_part(&view, part));
    }
    wake_neighbours(field, tile, &view, &steps, moves, 1);
    if (pinch_borders(&field->graph, tile)) {
        relax_links(field, tile);
    }
}

/* Asks for the distances, edges and costs in a tile's window. */
INLINE void prefetch_window(const bmpway_field *field, uint32_t tile) {
    const cost_map *costs = &field->graph.costs;
    bmpway_point corner = lattice_cell(&field->graph, tile * TILE_CELLS);
    size_t across = field->graph.tiles.across;
    __builtin_prefetch(field->store.lengths.queued_at + tile - across);
    __builtin_prefetch(field->store.lengths.queued_at + tile + across);
    UNROLLED for (int kind = 0; kind < 2; kind++) {
        const tile_edges *edges = field->graph.edges[field->graph.moves == BMPWAY_NOWHERE ? kind : 0] + tile;
        __builtin_prefetch(edges - across);
        __builtin_prefetch(edges - 1);
        __builtin_prefetch(edges + 1);
    }
    UNROLLED for (int y = -1; y <= TILE_SIDE; y++) {
        const uint64_t *row = field->store.lengths.bits + row_node(&field->graph.tiles, tile, y);
        __builtin_prefetch(row - TILE_CELLS);
        __builtin_prefetch(row);
        __builtin_prefetch(row + TILE_CELLS);
        if (costs->cells) {
            __builtin_prefetch(cost_at(costs, (bmpway_point){corner.x - 1, corner.y + y}));
            __builtin_prefetch(cost_at(costs, (bmpway_point){corner.x + TILE_SIDE, corner.y + y}));
        }
    }
}

/* Drops the entries at the head of the queue that a sooner one for the same tile has overtaken. */
INLINE void drop_overtaken(bmpway_field *field) {
    for (frontier *queue = &field->queue; queue->heap.count; heap_pop(queue)) {
        heap_entry next = queue->heap.items[0];
        if (field->store.lengths.queued_at[next.at / TILE_CELLS] == queue_code(next.distance)) {
            prefetch_window(field, next.at / TILE_CELLS);
            return;
        }
    }
}

static void relax_any_tile(bmpway_field *field, uint32_t tile) {
    if (field->graph.moves == BMPWAY_NOWHERE) {
        relax_tile(field, tile, BMPWAY_NOWHERE);
    } else {
        relax_tile(field, tile, BMPWAY_SOUTH_EAST);
    }
}

/* Takes the head of the queue. True if it was a tile that has now been relaxed. */
INLINE bool relax_next(bmpway_field *field, uint32_t *tile) {
    heap_entry due = heap_pop(&field->queue);
    *tile = due.at / TILE_CELLS;
    drop_overtaken(field);
    bool is_current = field->store.lengths.queued_at[*tile] == queue_code(due.distance);
    if (is_current) {
        relax_any_tile(field, *tile);
    }
    return is_current;
}

static void relax(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    for (uint32_t tile = 0; queue->heap.count && watch_allows(progress, queue->heap.items[0].distance, 1);) {
        relax_next(field, &tile);
    }
}

#endif
