/* Cells, arrows and thin walls. */
#include "draw/floor.h"

#include <math.h>
#include <string.h>

static void enlarge_row(const uint8_t *inks, size_t count, size_t scale, uint8_t *pixels) {
    if (scale == 1) {
        memcpy(pixels, inks, count);
        return;
    }
    size_t x = 0;
    /* A store of a fixed size is far quicker than a call; the next cell covers what it writes too much. */
    for (; scale <= 8 && x + 8 < count; x++) {
        memset(pixels + x * scale, inks[x], 8);
    }
    for (; x < count; x++) {
        memset(pixels + x * scale, inks[x], scale);
    }
}

static inline uint8_t least_of(uint8_t a, uint8_t b, uint8_t c) {
    uint8_t least = MIN(a, b);
    return MIN(least, c);
}

/* Three rows of cells that move down the map. Row y is in `rows[y % 3]`. */
typedef struct {
    uint8_t *rows[3];
    int32_t end;    /* the first row that is not read yet */
    uint8_t *least; /* for each column, and one more on each side */
} row_window;

static void rim_row(const heatmap *heat, row_window *window, int32_t y, uint8_t *restrict inks) {
    int32_t last = MIN(y + 1, heat->height - 1);
    for (; window->end <= last; window->end++) {
        heatmap_rows(heat, window->end, 1, window->rows[window->end % 3], 0);
    }
    const uint8_t *above = window->rows[MAX(y - 1, 0) % 3];
    const uint8_t *row = window->rows[y % 3];
    const uint8_t *below = window->rows[last % 3];
    uint8_t *restrict least = window->least;
    size_t width = (size_t)heat->width;
    least[0] = least[width + 1] = INK_BARRIER;
    for (size_t x = 0; x < width; x++) {
        least[x + 1] = least_of(above[x], row[x], below[x]);
    }
    for (size_t x = 0; x < width; x++) {
        uint8_t beside = least_of(least[x], least[x + 1], least[x + 2]);
        uint8_t barrier = beside < HEAT_SHADES ? (uint8_t)(INK_RIM + beside) : INK_BARRIER;
        inks[x] = row[x] == INK_BARRIER ? barrier : row[x];
    }
}

void paint_floor(const canvas *on, const heatmap *heat, uint8_t *scratch) {
    size_t width = (size_t)box_width(on->area);
    size_t scale = (size_t)on->scale;
    size_t columns = (size_t)heat->width;
    bool has_rims = on->colours && heat->field;
    if (scale == 1 && width == columns && !has_rims) {
        heatmap_rows(heat, on->area.top, box_height(on->area), on->pixels, on->stride);
        return;
    }
    row_window window = {{scratch + columns, scratch + 2 * columns, scratch + 3 * columns},
                         MAX(on->area.top / on->scale - 1, 0),
                         scratch + 4 * columns};
    for (int32_t y = on->area.top; y < on->area.bottom; y++) {
        uint8_t *pixels = canvas_at(on, on->area.left, y);
        if (y > on->area.top && y % on->scale) {
            memcpy(pixels, pixels - on->stride, width);
            continue;
        }
        if (has_rims) {
            rim_row(heat, &window, y / on->scale, scratch);
        } else {
            heatmap_rows(heat, y / on->scale, 1, scratch, 0);
        }
        enlarge_row(scratch + on->area.left / on->scale, width / scale, scale, pixels);
    }
}

void paint_hatching(const canvas *on, double span) {
    int32_t thickness = (int32_t)(span / 900) + 1;
    int32_t pitch = 9 * thickness;
    for (int32_t y = on->area.top; y < on->area.bottom; y++) {
        for (int32_t left = on->area.left - (on->area.left + y) % pitch; left < on->area.right; left += pitch) {
            for (int32_t x = MAX(left, on->area.left); x < MIN(left + thickness, on->area.right); x++) {
                uint8_t *pixel = canvas_at(on, x, y);
                *pixel = *pixel == INK_OUTSIDE ? INK_HATCH : *pixel;
            }
        }
    }
}

