/* A wave spreads over the margin from all openings at once, and so shares it out among them. An opening's share stays
 * open as far out as the ends that lie in it, and a closed seam is kept between two shares. */
#include "query/outside.h"

#include "base/fail.h"
#include "base/runs.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    bmpway_point cell;
    int32_t depth; /* steps from the opening */
    uint32_t opening;
} visit;

typedef struct {
    const bmpway_map *map;
    struct {
        visit *items;
        size_t count, capacity;
    } visits;         /* in order of depth */
    size_t next;      /* the first visit that has not been spread from */
    plane unseen;     /* the part of the margin that the wave has not come to */
    plane scratch;    /* empty between uses */
    int64_t *reaches; /* for each opening, the depth to which its share stays open */
} margin_wave;

/* An opening's whole box is left out of the outside, so the wave starts from all of it. */
static bool start_wave(margin_wave *wave) {
    for (uint32_t i = 0; i < wave->map->openings.count; i++) {
        box bounds = region_box(cell_list_region(&wave->map->openings.items[i]));
        for (int32_t y = bounds.top; y < bounds.bottom; y++) {
            for (bmpway_point cell = {bounds.left, y}; cell.x < bounds.right; cell.x++) {
                if (bmpway_grid_is_free(wave->map->grid, cell) && !LIST_PUSH(&wave->visits, (visit){cell, 0, i})) {
                    return false;
                }
            }
        }
    }
    return true;
}

static bool spread_once(margin_wave *wave) {
    visit from = wave->visits.items[wave->next++];
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        bmpway_point cell = bmpway_neighbour(from.cell, side);
        if (plane_get(&wave->unseen, cell)) {
            plane_put(&wave->unseen, cell, false);
            if (!LIST_PUSH(&wave->visits, (visit){cell, from.depth + 1, from.opening})) {
                return false;
            }
        }
    }
    return true;
}

static void put_region(plane *bits, bmpway_region region, bool value) {
    for (size_t i = 0; i < region.count; i++) {
        if (plane_contains(bits, region.cells[i])) {
            plane_put(bits, region.cells[i], value);
        }
    }
}

/* Whether the end has no cell but in the margin. One with a cell inside the maze needs no way in. */
static bool is_in_margin(const bmpway_map *map, bmpway_region end) {
    for (size_t i = 0; i < end.count; i++) {
        if (!plane_get(&map->outside, end.cells[i])) {
            return false;
        }
    }
    return end.count > 0;
}

static bool is_seen(const margin_wave *wave, bmpway_region end) {
    for (size_t i = 0; i < end.count; i++) {
        if (!plane_get(&wave->unseen, end.cells[i])) {
            return true;
        }
    }
    return false;
}

/* Spreads until the wave has a cell of `end`, or has nowhere to go. It looks again each time the wave has doubled. */
static bool spread_to(margin_wave *wave, bmpway_region end) {
    while (wave->next < wave->visits.count && !is_seen(wave, end)) {
        for (size_t stop = 2 * wave->next + end.count; wave->next < MIN(stop, wave->visits.count);) {
            if (!spread_once(wave)) {
                return false;
            }
        }
    }
    return true;
}

/* Widens the shares to hold the cells in `scratch`, or only the first of them. */
static void reach_cells(margin_wave *wave, bool only_first) {
    for (size_t i = 0; i < wave->visits.count; i++) {
        visit seen = wave->visits.items[i];
        if (plane_get(&wave->scratch, seen.cell)) {
            wave->reaches[seen.opening] = MAX(wave->reaches[seen.opening], seen.depth);
            if (only_first) {
                return;
            }
        }
    }
}

/* Regions are few, and take a pass each; single points may be thousands, and share one. */
static bool reach_ends(margin_wave *wave, const bmpway_region *ends, size_t end_count) {
    for (size_t i = 0; i < end_count; i++) {
        if (is_in_margin(wave->map, ends[i]) && !spread_to(wave, ends[i])) {
            return false;
        }
        if (ends[i].count > 1 && is_in_margin(wave->map, ends[i])) {
            put_region(&wave->scratch, ends[i], true);
            reach_cells(wave, true);
            put_region(&wave->scratch, ends[i], false);
        }
    }
    for (size_t i = 0; i < end_count; i++) {
        put_region(&wave->scratch, ends[i], ends[i].count == 1);
    }
    reach_cells(wave, false);
    plane_fill(&wave->scratch, plane_box(&wave->scratch), false);
    return true;
}

/* A wide walker or a round body needs room beyond its own cell, by up to its size along each axis. */
static bool add_room(margin_wave *wave, const bmpway_rules *rules) {
    int64_t room = (int64_t)fmin(2 * (rules->width - 1.0 + ceil(rules->radius)), INT32_MAX), deepest = 0;
    for (size_t i = 0; i < wave->map->openings.count; i++) {
        wave->reaches[i] += MAX(room, 0);
        deepest = MAX(deepest, wave->reaches[i]);
    }
    while (wave->next < wave->visits.count && wave->visits.items[wave->next].depth < deepest) {
        if (!spread_once(wave)) {
            return false;
        }
    }
    return true;
}

static bool touches(const plane *bits, bmpway_point cell) {
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        if (plane_get(bits, bmpway_neighbour(cell, side))) {
            return true;
        }
    }
    return false;
}

static int by_opening(const void *one, const void *other) {
    uint32_t a = ((const visit *)one)->opening, b = ((const visit *)other)->opening;
    return (a > b) - (a < b);
}

/* Opens one share after another, less the cells that touch an earlier one, which `scratch` gathers. */
static void open_shares(margin_wave *wave, plane *closed) {
    visit *visits = wave->visits.items;
    size_t count = wave->visits.count;
    if (count) {
        qsort(visits, count, sizeof *visits, by_opening);
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        for (; end < count && visits[end].opening == visits[first].opening; end++) {
            if (visits[end].depth <= wave->reaches[visits[end].opening] && !touches(&wave->scratch, visits[end].cell)) {
                plane_put(closed, visits[end].cell, false);
            }
        }
        for (size_t i = first; i < end; i++) {
            plane_put(&wave->scratch, visits[i].cell, !plane_get(closed, visits[i].cell));
        }
    }
}

static bool open_ways(const bmpway_map *map, const bmpway_region *ends, size_t end_count, const bmpway_rules *rules,
                      plane *closed) {
    margin_wave wave = {.map = map, .reaches = calloc(map->openings.count + 1, sizeof *wave.reaches)};
    bool is_done = wave.reaches && plane_copy(&wave.unseen, closed) &&
                   plane_make(&wave.scratch, closed->width, closed->height) && start_wave(&wave) &&
                   reach_ends(&wave, ends, end_count) && add_room(&wave, rules);
    if (is_done) {
        open_shares(&wave, closed);
    }
    free(wave.visits.items);
    free(wave.reaches);
    plane_release(&wave.unseen);
    plane_release(&wave.scratch);
    return is_done;
}

bmpway_status close_outside(const bmpway_map *map, const bmpway_region *ends, size_t end_count,
                            const bmpway_rules *rules, plane *closed, bmpway_error *error) {
    if (!map->outside.words) {
        return BMPWAY_OK;
    }
    bool needs_ways = rules->width > 1 || rules->radius > 0;
    for (size_t i = 0; i < end_count; i++) {
        needs_ways |= is_in_margin(map, ends[i]);
    }
    if (!plane_copy(closed, &map->outside) || (needs_ways && !open_ways(map, ends, end_count, rules, closed))) {
        plane_release(closed);
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < end_count; i++) {
        put_region(closed, ends[i], false);
    }
    return BMPWAY_OK;
}
