/* The wave for steps of any length: 8 moves, or costs.
 *
 * A visit copies a tile and the ring of cells round it into a window, and shortens all 64 distances at once from
 * their neighbours, again and again until none changes. It then wakes each neighbouring tile in which it could
 * shorten a distance, and tiles are visited in order of the distance that woke them.
 *
 * Invariant: every distance is the length of a real route, and wherever an edge could still shorten one, that cell's
 * tile is queued at no more than the distance across the edge. So when the queue reaches d, all distances below d
 * are final. Rounded addition never reverses an order, so they do not depend on the order of visits either. */
#include "wave/kernel/lanes.h"
#include "wave/plain.h"

enum { WINDOW_STRIDE = 2 * TILE_SIDE, TILE_PARTS = TILE_CELLS / REAL_LANES };

/* Cells -1 to 8 of rows -1 to 8, laid out so that each of the tile's own rows is aligned. */
typedef struct {
    _Alignas(64) double values[(TILE_SIDE + 3) * WINDOW_STRIDE];
} window;

/* The lengths of the steps from each of a tile's cells; infinite where the edge is closed. */
typedef struct {
    reals toward[BMPWAY_NOWHERE][TILE_PARTS];
} step_lengths;

INLINE double *window_at(window *view, int x, int y) {
    return &view->values[(y + 1) * WINDOW_STRIDE + TILE_SIDE + x];
}

/* The neighbours in one direction of the cells of one vector of the tile. */
INLINE double *window_part(window *view, int part, bmpway_direction direction) {
    bmpway_point cell = {part * REAL_LANES % TILE_SIDE, part * REAL_LANES / TILE_SIDE};
    cell = bmpway_neighbour(cell, direction);
    return window_at(view, cell.x, cell.y);
}

INLINE reals recode(reals values) {
    return (reals)((longs)values ^ (int64_t)INFINITY_BITS);
}

INLINE void load_distances(window *view, const bmpway_field *field, uint32_t tile) {
    UNROLLED for (int y = -1; y <= TILE_SIDE; y++) {
        size_t band = tile + (uint32_t)(y >> 3) * field->graph.tiles.across;
        const uint64_t *row = field->lengths + band * TILE_CELLS + (size_t)(y & 7) * TILE_SIDE;
        const uint64_t west = row[TILE_SIDE - 1 - TILE_CELLS] ^ INFINITY_BITS;
        const uint64_t east = row[TILE_CELLS] ^ INFINITY_BITS;
        memcpy(window_at(view, -1, y), &west, sizeof west);
        memcpy(window_at(view, TILE_SIDE, y), &east, sizeof east);
        UNROLLED for (int x = 0; x < TILE_SIDE; x += REAL_LANES) {
            *(reals *)window_at(view, x, y) = recode(*(const reals *)(row + x));
        }
    }
}

/* For each of a tile's cells, the bit that `word` of the tiles holds for its neighbour in `direction`. */
INLINE uint64_t bits_beside(const tile_edges *tile, ptrdiff_t across, int word, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    uint64_t bands[2];
    UNROLLED for (int band = 0; band < 2; band++) {
        const tile_edges *at = tile + band * step.y * across;
        uint64_t own = at->toward[word];
        uint64_t beside = at[step.x].toward[word];
        bands[band] = step.x > 0   ? (own & ~WEST_COLUMN) >> 1 | (beside & WEST_COLUMN) << 7
                      : step.x < 0 ? (own & ~EAST_COLUMN) << 1 | (beside & EAST_COLUMN) >> 7
                                   : own;
    }
    return step.y < 0 ? bands[0] << TILE_SIDE | bands[1] >> (TILE_CELLS - TILE_SIDE) : bands[0];
}

INLINE uint64_t open_toward(const lattice *graph, uint32_t tile, bmpway_direction direction) {
    const tile_edges *edges = graph->edges[direction / 4] + tile;
    return direction & 2 ? bits_beside(edges, graph->tiles.across, direction & 1, direction)
                         : edges->toward[direction & 1];
}

/* As grid_step_length, to the last bit. */
INLINE void load_steps(step_lengths *steps, const bmpway_field *field, uint32_t tile, bmpway_direction moves) {
    const cost_map *costs = &field->grid->costs;
    bmpway_point corner = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        uint64_t open = open_toward(&field->graph, tile, direction);
        UNROLLED for (int part = 0; part < TILE_PARTS; part++) {
            reals length = reals_of(direction_length(direction));
            if (costs->cells) {
                bmpway_point cell = {corner.x + part * REAL_LANES % TILE_SIDE,
                                     corner.y + part * REAL_LANES / TILE_SIDE};
                reals both = floats_widen(cost_at(costs, cell)) +
                             floats_widen(cost_at(costs, bmpway_neighbour(cell, direction)));
                length = both * (length / 2);
            }
            steps->toward[direction][part] = reals_where(open >> part * REAL_LANES, length, reals_of(INFINITY));
        }
    }
}

