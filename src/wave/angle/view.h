/* The geometry of wedges of rays, in whole numbers.
 *
 * Lengths are in half cells, so the centre of cell x,y is 2x+1,2y+1 and corners are even. A view mirrors the map so
 * that one quadrant of its origin points to greater x and y. Mirrored, cell i is cell ~i, and the point p is -p.
 *
 * A ray is given by its slope dx/dy in fixed point, rounded down. Every ray passes through the origin and another
 * whole point, and there are enough fraction bits that this loses nothing: two slopes compare as their fractions do,
 * and at any whole depth the rounding error is less than the least gap between a ray and a whole point off it. */
#ifndef BMPWAY_WAVE_ANGLE_VIEW_H
#define BMPWAY_WAVE_ANGLE_VIEW_H

#include "base/inline.h"
#include "base/plane.h"

typedef struct {
    int32_t x, y;
} half_point;

static inline half_point half_centre(bmpway_point cell) {
    return (half_point){2 * cell.x + 1, 2 * cell.y + 1};
}

/* In cells. */
static inline double half_length(int32_t dx, int32_t dy) {
    return 0.5 * __builtin_sqrt((double)((int64_t)dx * dx + (int64_t)dy * dy));
}

/* A quadrant is a sum of these. */
enum { WESTWARD = 1, NORTHWARD = 2, QUADRANT_COUNT = 4 };

typedef struct {
    const plane *open;
    int32_t flip_x, flip_y; /* -1 where that axis is mirrored, and otherwise 0 */
    half_point origin;      /* mirrored */
    int fraction_bits;
} view;

/* Twice the bits of the greatest depth. With the limits on a map's size, no product below reaches 2^60. */
static inline int fraction_bits_for(const plane *open) {
    return 2 * (32 - __builtin_clz(2 * (uint32_t)open->height + 2));
}

/* From the map to a view, or back. */
INLINE half_point mirrored(const view *sight, half_point point) {
    return (half_point){(point.x ^ sight->flip_x) - sight->flip_x, (point.y ^ sight->flip_y) - sight->flip_y};
}

INLINE view view_from(const plane *open, half_point origin, int quadrant) {
    view sight = {open, quadrant & WESTWARD ? -1 : 0, quadrant & NORTHWARD ? -1 : 0, {0}, fraction_bits_for(open)};
    sight.origin = mirrored(&sight, origin);
    return sight;
}

INLINE int view_quadrant(const view *sight) {
    return (sight->flip_x & WESTWARD) | (sight->flip_y & NORTHWARD);
}

INLINE bmpway_point view_cell(const view *sight, int32_t column, int32_t row) {
    return (bmpway_point){column ^ sight->flip_x, row ^ sight->flip_y};
}

INLINE bool view_is_open(const view *sight, int32_t column, int32_t row) {
    return plane_get(sight->open, view_cell(sight, column, row));
}

/* The first column past the map. */
INLINE int32_t view_edge(const view *sight) {
    return sight->flip_x ? 0 : sight->open->width;
}

/* As row_find, in the view's columns. */
INLINE int32_t view_find(const view *sight, const uint64_t *bits, int32_t begin, int32_t end, bool value) {
    return sight->flip_x ? ~row_find_last(bits, -end, -begin, value) : row_find(bits, begin, end, value);
}

/* The ray through the point at `x` that lies `depth`, above 0, beyond the origin. */
INLINE int64_t slope_to(const view *sight, int32_t x, int32_t depth) {
    return (x - sight->origin.x) * (INT64_C(1) << sight->fraction_bits) / depth;
}

/* It stands for the ray along the origin's own row: it is off the map before it meets any centre or corner. */
INLINE int64_t flat_slope(const view *sight) {
    return (2 * (int64_t)sight->open->width + 2) << sight->fraction_bits;
}

/* A ray's x at a depth, rounded down and rounded up. */
INLINE int32_t ray_floor(const view *sight, int64_t slope, int32_t depth) {
    return sight->origin.x + (int32_t)((slope + 1) * depth >> sight->fraction_bits);
}

INLINE int32_t ray_ceiling(const view *sight, int64_t slope, int32_t depth) {
    return sight->origin.x + (int32_t)((slope * depth - 1) >> sight->fraction_bits) + 1;
}

/* The rays from `low` to `high`, both included, that have come as far as the grid line at `depth`. */
typedef struct {
    int64_t low, high;
    int32_t depth;
    int32_t last; /* the last column by which they can enter the row beyond that line */
} wedge;

#endif
