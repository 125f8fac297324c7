/* A flood fill by runs whose level only falls. An answer is final if it is the level, since every higher one was
 * exhausted before, or if it is the cell's own capacity. So the fill also runs downhill, and waits for the level only
 * to go up again. A filled cell holds its answer negated until the end. */
#include "grid/bottleneck.h"

#include <stdlib.h>

bool capacities_make(capacity_map *map, int32_t width, int32_t height) {
    map->width = width;
    map->height = height;
    map->stride = (size_t)width + 2;
    map->level = INT32_MAX;
    map->cells = block_zeroed(&map->memory, map->stride * ((size_t)height + 2), sizeof *map->cells);
    return map->cells;
}

void capacities_release(capacity_map *map) {
    for (size_t i = 0; i < COUNT_OF(map->offers); i++) {
        free(map->offers[i].items);
    }
    block_release(&map->memory);
}

static void push(capacity_map *map, offer next, bool is_final) {
    uint32_t difference = (uint32_t)(next.capacity ^ map->level);
    offer_list *list = &map->offers[difference && !is_final ? 32 - __builtin_clz(difference) : 0];
    map->is_short_of_memory |= !LIST_PUSH(list, next);
}

static void offer_cell(capacity_map *map, size_t at, int32_t most) {
    if (MIN(map->cells[at], most) > 1) {
        push(map, (offer){(uint32_t)at, MIN(map->cells[at], most)}, false);
    }
}

void capacities_add_source(capacity_map *map, bmpway_point cell, int32_t capacity) {
    map->greatest = MAX(map->greatest, capacity);
    offer_cell(map, (size_t)(capacity_at(map, cell) - map->cells), capacity);
}

/* Lowers the level to the greatest offer. False if there is none. */
static bool lower_level(capacity_map *map) {
    offer_list *list = map->offers;
    while (!list->count) {
        if (++list == map->offers + COUNT_OF(map->offers)) {
            return false;
        }
    }
    map->level = 0;
    for (size_t i = 0; i < list->count; i++) {
        map->level = MAX(map->level, list->items[i].capacity);
    }
    while (list->count) {
        push(map, list->items[--list->count], false);
    }
    return true;
}

/* Whether a cell of this capacity gets its final answer from a neighbour that has `beside`. */
static inline bool is_settled_by(int32_t capacity, int32_t beside, int32_t level) {
    return (capacity > 1) & ((capacity <= beside) | (beside == level));
}

/* Offers the cells in the row `shift` away from a run, but for those that the fill from the one before will reach. */
static void offer_run(capacity_map *map, size_t begin, size_t end, ptrdiff_t shift) {
    const int32_t *cells = map->cells;
    int32_t level = map->level;
    int32_t before = 0;
    for (size_t at = begin; at < end; at++) {
        int32_t capacity = cells[at + (size_t)shift];
        bool is_final = is_settled_by(capacity, -cells[at], level);
        bool is_reached = is_settled_by(capacity, before, level);
        if ((capacity > 1) & !is_reached) {
            push(map, (offer){(uint32_t)(at + (size_t)shift), MIN(capacity, -cells[at])}, is_final);
        }
        before = (is_final | is_reached) ? MIN(capacity, level) : 0;
    }
}

/* Fills on from a filled cell, by steps of `shift`, and gives the first cell that it leaves. */
static inline size_t fill_toward(capacity_map *map, size_t at, ptrdiff_t shift) {
    int32_t *cells = map->cells;
    int32_t level = map->level;
    int32_t answer = -cells[at];
    for (at += (size_t)shift; is_settled_by(cells[at], answer, level); at += (size_t)shift) {
        answer = MIN(answer, cells[at]);
        cells[at] = -answer;
    }
    offer_cell(map, at, answer);
    return at;
}

static void fill_run(capacity_map *map, offer first) {
    map->cells[first.at] = -first.capacity;
    size_t begin = fill_toward(map, first.at, -1) + 1;
    size_t end = fill_toward(map, first.at, 1);
    offer_run(map, begin, end, -(ptrdiff_t)map->stride);
    offer_run(map, begin, end, (ptrdiff_t)map->stride);
}

bool capacities_spread(capacity_map *map) {
    offer_list *due = map->offers;
    while (!map->is_short_of_memory && (due->count || lower_level(map))) {
        offer next = due->count ? due->items[--due->count] : (offer){0};
        if (map->cells[next.at] > 0) {
            fill_run(map, next);
        }
    }
    int32_t *cells = map->cells;
    for (size_t at = 0, count = map->stride * ((size_t)map->height + 2); at < count; at++) {
        cells[at] = MAX(-cells[at], 0);
    }
    map->level = INT32_MAX;
    return !map->is_short_of_memory;
}
