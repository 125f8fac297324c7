/* Repairing a field after edits, as Ramalingam and Reps do, but a tile at a time.
 *
 * First the distances that may now be too small are dropped (support.h). Then the wave spreads again from round the
 * tiles that changed, which fills those cells in and shortens any others. Once no edge can shorten a distance and none
 * is too small, they are those of a whole build, to the last bit. */
#ifndef BMPWAY_WAVE_KERNEL_REPAIR_H
#define BMPWAY_WAVE_KERNEL_REPAIR_H

#include "wave/kernel/refill.h"
#include "wave/kernel/support.h"

/* Steps are compared by their low bytes, which needs the ends of each open edge to be at most a step apart. A door that
 * opens can break that. Gives the cells of the tile that are the far end of such an edge. */
static uint64_t far_ends_of_doors(const bmpway_field *field, uint32_t tile) {
    const node_store *store = &field->store;
    uint64_t far_ends = 0;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        uint64_t cells = store->steps.tiles[tile].reached & open_toward(&field->graph, tile, side);
        for (; cells; cells &= cells - 1) {
            node at = first_node(tile, cells);
            double beyond = node_distance(store, node_beside(&field->graph.tiles, at, side));
            far_ends |= node_distance(store, at) > beyond + 1 ? node_bit(at) : 0;
        }
    }
    return far_ends;
}

/* The tiles that are marked at first are the edited ones. False if it gave up. */
static bool drop_all_unsupported(bmpway_field *field, damage *tiles, watch *progress) {
    size_t with_doors = counts_steps(&field->store) && field->grid->west_walls.words ? tiles->suspects.count : 0;
    for (size_t i = 0; i < tiles->suspects.count; i++) {
        if (!watch_allows(progress, 0, 1)) {
            return false;
        }
        uint32_t tile = tiles->suspects.items[i];
        tiles->marks[tile] &= (uint8_t)~SUSPECT;
        check_supports(field, tiles, tile, i < with_doors ? far_ends_of_doors(field, tile) : 0);
    }
    return true;
}

/* Queues a tile of lengths at the least distance in it or round it, below which it can gain none. */
static void wake_if_in_reach(bmpway_field *field, uint32_t tile) {
    window view;
    load_distances(&view, field, tile);
    reals least = reals_of(INFINITY);
    UNROLLED for (int y = 0; y < TILE_SIDE + 2; y++) {
        const reals *row = view.rows[y];
        UNROLLED for (int part = 0; part < ROW_PARTS; part++) {
            least = reals_min(least, reals_min(lanes_from(row[part], row[part + 1], REAL_LANES - 1),
                                               lanes_from(row[part + 1], row[part + 2], 1)));
        }
    }
    double distance = INFINITY;
    UNROLLED for (int lane = 0; lane < REAL_LANES; lane++) {
        distance = MIN(distance, least[lane]);
    }
    if (distance < INFINITY) {
        wake_tile(field, tile, distance);
    }
}

/* False if it gave up. */
static bool spread_again(bmpway_field *field, damage *tiles, watch *progress) {
    const bool is_bfs = counts_steps(&field->store);
    for (size_t i = 0, count = tiles->changed.count; i < count; i++) {
        if (is_bfs) {
            queue_round_holes(field, tiles, tiles->changed.items[i]);
        } else {
            wake_if_in_reach(field, tiles->changed.items[i]);
        }
    }
    frontier *queue = &field->queue;
    while (queue->heap.count && queue->heap.items[0].distance <= progress->horizon) {
        uint32_t tile = queue->heap.items[0].at / TILE_CELLS;
        if (is_bfs) {
            int32_t floor = (int32_t)heap_pop(queue).distance;
            if (!field->store.steps.tiles[tile].waiting) {
                continue;
            }
            refill_tile(field, tiles, tile, floor);
        } else if (relax_next(field, &tile)) {
            mark_tile(tiles, tile, CHANGED);
        }
        if (!watch_allows(progress, 0, 1)) {
            return false;
        }
    }
    for (size_t i = 0; i < queue->heap.count; i++) {
        mark_tile(tiles, queue->heap.items[i].at / TILE_CELLS, CHANGED);
    }
    return !tiles->overflowed && !is_short_of_memory(field);
}

static void replace_reached(bmpway_field *field, uint32_t tile, uint64_t cells) {
    bmpway_point corner = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    box area =
        box_overlap((box){corner.x, corner.y, corner.x + TILE_SIDE, corner.y + TILE_SIDE}, plane_box(&field->reached));
    uint64_t before = 0;
    for (int32_t row = 0; row < box_height(area); row++) {
        uint8_t *bits = (uint8_t *)plane_row(&field->reached, corner.y + row) + corner.x / TILE_SIDE;
        before |= (uint64_t)*bits << row * TILE_SIDE;
        *bits = (uint8_t)(cells >> row * TILE_SIDE);
    }
    field->reached_count += __builtin_popcountll(cells) - __builtin_popcountll(before);
    field->extent = cells ? box_union(field->extent, area) : field->extent;
}

/* `greatest` was the distance of the farthest cell. Only if no cell is that far now are the other tiles looked at. */
static void summarize_changes(bmpway_field *field, const tile_list *changed, double horizon, double greatest) {
    for (size_t i = 0; i < changed->count; i++) {
        replace_reached(field, changed->items[i], summarize_tile(field, changed->items[i], horizon, &greatest));
    }
    if (field_distance(field, field->farthest) != greatest) {
        field->reached_count = 0;
        summarize(field, INFINITY);
    }
}

static bool repair(bmpway_field *field, damage *tiles, watch *progress) {
    double greatest = field_distance(field, field->farthest);
    field->store.steps.is_repaired = true;
    if (!field->reached_count || !drop_all_unsupported(field, tiles, progress) ||
        !spread_again(field, tiles, progress)) {
        return false;
    }
    summarize_changes(field, &tiles->changed, progress->horizon, greatest);
    return true;
}

#endif
