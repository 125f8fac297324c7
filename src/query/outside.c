/* The margin is shared out among the openings: each cell belongs to the one that is nearest on foot. An opening's share
 * stays open as far out as the ends that lie in it, and a closed seam is kept between two shares. */
#include "query/outside.h"

#include "base/fail.h"
#include "base/runs.h"
#include "map/create.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const bmpway_map *map;
    const bmpway_region *ends;
    size_t end_count;
    double room; /* steps that a share stays open beyond its last end */

    bmpway_grid *margin;  /* with the openings */
    cell_list thresholds; /* the cells of all the openings */
    bmpway_field *from_all, *from_one;
    cell_list entries; /* of each end in the margin that has no share yet, the cell that is nearest to an opening */
    plane opened;      /* the shares so far */
} margin_work;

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

static bmpway_status make_margin(margin_work *work, bmpway_error *error) {
    const bmpway_map *map = work->map;
    TRY(grid_of_plane(&map->outside, &work->margin, error));
    for (size_t i = 0; i < map->openings.count; i++) {
        for (size_t j = 0; j < map->openings.items[i].count; j++) {
            bmpway_point cell = map->openings.items[i].items[j];
            TRY(bmpway_grid_set_free(work->margin, cell, true, error));
            TRY(LIST_PUSH(&work->thresholds, cell) ? BMPWAY_OK : FAIL_NO_MEMORY(error));
        }
    }
    TRY(bmpway_field_create(work->margin, &work->from_all, error));
    return bmpway_field_create(work->margin, &work->from_one, error);
}

static bmpway_status spread(bmpway_field *field, bmpway_region bases, double reach, bmpway_error *error) {
    bmpway_search search = bmpway_default_search();
    search.bases = bases.cells;
    search.base_count = bases.count;
    search.rules.max_distance = reach;
    search.threads = 1;
    return bmpway_field_build(field, &search, error);
}

/* Lists the entries, and gives the distance of the farthest. */
static bmpway_status find_entries(margin_work *work, double *deepest, bmpway_error *error) {
    bool has_any = false;
    for (size_t i = 0; i < work->end_count; i++) {
        has_any |= is_in_margin(work->map, work->ends[i]);
    }
    TRY(spread(work->from_all, cell_list_region(&work->thresholds), has_any ? INFINITY : work->room, error));
    for (size_t i = 0; i < work->end_count; i++) {
        bmpway_region end = is_in_margin(work->map, work->ends[i]) ? work->ends[i] : (bmpway_region){0};
        bmpway_point entry = {0, 0};
        double least = INFINITY;
        for (size_t j = 0; j < end.count; j++) {
            double distance = bmpway_field_distance(work->from_all, end.cells[j]);
            entry = distance < least ? end.cells[j] : entry;
            least = fmin(least, distance);
        }
        if (isfinite(least)) {
            TRY(LIST_PUSH(&work->entries, entry) ? BMPWAY_OK : FAIL_NO_MEMORY(error));
            *deepest = fmax(*deepest, least);
        }
    }
    return BMPWAY_OK;
}

/* INFINITY unless the cell belongs to the opening that `from_one` was spread from. */
static double depth_in_share(const margin_work *work, bmpway_point cell) {
    double depth = bmpway_field_distance(work->from_one, cell);
    return isfinite(depth) && depth == bmpway_field_distance(work->from_all, cell) ? depth : INFINITY;
}

/* Takes the share's entries off the list, and returns the distance of the farthest. */
static double claim_entries(margin_work *work) {
    double reach = 0;
    for (size_t i = work->entries.count; i-- > 0;) {
        double depth = depth_in_share(work, work->entries.items[i]);
        if (isfinite(depth)) {
            reach = fmax(reach, depth);
            work->entries.items[i] = work->entries.items[--work->entries.count];
        }
    }
    return reach;
}

static bool touches(const plane *bits, bmpway_point cell) {
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        if (plane_get(bits, bmpway_neighbour(cell, side))) {
            return true;
        }
    }
    return false;
}

/* Opens the share in `closed`, less the cells that touch an earlier one, and then adds it to those. */
static void open_share(margin_work *work, bmpway_region opening, double reach, plane *closed) {
    box area = box_overlap(box_grown(region_box(opening), (int32_t)fmin(reach, BMPWAY_MAX_SIDE)), plane_box(closed));
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t y = area.top; y < area.bottom; y++) {
            for (span run = {y, 0, area.left}; next_span(&work->map->outside, &run, area.right);) {
                for (bmpway_point cell = {run.begin, y}; cell.x < run.end; cell.x++) {
                    if (pass) {
                        plane_put(&work->opened, cell, !plane_get(closed, cell));
                    } else if (depth_in_share(work, cell) <= reach && !touches(&work->opened, cell)) {
                        plane_put(closed, cell, false);
                    }
                }
            }
        }
    }
}

static bmpway_status open_shares(margin_work *work, plane *closed, bmpway_error *error) {
    double deepest = 0;
    TRY(plane_make(&work->opened, closed->width, closed->height) ? BMPWAY_OK : FAIL_NO_MEMORY(error));
    TRY(make_margin(work, error));
    TRY(find_entries(work, &deepest, error));
    for (size_t i = 0; i < work->map->openings.count; i++) {
        bmpway_region opening = cell_list_region(&work->map->openings.items[i]);
        TRY(spread(work->from_one, opening, (work->entries.count ? deepest : 0) + work->room, error));
        open_share(work, opening, claim_entries(work) + work->room, closed);
    }
    return BMPWAY_OK;
}

bmpway_status close_outside(const bmpway_map *map, const bmpway_region *ends, size_t end_count,
                            const bmpway_rules *rules, plane *closed, bmpway_error *error) {
    if (!map->outside.words) {
        return BMPWAY_OK;
    }

    /* A closed cell counts as a barrier, so a width, a radius and a clearance each need their size in room beyond the
     * walker's cell, along each axis. */
    double size = rules->width - 1.0 + ceil(rules->radius + rules->clearance);
    margin_work work = {map, ends, end_count, .room = fmax(2 * size, 0)};
    bool needs_ways = work.room > 0;
    for (size_t i = 0; i < end_count; i++) {
        needs_ways |= is_in_margin(map, ends[i]);
    }
    bmpway_status status = plane_copy(closed, &map->outside) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
    if (status == BMPWAY_OK && needs_ways && map->openings.count) {
        status = open_shares(&work, closed, error);
    }
    for (size_t i = 0; status == BMPWAY_OK && i < end_count; i++) {
        put_region(closed, ends[i], false);
    }
    if (status != BMPWAY_OK) {
        plane_release(closed);
    }
    bmpway_field_destroy(work.from_all);
    bmpway_field_destroy(work.from_one);
    bmpway_grid_destroy(work.margin);
    free(work.thresholds.items);
    free(work.entries.items);
    plane_release(&work.opened);
    return status;
}
