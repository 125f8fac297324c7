/* Sweeping planes of cells along routes. */
#include "draw/sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Columns, up to but not including `end`. */
typedef struct {
    int32_t begin, end;
} run;

static run run_overlap(run a, run b) {
    return (run){MAX(a.begin, b.begin), MIN(a.end, b.end)};
}

/* The set bits that go on unbroken from `x` to either side, within `distance`. A row off the map is NULL. */
static run run_round(const uint64_t *row, int32_t width, int32_t x, int32_t distance) {
    if (!row || !row_bit(row, x)) {
        return (run){x, x};
    }
    return (run){row_find_last(row, MAX(x - distance, 0), x, false) + 1,
                 row_find(row, x, MIN(x + distance + 1, width), false)};
}

/* Makes runs[i] the columns round `cell` that are open in every row from the cell's own to the one `i * step` on. */
static void measure_rows(const bmpway_field *field, bmpway_point cell, int32_t step, int32_t side, run *runs) {
    int32_t width = bmpway_grid_width(bmpway_field_grid(field));
    run open = {0, width};
    for (int32_t i = 0; i < side; i++) {
        open = run_overlap(open, run_round(bmpway_field_fit_row(field, cell.y + i * step), width, cell.x, side - 1));
        runs[i] = open;
    }
}

/* Moves `corner` to the top left of an open square over `cell`: the best centred, and of those the least moved. */
static bool place_square(const bmpway_field *field, bmpway_point cell, int32_t side, run *runs, bmpway_point *corner) {
    measure_rows(field, cell, -1, side, runs);
    measure_rows(field, cell, 1, side, runs + side);
    bmpway_point centred = {cell.x - side / 2, cell.y - side / 2};
    int32_t slack = 1 - side % 2; /* an even square has two middles */
    bmpway_point wanted = {MIN(MAX(corner->x, centred.x), centred.x + slack),
                           MIN(MAX(corner->y, centred.y), centred.y + slack)};
    int32_t least = INT32_MAX;
    for (int32_t above = 0; above < side; above++) {
        run open = run_overlap(runs[above], runs[2 * side - 1 - above]);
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
    run *runs = calloc(2 * (size_t)width, sizeof *runs);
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

void sweep_line(const bmpway_route *route, plane *cells) {
    const bmpway_point *points = bmpway_route_points(route);
    for (size_t i = 0, count = bmpway_route_count(route); i < count; i++) {
        bmpway_point from = points[i];
        bmpway_point to = points[MIN(i + 1, count - 1)];
        int32_t steps = MAX(abs(to.x - from.x), abs(to.y - from.y));
        plane_put(cells, from, true);
        for (int32_t step = 1; step < steps; step++) {
            double share = (double)step / steps;
            bmpway_point moved = {(int32_t)lround((to.x - from.x) * share), (int32_t)lround((to.y - from.y) * share)};
            plane_put(cells, (bmpway_point){from.x + moved.x, from.y + moved.y}, true);
        }
    }
}

/* Gives each row the words that hold cells, and those that can come to hold some within `steps`. */
static void find_extents(const plane *cells, int32_t steps, run *extents) {
    int32_t words = (int32_t)cells->stride;
    for (int32_t y = 0; y < cells->height; y++) {
        extents[y] = (run){words, 0};
    }
    for (int32_t y = 0; y < cells->height; y++) {
        int32_t first = row_find(plane_row(cells, y), 0, cells->width, true);
        int32_t last = row_find_last(plane_row(cells, y), first, cells->width, true);
        run held = {MAX(first - steps, 0) / 64, MIN((last + steps) / 64 + 1, words)};
        for (int32_t near = MAX(y - steps, 0); first <= last && near <= MIN(y + steps, cells->height - 1); near++) {
            extents[near] = (run){MIN(extents[near].begin, held.begin), MAX(extents[near].end, held.end)};
        }
    }
}

/* Spreads the cells of row `from` into the row `y` next to it. */
static void spread_between(const bmpway_grid *grid, plane *cells, int32_t from, int32_t y, run extent) {
    const uint64_t *free_cells = bmpway_grid_row(grid, y);
    const uint64_t *beside = plane_row(cells, from);
    uint64_t *row = plane_row(cells, y);
    for (int32_t i = extent.begin; i < extent.end; i++) {
        row[i] |= beside[i] & free_cells[i];
    }
}

static void spread_along(const bmpway_grid *grid, plane *cells, int32_t y, run extent) {
    const uint64_t *free_cells = bmpway_grid_row(grid, y);
    uint64_t *row = plane_row(cells, y);
    uint64_t before = 0;
    for (int32_t i = extent.begin; i < extent.end; i++) {
        uint64_t word = row[i];
        uint64_t after = i + 1 < extent.end ? row[i + 1] : 0;
        row[i] |= (word << 1 | before >> 63 | word >> 1 | after << 63) & free_cells[i];
        before = word;
    }
}

bool spread_cells(const bmpway_grid *grid, int32_t steps, plane *cells) {
    run *extents = calloc((size_t)cells->height, sizeof *extents);
    if (!extents) {
        return false;
    }
    find_extents(cells, steps, extents);
    /* Each pass goes against the way that it spreads, so that no cell moves on twice. */
    for (int32_t step = 0; step < steps; step++) {
        for (int32_t y = 0; y < cells->height; y++) {
            spread_between(grid, cells, MIN(y + 1, cells->height - 1), y, extents[y]);
            spread_along(grid, cells, y, extents[y]);
        }
        for (int32_t y = cells->height - 1; y > 0; y--) {
            spread_between(grid, cells, y - 1, y, extents[y]);
        }
    }
    free(extents);
    return true;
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
