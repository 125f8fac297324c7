/* The wave for steps of any length: 8 moves, or costs.
 *
 * A visit copies a tile and the ring of cells round it into a window, and shortens all 64 distances at once from
 * their neighbours, again and again until none changes. It then wakes each neighbouring tile in which it could
 * shorten a distance, and tiles are visited in order of the distance that woke them.
 *
 * Invariant: every distance is the length of a real route, and wherever an edge could still shorten one, that cell's
 * tile is queued at no more than the distance across the edge. So when the queue reaches d, all distances below d
 * are final. Rounded addition never reverses an order, so they do not depend on the order of visits either. */
#ifndef BMPWAY_WAVE_KERNEL_RELAX_H
#define BMPWAY_WAVE_KERNEL_RELAX_H

#include "wave/kernel/edges.h"
#include "wave/kernel/lengths.h"
#include "wave/plain.h"

enum { ROW_PARTS = TILE_SIDE / REAL_LANES };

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

/* The neighbours in one direction of the cells of one vector of the tile. */
INLINE reals part_beside(const window *view, int part, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    const reals *row = view->rows[1 + part / ROW_PARTS + step.y];
    int at = 1 + part % ROW_PARTS;
    return step.x > 0 ? reals_next(row[at], row[at + 1]) : step.x < 0 ? reals_previous(row[at - 1], row[at]) : row[at];
}

INLINE void load_distances(window *view, const bmpway_field *field, uint32_t tile) {
    UNROLLED for (int y = -1; y <= TILE_SIDE; y++) {
        const reals *row = (const reals *)(field->lengths + row_node(&field->graph.tiles, tile, y));
        view->rows[1 + y][0] = recode(row[ROW_PARTS - 1 - REAL_PARTS]);
        UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
            view->rows[1 + y][1 + part] = recode(row[part]);
        }
        view->rows[1 + y][1 + ROW_PARTS] = recode(row[REAL_PARTS]);
    }
}

INLINE void load_steps(step_lengths *steps, const bmpway_field *field, uint32_t tile, bmpway_direction moves) {
    const cost_map *costs = &field->grid->costs;
    bmpway_point corner = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        uint64_t open = open_toward(&field->graph, tile, direction);
        UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
            bmpway_point cell = {corner.x + part * REAL_LANES % TILE_SIDE, corner.y + part * REAL_LANES / TILE_SIDE};
            reals length = step_lengths_from(costs, cell, direction);
            steps->toward[direction][part] = reals_where(open >> part * REAL_LANES, length, reals_of(INFINITY));
        }
    }
}

/* Shortens each distance from its neighbours' old ones, so that all are independent. False if none changed. */
INLINE bool shorten(window *view, const step_lengths *steps, bmpway_direction moves) {
    reals shortest[REAL_PARTS];
    uint64_t changed = 0;
    UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
        reals own = *own_part(view, part);
        shortest[part] = own;
        UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
            reals by_neighbour = part_beside(view, part, direction) + steps->toward[direction][part];
            shortest[part] = reals_min(shortest[part], by_neighbour);
        }
        changed |= reals_above(own, shortest[part]);
    }
    UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
        *own_part(view, part) = shortest[part];
    }
    return changed;
}

/* The cells from which a step in `direction` leaves the tile. */
INLINE uint64_t rim_toward(bmpway_direction direction, bool across, bool down) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    uint64_t column = step.x > 0 ? EAST_COLUMN : step.x < 0 ? WEST_COLUMN : 0;
    uint64_t row = step.y > 0 ? SOUTH_ROW : step.y < 0 ? NORTH_ROW : 0;
    return (across ? column : ~column) & (down ? row : ~row);
}

INLINE void wake(bmpway_field *field, uint32_t tile, bmpway_direction direction, uint64_t senders) {
    if (!senders) {
        return;
    }
    double least = INFINITY;
    for (; senders; senders &= senders - 1) {
        least = MIN(least, node_distance(field, first_node(tile, senders)));
    }
    wake_tile(field, tile_beside(&field->graph.tiles, tile, direction), least);
}

INLINE void wake_neighbours(bmpway_field *field, uint32_t tile, window *view, const step_lengths *steps,
                            bmpway_direction moves) {
    uint64_t senders[3][3] = {{0}};
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        uint64_t shortens = 0;
        UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
            reals by_own = *own_part(view, part) + steps->toward[direction][part];
            shortens |= reals_above(part_beside(view, part, direction), by_own) << part * REAL_LANES;
        }
        bmpway_point step = bmpway_neighbour((bmpway_point){1, 1}, direction);
        senders[1][step.x] |= shortens & rim_toward(direction, true, false);
        senders[step.y][1] |= shortens & rim_toward(direction, false, true);
        senders[step.y][step.x] |= shortens & rim_toward(direction, true, true);
    }
    for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        bmpway_point side = bmpway_neighbour((bmpway_point){1, 1}, direction);
        wake(field, tile, direction, senders[side.y][side.x]);
    }
}

INLINE void relax_tile(bmpway_field *field, uint32_t tile, bmpway_direction moves) {
    window view;
    step_lengths steps;
    field->waiting[tile] = 0;
    load_distances(&view, field, tile);
    load_steps(&steps, field, tile, moves);
    while (shorten(&view, &steps, moves)) {
    }
    reals *stored = (reals *)(field->lengths + (size_t)tile * TILE_CELLS);
    UNROLLED for (int part = 0; part < REAL_PARTS; part++) {
        stored[part] = recode(*own_part(&view, part));
    }
    wake_neighbours(field, tile, &view, &steps, moves);
    if (field->graph.porches) {
        step_from_each(field, tile, field->graph.porches[tile]);
    }
}

/* Asks for the distances and costs in a tile's window. */
INLINE void prefetch_window(const bmpway_field *field, uint32_t tile) {
    const cost_map *costs = &field->grid->costs;
    bmpway_point corner = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    UNROLLED for (int y = -1; y <= TILE_SIDE; y++) {
        const uint64_t *row = field->lengths + row_node(&field->graph.tiles, tile, y);
        __builtin_prefetch(row - TILE_CELLS);
        __builtin_prefetch(row);
        __builtin_prefetch(row + TILE_CELLS);
        if (costs->cells) {
            __builtin_prefetch(cost_at(costs, (bmpway_point){corner.x - 1, corner.y + y}));
            __builtin_prefetch(cost_at(costs, (bmpway_point){corner.x + TILE_SIDE, corner.y + y}));
        }
    }
}

static void relax(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    while (queue->heap.count && watch_allows(progress, queue->heap.items[0].distance, 1)) {
        heap_entry due = heap_pop(queue);
        uint32_t tile = due.at / TILE_CELLS;
        if (queue->heap.count && !is_pinch_node(&field->graph, queue->heap.items[0].at)) {
            prefetch_window(field, queue->heap.items[0].at / TILE_CELLS);
        }
        if (is_pinch_node(&field->graph, due.at)) {
            visit_pinch(field, due.at);
        } else if (field->waiting[tile] != wake_code(due.distance)) {
            continue;
        } else if (field->graph.moves == BMPWAY_NOWHERE) {
            relax_tile(field, tile, BMPWAY_NOWHERE);
        } else {
            relax_tile(field, tile, BMPWAY_SOUTH_EAST);
        }
    }
}

#endif
