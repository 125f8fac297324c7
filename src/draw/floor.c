/* Cells, arrows and thin walls. */
#include "draw/floor.h"

#include <math.h>
#include <string.h>

static void enlarge_row(const uint8_t *inks, size_t count, size_t scale, uint8_t *pixels) {
    size_t x = 0;
    /* A store of a fixed size is far quicker than a call; the next cell covers what it writes too much. */
    for (; scale <= 8 && x + 8 < count; x++) {
        memset(pixels + x * scale, inks[x], 8);
    }
    for (; x < count; x++) {
        memset(pixels + x * scale, inks[x], scale);
    }
}

void paint_floor(const canvas *on, const heatmap *heat, uint8_t *scratch) {
    size_t width = (size_t)(on->area.right - on->area.left);
    size_t scale = (size_t)on->scale;
    if (scale == 1 && width == (size_t)heat->width) {
        heatmap_rows(heat, on->area.top, box_height(on->area), on->pixels, on->stride);
        return;
    }
    for (int32_t y = on->area.top; y < on->area.bottom; y++) {
        uint8_t *pixels = canvas_at(on, on->area.left, y);
        if (y > on->area.top && y % on->scale) {
            memcpy(pixels, pixels - on->stride, width);
        } else {
            heatmap_rows(heat, y / on->scale, 1, scratch, 0);
            enlarge_row(scratch + on->area.left / on->scale, width / scale, scale, pixels);
        }
    }
}

/* The cells that the canvas touches, and `more` on each side, as far as the map goes. */
static box cells_under(const canvas *on, const heatmap *heat, int32_t more) {
    box cells = {on->area.left / on->scale - more, on->area.top / on->scale - more,
                 (on->area.right - 1) / on->scale + 1 + more, (on->area.bottom - 1) / on->scale + 1 + more};
    return box_overlap(cells, (box){0, 0, heat->width, heat->height});
}

/* Points to where a walker from `cell` is after so many steps. */
static void paint_arrow(const canvas *on, const heatmap *heat, bmpway_point cell, int32_t steps, double size) {
    bmpway_point ahead = cell;
    for (int32_t i = 0; i < steps; i++) {
        ahead = bmpway_neighbour(ahead, bmpway_field_direction(heat->field, ahead));
    }
    double length = hypot(ahead.x - cell.x, ahead.y - cell.y);
    if (length == 0) {
        return;
    }
    spot half = {(ahead.x - cell.x) / length * size / 2, (ahead.y - cell.y) / length * size / 2};
    spot middle = cell_middle(cell, on->scale);
    middle = (spot){floor(middle.x) + 0.5, floor(middle.y) + 0.5};
    spot tip = {middle.x + half.x, middle.y + half.y};
    bool is_on_light = heat_ink(&heat->scale, bmpway_field_distance(heat->field, cell)) < HEAT_SHADES * 5 / 9;
    brush with = sheer_brush(is_on_light ? PEN_SHADOW : PEN_WHITE, FULL_COVER - 1, fmax(size / 18, 0.6), OFF_BARRIERS);
    paint_stroke(on, (spot){middle.x - half.x, middle.y - half.y}, tip, &with);
    for (int side = -1; side <= 1; side += 2) {
        spot barb = {tip.x - 0.7 * (half.x + side * half.y), tip.y - 0.7 * (half.y - side * half.x)};
        paint_stroke(on, barb, tip, &with);
    }
}

void paint_arrows(const canvas *on, const heatmap *heat, double span) {
    int32_t spacing = on->scale >= 12 ? 1 : (int32_t)ceil(fmax(20, span / 48) / on->scale);
    spacing |= 1; /* or in a maze of one-cell corridors, all might fall on walls */
    box cells = cells_under(on, heat, spacing);
    for (int32_t y = cells.top / spacing * spacing + spacing / 2; y < cells.bottom; y += spacing) {
        for (int32_t x = cells.left / spacing * spacing + spacing / 2; x < cells.right; x += spacing) {
            paint_arrow(on, heat, (bmpway_point){x, y}, MAX(spacing / 2, 1), 0.46 * spacing * on->scale);
        }
    }
}

/* The first pixel of the wall before cell `index` of `count`. The outer walls lie just within the map. */
static int32_t wall_start(int32_t index, int32_t count, int32_t scale, int32_t thickness) {
    return MIN(MAX(index * scale - thickness / 2, 0), count * scale - thickness);
}

void paint_walls(const canvas *on, const heatmap *heat) {
    const bmpway_grid *grid = bmpway_field_grid(heat->field);
    int32_t thickness = MAX((on->scale + 3) / 9, 1);
    box cells = cells_under(on, heat, 1);
    for (int32_t y = cells.top; y < cells.bottom && on->scale > 1; y++) {
        int32_t top = wall_start(y, heat->height, on->scale, thickness);
        int32_t bottom = wall_start(y + 1, heat->height, on->scale, thickness) + thickness;
        for (int32_t x = cells.left; x < cells.right; x++) {
            int32_t left = wall_start(x, heat->width, on->scale, thickness);
            int32_t right = wall_start(x + 1, heat->width, on->scale, thickness) + thickness;
            box sides[] = {[BMPWAY_EAST] = {right - thickness, top, right, bottom},
                           [BMPWAY_SOUTH] = {left, bottom - thickness, right, bottom},
                           [BMPWAY_WEST] = {left, top, left + thickness, bottom},
                           [BMPWAY_NORTH] = {left, top, right, top + thickness}};
            for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
                if (!bmpway_grid_door_is_open(grid, (bmpway_point){x, y}, side)) {
                    paint_box(on, sides[side], INK_BARRIER);
                }
            }
        }
    }
}
