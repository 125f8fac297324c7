#include "wave/kernel/lanes.h"
#include "wave/plain.h"

typedef union {
    bytes parts[TILE_CELLS / BYTE_LANES];
    int8_t cells[TILE_CELLS];
} tile_levels;

INLINE tile_levels levels_from(const int32_t *nearness, int32_t floor_nearness) {
    const ints *near = (const ints *)nearness;
    tile_levels levels;
    UNROLLED for (int i = 0; i < TILE_CELLS / BYTE_LANES; i++, near += 4) {
        levels.parts[i] = ints_narrow(floor_nearness - near[0], floor_nearness - near[1], floor_nearness - near[2],
                                      floor_nearness - near[3]);
    }
    return levels;
}

INLINE uint64_t cells_above(const tile_levels *levels, bytes level) {
    uint64_t cells = 0;
    UNROLLED for (int i = 0; i < TILE_CELLS / BYTE_LANES; i++) {
        cells |= bytes_above(levels->parts[i], level) << i * BYTE_LANES;
    }
    return cells;
}

INLINE void put_level(tile_levels *levels, uint64_t cells, bytes level) {
    UNROLLED for (int i = 0; i < TILE_CELLS / BYTE_LANES; i++) {
        levels->parts[i] = bytes_where(cells >> i * BYTE_LANES, level, levels->parts[i]);
    }
}

INLINE int least_level(const tile_levels *levels, uint64_t cells) {
    int least = INT8_MAX;
    for (; cells; cells &= cells - 1)
        least = MIN(least, levels->cells[__builtin_ctzll(cells)]);
    return least;
}

#ifdef STATS
extern long stats[8];
#define STAT(i) stats[i]++
#else
#define STAT(i)
#endif

INLINE void leave(bmpway_field *field, uint32_t next, const tile_levels *levels, uint64_t exits, int shift,
                  int32_t floor) {
    int32_t *nearness = field->nearness + (size_t)next * 64;
    uint64_t entered = 0;
    int least = 127;
    for (; exits; exits &= exits - 1) {
        int cell = __builtin_ctzll(exits);
        int level = levels->cells[cell] + 1;
        if (INT32_MAX - floor - level > nearness[cell + shift]) {
            nearness[cell + shift] = INT32_MAX - floor - level;
            entered |= 1ull << (cell + shift);
            least = MIN(least, level);
        }
    }
    if (entered) {
        field->waiting[next] |= entered;
        field->touched[next] = 1;
        bucket_push(&field->queue, next * 64, floor + least);
    }
}

INLINE void flood_tile(bmpway_field *field, uint32_t tile, int32_t floor) {
    uint64_t waiting = field->waiting[tile];
    STAT(0);
    if (!waiting)
        return;
    int32_t *nearness = field->nearness + (size_t)tile * TILE_CELLS;
    const tile_edges *edges = field->graph.edges[0] + tile;
    uint64_t east = edges->toward[0] & ~EAST_COLUMN, south = edges->toward[1] & ~SOUTH_ROW;
    const tile_levels before = levels_from(nearness, INT32_MAX - floor);
    int first = least_level(&before, waiting);
    if (first >= 16) {
        bucket_push(&field->queue, tile * 64, floor + first);
        return;
    }
    STAT(1);
    tile_levels after = before;
    bytes level = bytes_of(first);
    uint64_t front = waiting & ~cells_above(&before, level), seen = 0;
    while (front) {
        STAT(2);
        seen |= front;
        put_level(&after, front, level);
        level += 1;
        uint64_t above = cells_above(&before, level);
        uint64_t spread = (front & east) << 1 | (front >> 1 & east) | (front & south) << 8 | (front >> 8 & south);
        front = ((spread & above) | (waiting & ~above)) & ~seen;
    }
    UNROLLED for (int i = 0; i < TILE_CELLS / INT_LANES; i++) {
        ints *near = (ints *)nearness + i;
        *near = ints_where(seen >> i * INT_LANES, INT32_MAX - floor - bytes_widen(after.cells + i * INT_LANES), *near);
    }
    field->waiting[tile] = waiting &= ~seen;
    if (waiting)
        bucket_push(&field->queue, tile * 64, floor + least_level(&before, waiting));
    uint32_t across = field->graph.tiles.across;
    leave(field, tile + 1, &after, seen & edges->toward[0] & EAST_COLUMN, -7, floor);
    leave(field, tile - 1, &after, seen & (edges[-1].toward[0] & EAST_COLUMN) >> 7, 7, floor);
    leave(field, tile + across, &after, seen & edges->toward[1] & SOUTH_ROW, -56, floor);
    leave(field, tile - across, &after, seen & (edges - across)->toward[1] >> 56, 56, floor);
    if (field->graph.porches)
        step_from_each(field, tile, seen & field->graph.porches[tile]);
}

static void flood(bmpway_field *field, watch *progress) {
    frontier *queue = &field->queue;
    bucket *due = bucket_for(queue, 0);
    for (; due && watch_allows(progress, queue->floor, due->count); due = bucket_advance(queue)) {
        for (size_t i = 0; i < due->count; i++) {
            node at = due->items[i].at;
            if (is_pinch_node(&field->graph, at))
                visit_pinch(field, at);
            else
                flood_tile(field, at / TILE_CELLS, queue->floor);
        }
    }
}
