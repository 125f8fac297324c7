/* Each free cell is represented by one of its free pixels. Two neighbours both stay free only if their two blocks hold
 * a way between those pixels, so any route over the cells is a route over the pixels too. */
#include "picture/cells.h"

#include "base/pieces.h"
#include "base/sight.h"

#include <stdlib.h>

typedef struct {
    double share;       /* of its pixels that are barrier */
    bmpway_point pixel; /* the free one nearest to its middle, if that share is less than half */
} cell_summary;

static box block_of(const plane *pixels, int32_t side, bmpway_point cell) {
    return box_overlap((box){cell.x * side, cell.y * side, (cell.x + 1) * side, (cell.y + 1) * side},
                       plane_box(pixels));
}

static cell_summary summarise(const plane *pixels, box area) {
    bmpway_point middle = box_middle(area);
    cell_summary found = {plane_share(pixels, area), middle};
    double least = plane_get(pixels, middle) && found.share < 0.5 ? INFINITY : 0;
    for (int32_t y = area.top; y < area.bottom && least > 0; y++) {
        for (bmpway_point pixel = {area.left, y}; pixel.x < area.right; pixel.x++) {
            if (!plane_get(pixels, pixel) && vertex_distance(centre_of(pixel), centre_of(middle)) < least) {
                least = vertex_distance(centre_of(pixel), centre_of(middle));
                found.pixel = pixel;
            }
        }
    }
    return found;
}

static bool find_way(const plane *pixels, box area, bmpway_point from, bmpway_point to, bool *has_way) {
    plane floor = {0};
    piece_list parts = {0};
    bool is_done = plane_make(&floor, box_width(area), box_height(area));
    for (int32_t y = area.top; is_done && y < area.bottom; y++) {
        row_fill(plane_row(&floor, y - area.top), 0, floor.width, true);
        for (span run = {y, 0, area.left}; next_span(pixels, &run, area.right);) {
            row_fill(plane_row(&floor, y - area.top), run.begin - area.left, run.end - area.left, false);
        }
    }
    is_done = is_done && pieces_find_by_sides(&floor, &parts);
    *has_way = is_done && piece_at(&parts, (bmpway_point){from.x - area.left, from.y - area.top}) ==
                              piece_at(&parts, (bmpway_point){to.x - area.left, to.y - area.top});
    pieces_release(&parts);
    plane_release(&floor);
    return is_done;
}

/* `row` holds this row's summaries up to `cell`, and the last row's after it. Where a wall comes between a cell and the
 * one before or above it, the one with more of the wall is closed. */
static bool gather_cell(const plane *pixels, int32_t side, bmpway_point cell, cell_summary *row, plane *cells) {
    box area = block_of(pixels, side, cell);
    cell_summary own = summarise(pixels, area);
    plane_put(cells, cell, own.share >= 0.5);
    for (bmpway_direction back = BMPWAY_WEST; back <= BMPWAY_NORTH; back++) {
        bmpway_point other = bmpway_neighbour(cell, back);
        if (!plane_contains(cells, other) || plane_get(cells, other) || plane_get(cells, cell)) {
            continue;
        }
        cell_summary near = row[other.x];
        bool has_way = own.share + near.share == 0 || plane_in_sight(pixels, true, own.pixel, near.pixel);
        if (!has_way &&
            !find_way(pixels, box_union(area, block_of(pixels, side, other)), own.pixel, near.pixel, &has_way)) {
            return false;
        }
        if (!has_way) {
            plane_put(cells, own.share >= near.share ? cell : other, true);
        }
    }
    row[cell.x] = own;
    return true;
}

static void replace(plane *bits, plane *by, bool is_done) {
    plane_release(is_done ? bits : by);
    *bits = is_done ? *by : *bits;
}

bool gather_cells(plane *barrier, plane *outside, int32_t side) {
    if (side <= 1) {
        return true;
    }
    side = MIN(side, box_extent(plane_box(barrier)));
    int32_t width = (barrier->width + side - 1) / side, height = (barrier->height + side - 1) / side;
    plane cells = {0}, outer = {0};
    cell_summary *row = calloc((size_t)width, sizeof *row);
    bool is_done = row && plane_make(&cells, width, height) && (!outside->words || plane_make(&outer, width, height));
    for (int32_t y = 0; is_done && y < height; y++) {
        for (bmpway_point cell = {0, y}; is_done && cell.x < width; cell.x++) {
            is_done = gather_cell(barrier, side, cell, row, &cells);
            if (outer.words) {
                plane_put(&outer, cell, plane_get(outside, row[cell.x].pixel));
            }
        }
    }
    if (is_done && outer.words) {
        plane_remove(&outer, &cells);
    }
    free(row);
    replace(barrier, &cells, is_done);
    replace(outside, &outer, is_done);
    return is_done;
}
