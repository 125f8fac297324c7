/* A flood fill by runs whose level only falls. Whatever it fills at a level has that level for its answer, since every
 * higher one was exhausted before. A filled cell holds its answer negated until the end. */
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

static void push(capacity_map *map, offer next) {
    uint32_t difference = (uint32_t)(next.capacity ^ map->level);
    offer_list *list = &map->offers[difference ? 32 - __builtin_clz(difference) : 0];
    map->is_short_of_memory |= !LIST_PUSH(list, next);
}

static void offer_cell(capacity_map *map, size_t at, int32_t most) {
    if (MIN(map->cells[at], most) > 1) {
        push(map, (offer){(uint32_t)at, MIN(map->cells[at], most)});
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
        push(map, list->items[--list->count]);
    }
    return true;
}

/* Offers one cell of each stretch that would be filled at the same level. */
static void offer_run(capacity_map *map, size_t begin, size_t end) {
    const int32_t *cells = map->cells;
    int32_t level = map->level;
    int32_t before = 0;
    for (size_t at = begin; at < end; at++) {
        int32_t capacity = MIN(cells[at], level);
        if (capacity > 1 && capacity != before) {
            push(map, (offer){(uint32_t)at, capacity});
        }
        before = capacity;
    }
}

static void fill_run(capacity_map *map, size_t begin) {
    int32_t *cells = map->cells;
    int32_t level = map->level;
    while (cells[begin - 1] >= level) {
        begin--;
    }
    size_t end = begin;
    while (cells[end] >= level) {
        cells[end++] = -level;
    }
    offer_cell(map, begin - 1, level);
    offer_cell(map, end, level);
    offer_run(map, begin - map->stride, end - map->stride);
    offer_run(map, begin + map->stride, end + map->stride);
}

bool capacities_spread(capacity_map *map) {
    offer_list *due = map->offers;
    while (!map->is_short_of_memory && (due->count || lower_level(map))) {
        size_t at = due->count ? due->items[--due->count].at : 0;
        if (map->cells[at] > 0) {
            fill_run(map, at);
        }
    }
    int32_t *cells = map->cells;
    for (size_t at = 0, count = map->stride * ((size_t)map->height + 2); at < count; at++) {
        cells[at] = MAX(-cells[at], 0);
    }
    map->level = INT32_MAX;
    return !map->is_short_of_memory;
}
