/* A list of shapes in the order of painting, from which any band of rows can be painted on its own. */
#ifndef BMPWAY_DRAW_SHAPES_H
#define BMPWAY_DRAW_SHAPES_H

#include "draw/canvas.h"

/* How a trail of cells is painted. */
typedef enum {
    TRAIL_LINE, /* a stroke through the cells' middles */
    TRAIL_DOTS, /* discs along that line */
    TRAIL_CELLS /* each cell's whole square, in the solid ink of the brush's pen */
} trail_style;

typedef struct {
    trail_style style;
    const bmpway_point *cells; /* borrowed */
    size_t count;
    double spacing; /* steps from one dot to the next */
    int32_t side;   /* of the square that each of the cells is the top left of; strokes go through its middle */
} trail;

/* Whether the step from a cell in the middle of a list is the same as the step to it. */
static inline bool goes_straight_on(const bmpway_point *at) {
    return at[1].x - at[0].x == at[0].x - at[-1].x && at[1].y - at[0].y == at[0].y - at[-1].y;
}

typedef struct {
    int32_t top, bottom;
} row_range;

typedef struct {
    enum { SHAPE_BOX, SHAPE_STROKE, SHAPE_TRAIL } kind;
    row_range rows;
    brush brush;
    union {
        struct {
            box area;
            uint8_t ink;
        } filled;
        spot ends[2];
        trail trail;
    };
} shape;

/* Start it zeroed. Adding never fails: a list that ran out of memory says so in `is_incomplete`. */
typedef struct {
    shape *items;
    size_t count, capacity;
    struct {
        row_range *items;
        size_t count, capacity;
    } groups; /* the rows of each run of shapes, so that a band can pass over most of them */
    bool is_incomplete;
} shape_list;

void add_box(shape_list *shapes, box area, uint8_t ink);
void add_stroke(shape_list *shapes, spot from, spot to, brush with);
void add_polyline(shape_list *shapes, const bmpway_vertex *points, size_t count, int32_t scale, brush with);
void add_trail(shape_list *shapes, trail cells, int32_t scale, brush with);

void paint_shapes(const canvas *on, const shape_list *shapes);

void shapes_release(shape_list *shapes);

#endif
