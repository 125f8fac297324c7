/* An exact Euclidean distance transform, cut off at the radius.
 *
 * Of the barriers in one column, only the nearest above a row and the nearest below it matter to that row. One that
 * is `gap` rows away closes the cells within floor(sqrt(radius^2 - gap^2)) columns. So the map is passed once
 * downward and once upward, keeping each column's gap, and each row is swept for the union of those spans. The time
 * does not depend on the radius. */
#include "grid/radius.h"

#include <math.h>

typedef struct {
    int32_t width;
    int32_t far;     /* the least gap that closes nothing; greater gaps count as this */
    int32_t *spans;  /* for each gap, the columns closed on either side; -1 for `far` */
    int32_t *gaps;   /* for each column */
    int32_t *excess; /* for each column, negative unless a span from the west covers it */
    uint8_t *open;   /* for each column, 0 or 1 */
    uint64_t *bits;  /* the same, packed */
} sweep;

/* The greatest whole number whose root is no more than `length`. */
static int64_t whole_square(double length) {
    int64_t square = (int64_t)(length * length) + 1;
    while (sqrt((double)square) > length) {
        square--;
    }
    return square;
}

static bool sweep_prepare(sweep *rows, block *scratch, const plane *cells, double radius) {
    radius = MIN(radius, 2.0 * BMPWAY_MAX_SIDE);
    size_t columns = cells->stride * 64;
    rows->width = cells->width;
    rows->far = MIN((int32_t)radius + 1, cells->height);
    rows->gaps = block_reserve(scratch, 4 * columns + (size_t)rows->far + 1, sizeof(int32_t));
    if (!rows->gaps) {
        return false;
    }
    rows->excess = rows->gaps + columns;
    rows->open = (uint8_t *)(rows->gaps + 2 * columns);
    rows->bits = (uint64_t *)(rows->gaps + 3 * columns);
    rows->spans = rows->gaps + 4 * columns;

    int64_t square = whole_square(radius);
    for (int64_t gap = 0; gap < rows->far; gap++) {
        rows->spans[gap] = (int32_t)sqrt((double)(square - gap * gap));
    }
    rows->spans[rows->far] = -1;
    return true;
}

static void advance_gaps(const sweep *rows, const uint64_t *free_row) {
    int32_t *gaps = rows->gaps;
    int32_t far = rows->far;
    int32_t width = rows->width;
    for (int32_t x = 0; x < width; x++) {
        gaps[x] = MIN(gaps[x] + 1, far);
    }
    for (int32_t x = 0; x < width; x += 64) {
        for (uint64_t barriers = ~free_row[x / 64]; barriers; barriers &= barriers - 1) {
            gaps[x + __builtin_ctzll(barriers)] = 0;
        }
    }
}

static void close_spans(const sweep *rows, uint64_t *open_row) {
    const sweep own = *rows; /* a copy that the stores below cannot alias */
    int32_t east_end = -1;
    for (int32_t x = 0; x < own.width; x++) {
        east_end = MAX(east_end, x + own.spans[own.gaps[x]]);
        own.excess[x] = east_end - x;
    }
    int32_t west_end = own.width;
    for (int32_t x = own.width - 1; x >= 0; x--) {
        west_end = MIN(west_end, x - own.spans[own.gaps[x]]);
        own.open[x] = (own.excess[x] < 0) & (west_end > x);
    }
    row_pack(own.bits, own.open, own.width, 1);
    for (size_t i = 0; i < BMPWAY_ROW_WORDS(own.width); i++) {
        open_row[i] &= own.bits[i];
    }
}

static void pass(const sweep *rows, const plane *free_cells, plane *open, int32_t first_row, int32_t row_step) {
    for (int32_t x = 0; x < rows->width; x++) {
        rows->gaps[x] = rows->far;
    }
    for (int32_t y = first_row; y >= 0 && y < open->height; y += row_step) {
        advance_gaps(rows, plane_row(free_cells, y));
        close_spans(rows, plane_row(open, y));
    }
}

bool clearance_find(clearance *result, const plane *free_cells, double radius) {
    sweep rows;
    if (!plane_copy(&result->open, free_cells) || !sweep_prepare(&rows, &result->scratch, free_cells, radius)) {
        return false;
    }
    pass(&rows, free_cells, &result->open, 0, 1);
    pass(&rows, free_cells, &result->open, free_cells->height - 1, -1);
    return true;
}

void clearance_release(clearance *result) {
    plane_release(&result->open);
    block_release(&result->scratch);
}
