/* Both kinds of width are widest path problems (grid/bottleneck.h).
 *
 * A carried square is named by its top left cell, whose capacity is the side of the greatest free square there. Paths
 * start at the squares that cover a base, and a target gets the greatest square that arrives and covers it.
 *
 * For a true width, a cell's capacity is the narrowest gap whose chain it is in. One spread from the discs gives the
 * greatest width that fits in each cell, and a second one over those, from the bases, gives the answer. */
#include "grid/widths.h"

#include "base/runs.h"
#include "grid/bottleneck.h"

#include <stdlib.h>

static void read_targets(const width_question *question, const capacity_map *map, int32_t *answers) {
    for (size_t i = 0; i < question->target_count; i++) {
        bmpway_region target = question->targets[i];
        answers[i] = 1;
        for (size_t j = 0; j < target.count; j++) {
            if (plane_contains(question->floor, target.cells[j])) {
                answers[i] = MAX(answers[i], *capacity_at(map, target.cells[j]));
            }
        }
    }
}

/* Gives each free cell the side of the greatest free square from there. */
static void measure_squares(const capacity_map *map, const plane *floor) {
    for (int32_t y = floor->height - 1; y >= 0; y--) {
        int32_t *restrict row = capacity_at(map, (bmpway_point){0, y});
        const int32_t *below = row + map->stride;
        for (span run = {.y = y}; next_span(floor, &run, floor->width);) {
            for (int32_t x = run.begin; x < run.end; x++) {
                row[x] = MIN(MIN(below[x], below[x + 1]) + 1, run.end - x);
            }
        }
    }
}

/* Adds the squares that cover a base and lie in no greater square. `needed` has a zero for each column, and one more.
 */
static void add_covering_squares(capacity_map *map, const plane *bases, int32_t *needed) {
    /* `needed` is BMPWAY_MAX_SIDE less the side of the least square from a cell that covers a base, or 0. */
    box bounds = plane_bounds(bases);
    for (int32_t y = bounds.bottom - 1; y >= 0; y--) {
        const int32_t *row = capacity_at(map, (bmpway_point){0, y});
        const int32_t *above = row - map->stride;
        int32_t diagonal = 0;
        for (int32_t x = bounds.right - 1; x >= 0; x--) {
            int32_t onward = MAX(MAX(needed[x], needed[x + 1]), MAX(diagonal, 1)) - 1;
            diagonal = needed[x];
            needed[x] = row_bit(plane_row(bases, y), x) ? BMPWAY_MAX_SIDE - 1 : onward;
            if (row[x] >= BMPWAY_MAX_SIDE - needed[x] && row[x] >= MAX(MAX(above[x - 1], above[x]), row[x - 1])) {
                capacities_add_source(map, (bmpway_point){x, y}, row[x]);
            }
        }
    }
}

/* A square's extent along a row or a column. */
typedef struct {
    int32_t side, end;
} extent;

/* Replaces each side along a line with the greatest that extends over that cell. `queue` has room for `count`; in it
 * the sides fall and the ends rise. */
static void extend_sides(int32_t *sides, int32_t count, size_t stride, extent *queue) {
    extent *front = queue;
    extent *back = queue;
    for (int32_t i = 0; i < count; i++, sides += stride) {
        if (front != back && front->end <= i) {
            front++;
        }
        extent next = {*sides, i + *sides};
        while (front != back && back[-1].side <= next.side) {
            back--;
        }
        if (front == back || next.end > back[-1].end) {
            *back++ = next;
        }
        *sides = front->side;
    }
}

/* Does so along each row from which a square could cover a target, and then down each column as far as its last target.
 * `depths` has a zero for each column. */
static void extend_to_targets(const width_question *question, const capacity_map *map, int32_t *depths, extent *queue) {
    int32_t top = map->height - 1;
    int32_t deepest = 0;
    for (size_t i = 0; i < question->target_count; i++) {
        for (size_t j = 0; j < question->targets[i].count; j++) {
            bmpway_point cell = question->targets[i].cells[j];
            if (plane_contains(question->floor, cell)) {
                depths[cell.x] = MAX(depths[cell.x], cell.y + 1);
                top = MIN(top, MAX(cell.y - map->greatest, 0));
                deepest = MAX(deepest, cell.y + 1);
            }
        }
    }
    for (int32_t y = top; y < deepest; y++) {
        extend_sides(capacity_at(map, (bmpway_point){0, y}), map->width, 1, queue);
    }
    for (int32_t x = 0; x < map->width; x++) {
        extend_sides(capacity_at(map, (bmpway_point){x, top}), depths[x] - top, map->stride, queue);
    }
}

bool greatest_sides(const width_question *question, int32_t *sides) {
    const plane *floor = question->floor;
    size_t columns = (size_t)floor->width + 1;
    capacity_map map = {0};
    plane bases = {0};
    int32_t *by_column = calloc(2 * columns, sizeof *by_column);
    extent *queue = malloc((size_t)MAX(floor->width, floor->height) * sizeof *queue);
    bool has_memory = by_column && queue && capacities_make(&map, floor->width, floor->height) &&
                      plane_make(&bases, floor->width, floor->height);
    if (has_memory) {
        for (size_t i = 0; i < question->bases.count; i++) {
            plane_put(&bases, question->bases.cells[i], true);
        }
        measure_squares(&map, floor);
        add_covering_squares(&map, &bases, by_column);
        has_memory = capacities_spread(&map);
    }
    if (has_memory) {
        extend_to_targets(question, &map, by_column + columns, queue);
        read_targets(question, &map, sides);
    }
    free(queue);
    free(by_column);
    plane_release(&bases);
    capacities_release(&map);
    return has_memory;
}

static void measure_gaps(const capacity_map *map, const plane *floor, const gap_survey *survey) {
    for (int32_t y = 0; y < floor->height; y++) {
        int32_t *row = capacity_at(map, (bmpway_point){0, y});
        for (span run = {.y = y}; next_span(floor, &run, floor->width);) {
            for (int32_t x = run.begin; x < run.end; x++) {
                row[x] = INT32_MAX;
            }
        }
    }
    for (size_t i = 0; i < survey->gaps.count; i++) {
        const floor_gap *narrows = &survey->gaps.items[i];
        for (int32_t step = gap_last_step(narrows) - 1; step > 0; step--) {
            int32_t *capacity = capacity_at(map, gap_cell(narrows, step));
            *capacity = MIN(*capacity, (int32_t)narrows->squared_width);
        }
    }
}

bool greatest_squared_widths(const width_question *question, const gap_survey *survey, int32_t *squares) {
    capacity_map map = {0};
    bool has_memory = capacities_make(&map, question->floor->width, question->floor->height);
    if (has_memory) {
        measure_gaps(&map, question->floor, survey);
        for (size_t i = 0; i < survey->discs.count; i++) {
            capacities_add_source(&map, survey->discs.items[i].cell, (int32_t)survey->discs.items[i].squared_diameter);
        }
        has_memory = capacities_spread(&map);
    }
    for (size_t i = 0; has_memory && i < question->bases.count; i++) {
        capacities_add_source(&map, question->bases.cells[i], INT32_MAX);
    }
    has_memory = has_memory && capacities_spread(&map);
    if (has_memory) {
        read_targets(question, &map, squares);
    }
    capacities_release(&map);
    return has_memory;
}
