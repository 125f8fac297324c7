/* Each cell is given the base that its traced route comes from. From some cell on, that route is the cell's own route,
 * so cells are followed until one knows its base, and those on the way learn it too. */
#include "wave/nearest_bases.h"

#include "wave/directions.h"
#include "wave/way_back.h"

#include <stdlib.h>

enum { NO_BASE = -1, UNKNOWN = -2 };

typedef struct {
    const bmpway_field *field;
    const uint8_t *ways; /* for each cell, as first_way_row */
    int32_t *indices;
} labelling;

static size_t index_of(const labelling *work, bmpway_point cell) {
    return (size_t)cell.y * (size_t)work->field->reached.width + (size_t)cell.x;
}

/* Follows the route as walk.c does, to the first cell where it goes on as if it started there: where it has to turn,
 * or already has that cell's first way back. In a pinch it must also be on the cell's nearest node. */
static bmpway_point follow_route(const labelling *work, bmpway_point cell, bmpway_direction heading) {
    const bmpway_field *field = work->field;
    for (node at = nearest_node(field, cell);;) {
        node next = step_back(field, at, cell, heading);
        if (next != NO_NODE) {
            at = next;
            cell = bmpway_neighbour(cell, heading);
        } else {
            heading = way_back(field, at, cell);
        }
        if (heading == BMPWAY_NOWHERE ||
            (heading == work->ways[index_of(work, cell)] && at == nearest_node(field, cell))) {
            return cell;
        }
    }
}

INLINE bmpway_point next_cell(const labelling *work, bmpway_point cell) {
    bmpway_direction heading = (bmpway_direction)work->ways[index_of(work, cell)];
    bmpway_point next = bmpway_neighbour(cell, heading);
    /* A cell has no way back in any direction before its first. */
    bool starts_afresh = work->ways[index_of(work, next)] >= heading && !is_pinch(&work->field->graph.pinches, next);
    return starts_afresh ? next : follow_route(work, cell, heading);
}

static void learn_base(const labelling *work, bmpway_point first) {
    bmpway_point cell = first;
    while (work->indices[index_of(work, cell)] == UNKNOWN) {
        cell = next_cell(work, cell);
    }
    int32_t base = work->indices[index_of(work, cell)];
    for (cell = first; work->indices[index_of(work, cell)] == UNKNOWN; cell = next_cell(work, cell)) {
        work->indices[index_of(work, cell)] = base;
    }
}

static void label_reached(const labelling *work, int32_t label) {
    const plane *reached = &work->field->reached;
    for (int32_t y = 0; y < reached->height; y++) {
        const uint64_t *row = plane_row(reached, y);
        int32_t *indices = work->indices + index_of(work, (bmpway_point){0, y});
        for (int32_t x = 0, width = reached->width; x < width; x++) {
            indices[x] = row_bit(row, x) ? label : NO_BASE;
        }
    }
}

bool label_by_base(const bmpway_field *field, int32_t *indices) {
    labelling work = {.field = field, .indices = indices};
    label_reached(&work, field->bases.count == 1 ? 0 : UNKNOWN);
    if (field->bases.count == 1) {
        return true;
    }
    uint8_t *ways = malloc((size_t)field->reached.height * (size_t)field->reached.width);
    if (!ways) {
        return false;
    }
    work.ways = ways;
    for (int32_t y = 0; y < field->reached.height; y++) {
        first_way_row(field, y, ways + index_of(&work, (bmpway_point){0, y}));
    }
    for (size_t i = field->bases.count; i-- > 0;) {
        if (field_distance(field, field->bases.items[i]) == 0) {
            indices[index_of(&work, field->bases.items[i])] = (int32_t)i;
        }
    }
    for (int32_t y = 0; y < field->reached.height; y++) {
        for (int32_t x = 0; x < field->reached.width; x++) {
            learn_base(&work, (bmpway_point){x, y});
        }
    }
    free(ways);
    return true;
}