/* Shortens each distance from its neighbours' old ones, so that all are independent. False if none changed. */
INLINE bool shorten(window *view, const step_lengths *steps, bmpway_direction moves) {
    reals shortest[TILE_PARTS];
    uint64_t changed = 0;
    UNROLLED for (int part = 0; part < TILE_PARTS; part++) {
        reals own = *(reals *)window_part(view, part, BMPWAY_NOWHERE);
        shortest[part] = own;
        UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
            reals by_neighbour = reals_at(window_part(view, part, direction)) + steps->toward[direction][part];
            shortest[part] = reals_min(shortest[part], by_neighbour);
        }
        changed |= reals_above(own, shortest[part]);
    }
    UNROLLED for (int part = 0; part < TILE_PARTS; part++) {
        *(reals *)window_part(view, part, BMPWAY_NOWHERE) = shortest[part];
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

INLINE void wake(bmpway_field *field, uint32_t tile, window *view, uint64_t senders) {
    if (!senders) {
        return;
    }
    double least = INFINITY;
    for (; senders; senders &= senders - 1) {
        int cell = __builtin_ctzll(senders);
        least = MIN(least, *window_at(view, cell % TILE_SIDE, cell / TILE_SIDE));
    }
    field->touched[tile] = true;
    field->waiting[tile] = UINT64_MAX;
    heap_push(&field->queue, tile * TILE_CELLS, least);
}

INLINE void wake_neighbours(bmpway_field *field, uint32_t tile, window *view, const step_lengths *steps,
                            bmpway_direction moves) {
    uint64_t senders[3][3] = {{0}};
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        uint64_t shortens = 0;
        UNROLLED for (int part = 0; part < TILE_PARTS; part++) {
            reals by_own = *(reals *)window_part(view, part, BMPWAY_NOWHERE) + steps->toward[direction][part];
            shortens |= reals_above(reals_at(window_part(view, part, direction)), by_own) << part * REAL_LANES;
        }
        bmpway_point step = bmpway_neighbour((bmpway_point){1, 1}, direction);
        senders[1][step.x] |= shortens & rim_toward(direction, true, false);
        senders[step.y][1] |= shortens & rim_toward(direction, false, true);
        senders[step.y][step.x] |= shortens & rim_toward(direction, true, true);
    }
    for (bmpway_direction direction = BMPWAY_EAST; direction < moves; direction++) {
        bmpway_point side = bmpway_neighbour((bmpway_point){1, 1}, direction);
        wake(field, tile_beside(&field->graph.tiles, tile, direction), view, senders[side.y][side.x]);
    }
}

INLINE void relax_tile(bmpway_field *field, uint32_t tile, bmpway_direction moves) {
    window view;
    step_lengths steps;
    field->waiting[tile] = 0;
    STAT(1);
    load_distances(&view, field, tile);
    load_steps(&steps, field, tile, moves);
    while (shorten(&view, &steps, moves)) {
        STAT(2);
    }
    reals *stored = (reals *)(field->lengths + (size_t)tile * TILE_CELLS);
    UNROLLED for (int part = 0; part < TILE_PARTS; part++) {
        stored[part] = recode(*(reals *)window_part(&view, part, BMPWAY_NOWHERE));
    }
    wake_neighbours(field, tile, &view, &steps, moves);
    if (field->graph.porches) {
        step_from_each(field, tile, field->graph.porches[tile]);
    }
}

static void relax(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    while (queue->heap.count && watch_allows(progress, queue->heap.items[0].distance, 1)) {
        node at = heap_pop(queue).at;
        STAT(0);
        if (is_pinch_node(&field->graph, at)) {
            visit_pinch(field, at);
        } else if (field->waiting[at / TILE_CELLS] && field->graph.moves == BMPWAY_NOWHERE) {
            relax_tile(field, at / TILE_CELLS, BMPWAY_NOWHERE);
        } else if (field->waiting[at / TILE_CELLS]) {
            relax_tile(field, at / TILE_CELLS, BMPWAY_SOUTH_EAST);
        }
    }
}
