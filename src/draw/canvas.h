/* Painting on a part of a picture. Pixel x, y is the square from x, y to x + 1, y + 1. */
#ifndef BMPWAY_DRAW_CANVAS_H
#define BMPWAY_DRAW_CANVAS_H

#include "base/box.h"
#include "base/geometry.h"
#include "draw/ink.h"

typedef struct {
    double x, y;
} spot;

/* A pixel is an ink, unless the canvas has `colours`. Then that plane is the picture, and a byte of `pixels` is
 * INK_BARRIER, or else tells which pen last covered the pixel and by how much, so that strokes join with no seam. */
typedef struct {
    uint8_t *pixels; /* the top left pixel of `area` */
    size_t stride;
    box area;                /* painting elsewhere does nothing */
    int32_t scale;           /* pixels a cell, on a canvas whose 0, 0 is the corner of a map */
    const bmpway_grid *grid; /* that map, for IN_SIGHT */
    rgb *colours;            /* laid out as `pixels`; or NULL */
    const rgb *palette;      /* the colour of each ink */
} canvas;

/* On a canvas with colours: floor that no pen has covered. */
enum { UNTOUCHED = 0 };

typedef enum {
    ANYWHERE,
    OFF_BARRIERS,
    IN_SIGHT /* nor behind them; for a canvas and a stroke that lie within the map */
} paint_limit;

typedef struct {
    pen pen;
    int cover; /* of a pixel that is wholly inside the stroke */
    paint_limit limit;
    double radius;
    double hole;    /* the radius that is left unpainted; 0 for none */
    bool is_square; /* with hard edges, which is far quicker */
} brush;

static inline brush sheer_brush(pen with, int cover, double radius, paint_limit limit) {
    return (brush){.pen = with, .cover = cover, .limit = limit, .radius = radius};
}

static inline brush solid_brush(pen with, double radius, paint_limit limit) {
    return sheer_brush(with, FULL_COVER, radius, limit);
}

static inline box cell_pixels(bmpway_point cell, int32_t scale) {
    return (box){cell.x * scale, cell.y * scale, (cell.x + 1) * scale, (cell.y + 1) * scale};
}

static inline spot spot_of(bmpway_vertex point, int32_t scale) {
    return (spot){(point.x + 0.5) * scale, (point.y + 0.5) * scale};
}

static inline spot cell_middle(bmpway_point cell, int32_t scale) {
    return spot_of(centre_of(cell), scale);
}

static inline uint8_t *canvas_at(const canvas *on, int32_t x, int32_t y) {
    return on->pixels + (size_t)(y - on->area.top) * on->stride + (x - on->area.left);
}

static inline rgb *colour_at(const canvas *on, int32_t x, int32_t y) {
    return on->colours + (canvas_at(on, x, y) - on->pixels);
}

void paint_box(const canvas *on, box area, uint8_t ink);

/* A line with round ends and smooth edges; a disc or a ring if the ends are the same. */
void paint_stroke(const canvas *on, spot from, spot to, const brush *with);

#endif
