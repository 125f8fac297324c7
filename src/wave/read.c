/* Reading a field. */
#include "wave/field.h"

const bmpway_grid *bmpway_field_grid(const bmpway_field *field) {
    return field->grid;
}

bmpway_rules bmpway_field_rules(const bmpway_field *field) {
    return field->rules;
}

bool bmpway_field_is_whole(const bmpway_field *field) {
    return field->is_whole;
}

int64_t bmpway_field_reached_count(const bmpway_field *field) {
    return field->reached_count;
}

node nearest_node(const bmpway_field *field, bmpway_point cell) {
    node_range nodes = lattice_nodes(&field->graph, cell);
    node nearest = nodes.begin;
    for (node at = nodes.begin + 1; at < nodes.end; at++) {
        if (node_distance(field, at) < node_distance(field, nearest)) {
            nearest = at;
        }
    }
    return nearest;
}

double bmpway_field_distance(const bmpway_field *field, bmpway_point cell) {
    return field_covers(field, cell) ? node_distance(field, nearest_node(field, cell)) : INFINITY;
}

bmpway_direction bmpway_field_direction(const bmpway_field *field, bmpway_point cell) {
    return plane_get(&field->reached, cell) ? way_back(field, nearest_node(field, cell), cell) : BMPWAY_NOWHERE;
}

bool bmpway_field_fits(const bmpway_field *field, bmpway_point cell) {
    return field->graph.fits && plane_get(field->graph.fits, cell);
}

const uint64_t *bmpway_field_fit_row(const bmpway_field *field, int32_t y) {
    const plane *fits = field->graph.fits;
    return fits && plane_contains(fits, (bmpway_point){0, y}) ? plane_row(fits, y) : NULL;
}

bool bmpway_field_nearest_fit(const bmpway_field *field, bmpway_point cell, bmpway_point *nearest) {
    return field->graph.fits && plane_nearest(field->graph.fits, cell, nearest);
}

bool bmpway_field_farthest(const bmpway_field *field, bmpway_point *farthest) {
    *farthest = field->farthest;
    return field->reached_count > 0;
}

static double distance_as_rank(const void *field, bmpway_point cell) {
    return bmpway_field_distance(field, cell);
}

bool bmpway_field_closest(const bmpway_field *field, bmpway_region target, bmpway_point *closest) {
    if (!field->reached_count) {
        return false;
    }
    nearest_search search = {.bits = &field->reached, .within = field->extent, .rank = distance_as_rank, .user = field};
    /* The target's reached cells go first, since one of them makes every later look instant. */
    for (size_t i = 0; i < target.count; i++) {
        if (plane_get(&field->reached, target.cells[i])) {
            nearest_look_round(&search, target.cells[i]);
        }
    }
    bool is_reached = search.found;
    for (size_t i = 0; i < target.count && !is_reached; i++) {
        nearest_look_round(&search, target.cells[i]);
    }
    *closest = search.nearest;
    return search.found;
}

void bmpway_field_distance_row(const bmpway_field *field, int32_t y, double *distances) {
    if (field_covers(field, (bmpway_point){0, y})) {
        kernels_at(field->level)->distance_row(field, y, distances);
        return;
    }
    for (int32_t x = 0; x < field->reached.width; x++) {
        distances[x] = INFINITY;
    }
}

void bmpway_field_shade_rows(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                             uint8_t *shades, size_t stride) {
    /* The field covers those of the rows from `begin` up to `end`. */
    int64_t begin = MAX(-(int64_t)top, 0);
    int64_t end = field->tile_count ? MIN((int64_t)field->reached.height - top, count) : 0;
    for (int32_t i = 0; i < count; i++) {
        if (i < begin || i >= end) {
            memset(shades + (size_t)i * stride, BMPWAY_NO_SHADE, (size_t)field->reached.width);
        }
    }
    if (begin < end) {
        kernels_at(field->level)
            ->shade_rows(field, MAX(top, 0), (int32_t)(end - begin), shading, shades + (size_t)begin * stride, stride);
    }
}

/* The kernel knows no pinches, so each of them and the cells round it are done again. */
static void direct_round_pinches(const bmpway_field *field, int32_t y, uint8_t *directions) {
    const plane *pinches = &field->graph.pinches.cells;
    for (size_t i = 0; i < pinches->stride; i++) {
        uint64_t near = 0;
        for (int32_t row = y - 1; row <= y + 1; row++) {
            near |= plane_word_west(pinches, i, row) | plane_word(pinches, i, row) | plane_word_east(pinches, i, row);
        }
        for (near &= plane_word(&field->reached, i, y); near; near &= near - 1) {
            int32_t x = (int32_t)i * 64 + __builtin_ctzll(near);
            directions[x] = (uint8_t)bmpway_field_direction(field, (bmpway_point){x, y});
        }
    }
}

void bmpway_field_direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    if (field->is_steered || !field_covers(field, (bmpway_point){0, y})) {
        for (int32_t x = 0; x < field->reached.width; x++) {
            directions[x] = (uint8_t)bmpway_field_direction(field, (bmpway_point){x, y});
        }
        return;
    }
    kernels_at(field->level)->direction_row(field, y, directions);
    if (field->graph.pinches.count) {
        direct_round_pinches(field, y, directions);
    }
}
