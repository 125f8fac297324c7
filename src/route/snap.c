/* Moving points to where the walker fits. The nearest such cell serves, unless a barrier hides it from a free point.
 * Those points share one wave, from the rim of the cells where the walker fits. */
#include "base/fail.h"
#include "base/runs.h"
#include "base/sight.h"
#include "grid/floor.h"
#include "grid/nearest.h"
#include "grid/rules.h"
#include "grid/squares.h"

typedef struct {
    const bmpway_grid *grid;
    open_floor floor;
    squares room;
    const plane *fits;
    made_once index;

    /* Of the wave, once a point needs it. */
    cell_list rim;
    int32_t *nearest_on_foot; /* for each cell, an index into `rim`, or -1 */
    block memory;
} snapper;

static bool find_fits(snapper *work, const bmpway_rules *rules) {
    work->fits = floor_find(&work->floor, work->grid, rules);
    if (work->fits && carries_square(rules)) {
        work->fits = squares_find(&work->room, work->fits, rules->width) ? &work->room.covered : NULL;
    }
    return work->fits;
}

/* Makes `cramped` the free cells where the walker does not fit, and the cells that touch them, which it lists. */
static bool find_rim(snapper *work, plane *cramped) {
    plane rim = {0};
    bool has_memory = plane_copy(cramped, &work->grid->free) && plane_make(&rim, cramped->width, cramped->height);
    if (has_memory) {
        plane_remove(cramped, work->fits);
        for (int32_t y = 0; y < rim.height; y++) {
            for (size_t i = 0; i < rim.stride; i++) {
                uint64_t beside = plane_word_east(cramped, i, y) | plane_word_west(cramped, i, y) |
                                  plane_word(cramped, i, y - 1) | plane_word(cramped, i, y + 1);
                plane_row(&rim, y)[i] = beside & plane_word(work->fits, i, y);
            }
        }
        plane_add(cramped, &rim);
        has_memory = plane_list(&rim, &work->rim);
    }
    plane_release(&rim);
    return has_memory;
}

static bmpway_status spread_from_rim(snapper *work, const bmpway_grid *cramped, bmpway_error *error) {
    bmpway_search search = bmpway_default_search();
    search.rules.moves = 8;
    search.bases = work->rim.items;
    search.base_count = work->rim.count;
    search.threads = 1;
    bmpway_field *field = NULL;
    TRY(bmpway_field_create(cramped, &field, error));
    bmpway_status status = search.base_count ? bmpway_field_build(field, &search, error) : BMPWAY_OK;
    if (status == BMPWAY_OK) {
        status = bmpway_field_nearest_bases(field, work->nearest_on_foot, error);
    }
    bmpway_field_destroy(field);
    return status;
}

static bmpway_status find_nearest_on_foot(snapper *work, bmpway_error *error) {
    bmpway_grid *cramped = NULL;
    TRY(bmpway_grid_create(work->fits->width, work->fits->height, &cramped, error));
    work->nearest_on_foot = block_reserve(&work->memory, (size_t)box_area(plane_box(work->fits)), sizeof(int32_t));
    bool has_memory = work->nearest_on_foot && find_rim(work, &cramped->free);
    bmpway_status status = has_memory ? spread_from_rim(work, cramped, error) : FAIL_NO_MEMORY(error);
    bmpway_grid_destroy(cramped);
    return status;
}

static bmpway_status snap_point(snapper *work, bmpway_point point, bmpway_point *snapped, bmpway_error *error) {
    const plane *free_cells = &work->grid->free;
    cell_set fits = {work->fits, true, plane_box(work->fits), &work->index};
    if (!cell_set_nearest(&fits, point, snapped)) {
        return FAIL(error, BMPWAY_BLOCKED, "every cell of the map is a barrier");
    }
    if (!plane_get(free_cells, point) || plane_in_sight(free_cells, false, point, *snapped)) {
        return BMPWAY_OK;
    }
    TRY(work->nearest_on_foot ? BMPWAY_OK : find_nearest_on_foot(work, error));
    int32_t nearest = work->nearest_on_foot[(size_t)point.y * (size_t)free_cells->width + (size_t)point.x];
    *snapped = nearest < 0 ? point : work->rim.items[nearest];
    return BMPWAY_OK;
}

static bmpway_status snap_all(snapper *work, const bmpway_rules *rules, bmpway_region points, bmpway_point *snapped,
                              bmpway_error *error) {
    TRY(check_rules(work->grid, rules, error));
    if (!find_fits(work, rules)) {
        return FAIL_NO_MEMORY(error);
    }
    if (!plane_count(work->fits)) {
        work->fits = &work->grid->free;
    }
    for (size_t i = 0; i < points.count; i++) {
        TRY(snap_point(work, points.cells[i], &snapped[i], error));
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_grid_snap(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_point *points,
                               size_t count, bmpway_point *snapped, bmpway_error *error) {
    snapper work = {.grid = grid};
    bmpway_status status = snap_all(&work, rules, (bmpway_region){points, count}, snapped, error);
    floor_release(&work.floor);
    squares_release(&work.room);
    once_forget(&work.index);
    free(work.rim.items);
    block_release(&work.memory);
    return status;
}
