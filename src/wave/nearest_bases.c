/* Which base each cell is nearest to. Each cell's directions are followed until they meet a cell that knows, and the
 * cells on the way learn it too, so that each is passed twice at most. */
#include "wave/nearest_bases.h"

#include "wave/way_back.h"

#include <stdlib.h>

/* Until a cell knows its base, it holds FIRST_DIRECTION less its direction. */
enum { NO_BASE = -1, FIRST_DIRECTION = -2 };

static int32_t *index_of(const bmpway_field *field, int32_t *indices, bmpway_point cell) {
    return indices + (size_t)cell.y * (size_t)field->reached.width + (size_t)cell.x;
}

/* The next cell toward the base that shares this cell's base. A pinch does so only if it is entered at its nearest
 * node; its other nodes are walked through. */
static bmpway_point next_cell(const bmpway_field *field, bmpway_point cell, int32_t code) {
    bmpway_direction direction = (bmpway_direction)(FIRST_DIRECTION - code);
    bmpway_point next = bmpway_neighbour(cell, direction);
    if (is_pinch(&field->graph.pinches, next)) {
        node at = lattice_step(&field->graph, nearest_node(field, cell), direction);
        while (node_distance(&field->store, at) > field_distance(field, next)) {
            direction = way_back(field, at, next);
            at = lattice_step(&field->graph, at, direction);
            next = bmpway_neighbour(next, direction);
        }
    }
    return next;
}

static void learn_base(const bmpway_field *field, int32_t *indices, bmpway_point first) {
    bmpway_point cell = first;
    while (*index_of(field, indices, cell) < NO_BASE) {
        cell = next_cell(field, cell, *index_of(field, indices, cell));
    }
    int32_t base = *index_of(field, indices, cell);
    for (cell = first; *index_of(field, indices, cell) < NO_BASE;) {
        int32_t *index = index_of(field, indices, cell);
        cell = next_cell(field, cell, *index);
        *index = base;
    }
}

bool label_by_base(const bmpway_field *field, int32_t *indices) {
    int32_t width = field->reached.width;
    uint8_t *directions = malloc((size_t)width);
    if (!directions) {
        return false;
    }
    for (int32_t y = 0; y < field->reached.height; y++) {
        int32_t *row = index_of(field, indices, (bmpway_point){0, y});
        field->kind->direction_row(field, y, directions);
        for (int32_t x = 0; x < width; x++) {
            row[x] = directions[x] == BMPWAY_NOWHERE ? NO_BASE : FIRST_DIRECTION - directions[x];
        }
    }
    free(directions);
    for (size_t i = field->bases.count; i-- > 0;) {
        if (field_distance(field, field->bases.items[i]) == 0) {
            *index_of(field, indices, field->bases.items[i]) = (int32_t)i;
        }
    }
    for (int32_t y = 0; y < field->reached.height; y++) {
        for (int32_t x = 0; x < width; x++) {
            learn_base(field, indices, (bmpway_point){x, y});
        }
    }
    return true;
}
