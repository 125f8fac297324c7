/* A square is named by its bottom right cell. Growing the walls by its side leaves the places where it fits; a flood
 * finds those that it can get to; and shrinking the rest again gives what it never covers. */
#include "picture/envelope.h"

#include "base/morphology.h"
#include "picture/flood.h"

#include <stdlib.h>
#include <string.h>

int32_t widest_rim_gap(const wall_set *walls) {
    bmpway_point cell = {walls->bounds.left, walls->bounds.top};
    int32_t widest = 0;
    for (bmpway_direction along = BMPWAY_EAST; along <= BMPWAY_NORTH; along++) {
        if (!plane_get(&walls->cells, cell)) {
            return INT32_MAX;
        }
        int32_t length = along % 2 ? box_height(walls->bounds) : box_width(walls->bounds);
        for (int32_t i = 1, gap = 0; i < length; i++) {
            cell = bmpway_neighbour(cell, along);
            gap = plane_get(&walls->cells, cell) ? 0 : gap + 1;
            widest = MAX(widest, gap);
        }
    }
    return widest;
}

/* Copies as much as both planes hold, from their top left. */
static void copy_common(plane *to, const plane *from) {
    size_t words = MIN(to->stride, from->stride);
    for (int32_t y = 0; y < MIN(to->height, from->height); y++) {
        memcpy(plane_row(to, y), plane_row(from, y), words * sizeof *to->words);
        plane_row(to, y)[to->stride - 1] &= row_last_mask(to->width);
    }
}

/* Replaces the places where the square fits by those that it cannot get to from the rim. */
static bool keep_unreached(plane *places) {
    int32_t right = places->width, bottom = places->height;
    const box rim[] = {{0, 0, right, 1}, {0, 0, 1, bottom}, {right - 1, 0, right, bottom}};
    flood reached = {0};
    bool is_done = true;
    for (size_t i = 0; is_done && i < COUNT_OF(rim); i++) {
        is_done = flood_take(places, rim[i], WHOLE_AREA, &reached);
    }
    plane_fill(places, plane_box(places), false);
    flood_give(&reached, places);
    plane_invert(places);
    free(reached.spans.items);
    return is_done;
}

static bool sweep(const wall_set *walls, int32_t side, plane *envelope) {
    int32_t across = MIN(side, box_width(walls->bounds)), down = MIN(side, box_height(walls->bounds));
    plane places = {0};
    if (!plane_make(&places, walls->bounds.right + across, walls->bounds.bottom + down)) {
        return false;
    }
    copy_common(&places, &walls->cells);
    plane_dilate_rows(&places, across);
    plane_dilate_columns(&places, down);
    plane_invert(&places);
    bool is_done = keep_unreached(&places);
    plane_erode_rows(&places, across);
    plane_erode_columns(&places, down);
    copy_common(envelope, &places);
    plane_release(&places);
    return is_done;
}

bool find_envelope(const wall_set *walls, int32_t side, plane *envelope) {
    if (!plane_make(envelope, walls->cells.width, walls->cells.height)) {
        return false;
    }
    if (widest_rim_gap(walls) >= side) {
        return sweep(walls, side, envelope);
    }
    plane_fill(envelope, walls->bounds, true);
    return true;
}