/* The cells that the canvas touches, and `more` on each side, as far as the map goes. */
static box cells_under(const canvas *on, const heatmap *heat, int32_t more) {
    box cells = {on->area.left / on->scale - more, on->area.top / on->scale - more,
                 (on->area.right - 1) / on->scale + 1 + more, (on->area.bottom - 1) / on->scale + 1 + more};
    return box_overlap(cells, (box){0, 0, heat->width, heat->height});
}

/* At any angle that is the cell's heading. Under a rule of moves it is where a walker is after so many steps, since a
 * single step says little about a slanted route. */
static spot way_back(const heatmap *heat, bmpway_point cell, int32_t steps, const float *headings) {
    if (headings) {
        return (spot){headings[2 * (size_t)cell.x], headings[2 * (size_t)cell.x + 1]};
    }
    bmpway_point ahead = cell;
    for (int32_t i = 0; i < steps; i++) {
        ahead = bmpway_neighbour(ahead, bmpway_field_direction(heat->field, ahead));
    }
    return (spot){ahead.x - cell.x, ahead.y - cell.y};
}

static void paint_arrow(const canvas *on, const heatmap *heat, bmpway_point cell, spot way, double size) {
    double length = sqrt(way.x * way.x + way.y * way.y);
    if (length == 0) {
        return;
    }
    spot half = {way.x / length * size / 2, way.y / length * size / 2};
    spot middle = cell_middle(cell, on->scale);
    middle = (spot){floor(middle.x) + 0.5, floor(middle.y) + 0.5};
    spot tip = {middle.x + half.x, middle.y + half.y};
    rgb under = on->palette[heat_ink(&heat->scale, bmpway_field_distance(heat->field, cell))];
    bool is_on_light = 3 * under.red + 6 * under.green + under.blue > 10 * 128;
    brush with = sheer_brush(is_on_light ? PEN_SHADOW : PEN_WHITE, FULL_COVER - 1, fmax(size / 18, 0.6), OFF_BARRIERS);
    paint_stroke(on, (spot){middle.x - half.x, middle.y - half.y}, tip, &with);
    for (int side = -1; side <= 1; side += 2) {
        spot barb = {tip.x - 0.7 * (half.x + side * half.y), tip.y - 0.7 * (half.y - side * half.x)};
        paint_stroke(on, barb, tip, &with);
    }
}

/* The first row or column from `index` on that has arrows. */
static int32_t first_arrow(int32_t index, int32_t spacing) {
    return (index + spacing / 2) / spacing * spacing + spacing / 2;
}

void paint_arrows(const canvas *on, const heatmap *heat, double span, void *scratch) {
    int32_t spacing = on->scale >= 12 ? 1 : (int32_t)ceil(fmax(20, span / 48) / on->scale);
    spacing |= 1; /* or in a maze of one-cell corridors, all might fall on walls */
    box cells = cells_under(on, heat, spacing / 2 + 1);
    float *headings = bmpway_field_rules(heat->field).moves == BMPWAY_MOVES_ANY ? scratch : NULL;
    for (int32_t y = first_arrow(cells.top, spacing); y < cells.bottom; y += spacing) {
        if (headings) {
            bmpway_field_heading_row(heat->field, y, headings);
        }
        for (int32_t x = first_arrow(cells.left, spacing); x < cells.right; x += spacing) {
            bmpway_point cell = {x, y};
            paint_arrow(on, heat, cell, way_back(heat, cell, MAX(spacing / 2, 1), headings),
                        0.46 * spacing * on->scale);
        }
    }
}

/* The first pixel of the wall before cell `index` of `count`. The outer walls lie just within the map. */
static int32_t wall_start(int32_t index, int32_t count, int32_t scale, int32_t thickness) {
    return MIN(MAX(index * scale - thickness / 2, 0), count * scale - thickness);
}

void paint_walls(const canvas *on, const heatmap *heat) {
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
                if (!bmpway_grid_door_is_open(heat->grid, (bmpway_point){x, y}, side)) {
                    paint_box(on, sides[side], INK_BARRIER);
                }
            }
        }
    }
}
