/* Following a route with a square, and measuring the room beside it. */
#include "draw/sweep.h"

#include "draw/sight.h"

#include <stdlib.h>

/* Makes runs[i] the columns round `cell` that are open in every row from the cell's own to the one `i * step` on. */
static void measure_rows(const bmpway_field *field, bmpway_point cell, int32_t step, int32_t side, column_run *runs) {
    int32_t width = bmpway_grid_width(bmpway_field_grid(field));
    column_run open = {MAX(cell.x - side + 1, 0), MIN(cell.x + side, width)};
    for (int32_t i = 0; i < side; i++) {
        open = run_overlap(open, run_round(bmpway_field_fit_row(field, cell.y + i * step), cell.x, open));
        runs[i] = open;
    }
}

/* Moves `corner` to the top left of an open square over `cell`: the best centred, and of those the least moved. */
static bool place_square(const bmpway_field *field, bmpway_point cell, int32_t side, column_run *runs,
                         bmpway_point *corner) {
    measure_rows(field, cell, -1, side, runs);
    measure_rows(field, cell, 1, side, runs + side);
    bmpway_point centred = {cell.x - side / 2, cell.y - side / 2};
    int32_t slack = 1 - side % 2; /* an even square has two middles */
    bmpway_point wanted = {MIN(MAX(corner->x, centred.x), centred.x + slack),
                           MIN(MAX(corner->y, centred.y), centred.y + slack)};
    int32_t least = INT32_MAX;
    for (int32_t above = 0; above < side; above++) {
        column_run open = run_overlap(runs[above], runs[2 * side - 1 - above]);
        bmpway_point at = {MIN(MAX(wanted.x, open.begin), open.end - side), cell.y - above};
        int32_t miss = abs(at.x - wanted.x) + abs(at.y - wanted.y);
        if (open.end - open.begin >= side && miss < least) {
            least = miss;
            *corner = at;
        }
    }
    return least < INT32_MAX;
}

static bool square_fits(const bmpway_field *field, bmpway_point corner, int32_t side) {
    for (int32_t y = corner.y; y < corner.y + side; y++) {
        if (row_find(bmpway_field_fit_row(field, y), corner.x, corner.x + side, false) < corner.x + side) {
            return false;
        }
    }
    return true;
}

/* Appends `to`. Where the straight way there would clip a barrier's corner, the square slides round it. */
static bool slide_square(const bmpway_field *field, int32_t side, bmpway_point to, cell_list *corners) {
    bmpway_point from = corners->count ? corners->items[corners->count - 1] : to;
    bmpway_point bends[] = {{to.x, from.y}, {from.x, to.y}};
    bool fits[] = {square_fits(field, bends[0], side), square_fits(field, bends[1], side)};
    bool is_bent = fits[0] != fits[1] || (side < 4 && from.x != to.x && from.y != to.y);
    return (!is_bent || LIST_PUSH(corners, bends[!fits[0]])) && LIST_PUSH(corners, to);
}

bool sweep_squares(const bmpway_field *field, const bmpway_route *route, int32_t width, cell_list *corners) {
    column_run *runs = calloc(2 * (size_t)width, sizeof *runs);
    const bmpway_point *cells = bmpway_route_points(route);
    bmpway_point corner = cells[0];
    size_t last = bmpway_route_count(route) - 1;
    size_t stride = (size_t)width / 6 + 1; /* large squares overlap so far that most add nothing to see */
    bool has_memory = runs != NULL;
    for (size_t i = 0; i < last + stride && has_memory; i += stride) {
        if (place_square(field, cells[MIN(i, last)], width, runs, &corner)) {
            has_memory = slide_square(field, width, corner, corners);
        }
    }
    free(runs);
    return has_memory;
}

static int32_t free_cells_toward(const bmpway_grid *grid, bmpway_point cell, bmpway_direction direction, int32_t most) {
    int32_t count = 0;
    while (count < most && bmpway_grid_is_free(grid, cell = bmpway_neighbour(cell, direction))) {
        count++;
    }
    return count;
}

double passage_width(const bmpway_grid *grid, const bmpway_route *route, int32_t most) {
    enum { SAMPLES = 101 };
    double sum = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        bmpway_point cell = bmpway_route_points(route)[bmpway_route_count(route) * i / SAMPLES];
        int32_t narrowest = most;
        for (bmpway_direction axis = BMPWAY_EAST; axis <= BMPWAY_SOUTH; axis++) {
            int32_t across = 1 + free_cells_toward(grid, cell, axis, most) +
                             free_cells_toward(grid, cell, (bmpway_direction)(axis ^ 2), most);
            narrowest = MIN(narrowest, across);
        }
        sum += 1.0 / narrowest;
    }
    return SAMPLES / sum; /* the harmonic mean, since a junction looks wide in every direction */
}
