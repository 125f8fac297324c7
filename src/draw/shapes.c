/* Listing shapes, and painting those that touch a canvas. */
#include "draw/shapes.h"

#include <math.h>
#include <stdlib.h>

enum { GROUP_SHAPES = 16, PIECE_CELLS = 128 };

static void add_shape(shape_list *shapes, const shape *added) {
    if (shapes->is_incomplete || (shapes->count % GROUP_SHAPES == 0 && !LIST_PUSH(&shapes->groups, added->rows)) ||
        !LIST_PUSH(shapes, *added)) {
        shapes->is_incomplete = true;
        return;
    }
    row_range *group = &shapes->groups.items[shapes->groups.count - 1];
    *group = (row_range){MIN(group->top, added->rows.top), MAX(group->bottom, added->rows.bottom)};
}

static row_range rows_round(double top, double bottom, double radius) {
    return (row_range){(int32_t)floor(top - radius), (int32_t)ceil(bottom + radius)};
}

void add_box(shape_list *shapes, box area, uint8_t ink) {
    add_shape(shapes, &(shape){.kind = SHAPE_BOX, .rows = {area.top, area.bottom}, .filled = {area, ink}});
}

void add_stroke(shape_list *shapes, spot from, spot to, brush with) {
    row_range rows = rows_round(MIN(from.y, to.y), MAX(from.y, to.y), with.radius);
    add_shape(shapes, &(shape){.kind = SHAPE_STROKE, .rows = rows, .brush = with, .ends = {from, to}});
}

void add_polyline(shape_list *shapes, const bmpway_vertex *points, size_t count, int32_t scale, brush with) {
    for (size_t i = count > 1; i < count; i++) {
        add_stroke(shapes, spot_of(points[i ? i - 1 : 0], scale), spot_of(points[i], scale), with);
    }
}

/* A long trail is cut into pieces, each of which touches few rows. Each piece ends where the next begins. */
void add_trail(shape_list *shapes, trail cells, int32_t scale, brush with) {
    size_t piece_cells =
        cells.style == TRAIL_DOTS ? (size_t)lround(ceil(PIECE_CELLS / cells.spacing) * cells.spacing) : PIECE_CELLS;
    for (size_t first = 0; first < cells.count; first += piece_cells) {
        trail piece = cells;
        piece.cells += first;
        piece.count = MIN(piece_cells + 1, cells.count - first);
        int32_t top = INT32_MAX;
        int32_t bottom = 0;
        for (size_t i = 0; i < piece.count; i++) {
            top = MIN(top, piece.cells[i].y);
            bottom = MAX(bottom, piece.cells[i].y);
        }
        row_range rows = rows_round((double)top * scale, (double)(bottom + cells.side) * scale, with.radius);
        add_shape(shapes, &(shape){.kind = SHAPE_TRAIL, .rows = rows, .brush = with, .trail = piece});
    }
}

static spot trail_spot(const trail *along, size_t index, int32_t scale) {
    return (spot){(along->cells[index].x + along->side / 2.0) * scale,
                  (along->cells[index].y + along->side / 2.0) * scale};
}

static void paint_line(const canvas *on, const trail *line, const brush *with) {
    size_t from = 0;
    for (size_t i = line->count > 1; i < line->count; i++) {
        if (i + 1 == line->count || !goes_straight_on(line->cells + i)) {
            paint_stroke(on, trail_spot(line, from, on->scale), trail_spot(line, i, on->scale), with);
            from = i;
        }
    }
}

static void paint_dots(const canvas *on, const trail *dots, const brush *with) {
    size_t last = dots->count - 1;
    for (size_t i = 0, count = (size_t)((double)last / dots->spacing + 1e-9) + 1; i < count; i++) {
        double steps = (double)i * dots->spacing;
        size_t before = (size_t)steps;
        spot from = trail_spot(dots, before, on->scale);
        spot to = trail_spot(dots, MIN(before + 1, last), on->scale);
        double share = steps - (double)before;
        spot middle = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
        paint_stroke(on, middle, middle, with);
    }
}

static void paint_cells(const canvas *on, const trail *cells, uint8_t ink) {
    if (on->scale > 1 || on->colours) {
        for (size_t i = 0; i < cells->count; i++) {
            paint_box(on, cell_pixels(cells->cells[i], on->scale), ink);
        }
        return;
    }
    /* A route through a large maze has millions of cells. Copies cannot be changed by a store, so stay in registers. */
    const canvas kept = *on;
    for (const bmpway_point *cell = cells->cells, *end = cell + cells->count; cell < end; cell++) {
        if (cell->y >= kept.area.top && cell->y < kept.area.bottom && cell->x >= kept.area.left &&
            cell->x < kept.area.right) {
            *canvas_at(&kept, cell->x, cell->y) = ink;
        }
    }
}

static void paint_shape(const canvas *on, const shape *one) {
    if (one->kind == SHAPE_BOX) {
        paint_box(on, one->filled.area, one->filled.ink);
    } else if (one->kind == SHAPE_STROKE) {
        paint_stroke(on, one->ends[0], one->ends[1], &one->brush);
    } else if (one->trail.style == TRAIL_LINE) {
        paint_line(on, &one->trail, &one->brush);
    } else if (one->trail.style == TRAIL_DOTS) {
        paint_dots(on, &one->trail, &one->brush);
    } else {
        paint_cells(on, &one->trail, pen_ink(one->brush.pen, one->brush.cover));
    }
}

static bool touches(const canvas *on, row_range rows) {
    return rows.top < on->area.bottom && rows.bottom > on->area.top;
}

void paint_shapes(const canvas *on, const shape_list *shapes) {
    for (size_t group = 0; group < shapes->groups.count; group++) {
        if (!touches(on, shapes->groups.items[group])) {
            continue;
        }
        for (size_t i = group * GROUP_SHAPES; i < MIN((group + 1) * GROUP_SHAPES, shapes->count); i++) {
            if (touches(on, shapes->items[i].rows)) {
                paint_shape(on, &shapes->items[i]);
            }
        }
    }
}

void shapes_release(shape_list *shapes) {
    free(shapes->items);
    free(shapes->groups.items);
    *shapes = (shape_list){0};
}
