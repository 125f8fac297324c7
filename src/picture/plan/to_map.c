#include "picture/plan/to_map.h"

#include "base/pieces.h"

/* The working pixels that stand for a cell along one side: those of the centres of its first and last pixel. */
static span working_range(int32_t cell, int32_t side, zoom factor) {
    int64_t first = (int64_t)cell * side, last = first + side - 1;
    return (span){0, (int32_t)((first * factor.up + factor.up / 2) / factor.down),
                  (int32_t)((last * factor.up + factor.up / 2) / factor.down + 1)};
}

/* The cell whose pixels are the first to reach this working pixel. */
static int32_t first_cell_from(int32_t position, int32_t side, zoom factor) {
    return (int32_t)(((int64_t)position * factor.down - factor.up / 2 + factor.up - 1) / factor.up / side);
}

/* A cell is set if any of its pixels is, so that a wall stays whole. */
static bool to_cells(const plane *working, const original *picture, zoom factor, plane *cells) {
    int32_t side = picture->cell;
    if (!plane_make(cells, (picture->width - 1) / side + 1, (picture->height - 1) / side + 1)) {
        return false;
    }
    for (int32_t y = 0; y < cells->height; y++) {
        span rows = working_range(y, side, factor);
        for (int32_t row = rows.begin; row < MIN(rows.end, working->height); row++) {
            for (span run = {.y = row}; next_span(working, &run, working->width);) {
                int32_t end = (first_cell_from(run.end, 1, factor) + side - 1) / side;
                int32_t begin = first_cell_from(run.begin, side, factor);
                plane_fill(cells, (box){begin, y, end, y + 1}, true);
            }
        }
    }
    return true;
}

static bool list_openings(const plane *entrances, bmpway_map *map) {
    piece_list pieces = {0};
    bool is_done = pieces_find(entrances, &pieces);
    for (size_t i = 0; is_done && i < pieces.count; i++) {
        is_done = LIST_PUSH(&map->openings, (cell_list){0});
    }
    for (size_t i = 0; is_done && i < pieces.spans.count; i++) {
        span run = pieces.spans.items[i];
        for (bmpway_point cell = {run.begin, run.y}; is_done && cell.x < run.end; cell.x++) {
            is_done = LIST_PUSH(&map->openings.items[pieces.owners[i]], cell);
        }
    }
    pieces_release(&pieces);
    return is_done;
}

bool plan_barrier(const drawing *plan, const original *picture, plane *barrier) {
    return to_cells(&plan->walls, picture, plan->factor, barrier);
}

bool keep_plan_outside(const drawing *plan, const plane *barrier, bmpway_map *map) {
    plane entrances = {0};
    bool is_done = to_cells(&plan->outside, &map->picture, plan->factor, &map->outside) &&
                   to_cells(&plan->entrances, &map->picture, plan->factor, &entrances);
    if (is_done) {
        plane_remove(&entrances, barrier);
        plane_remove(&map->outside, barrier);
        plane_remove(&map->outside, &entrances);
    }
    is_done = is_done && list_openings(&entrances, map);
    plane_release(&entrances);
    return is_done;
}
