/* Reading a field. */
#include "base/fail.h"
#include "grid/nearest.h"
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

double bmpway_field_distance(const bmpway_field *field, bmpway_point cell) {
    return field_distance(field, cell);
}

/* Directions are worked out as they are read, from costs that the grid holds, and at any angle from its cells too. */
static bool has_directions(const bmpway_field *field, bmpway_point cell) {
    bool has_same_costs = field->grid->cost_revision <= field->graph.prepared.revision;
    return field_covers(field, cell) &&
           (field->rules.moves == BMPWAY_MOVES_ANY ? !field_is_stale(field) : has_same_costs);
}

bmpway_direction bmpway_field_direction(const bmpway_field *field, bmpway_point cell) {
    return has_directions(field, cell) && plane_get(&field->reached, cell) ? field->kind->direction(field, cell)
                                                                           : BMPWAY_NOWHERE;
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

void bmpway_field_distance_row(const bmpway_field *field, int32_t y, double *distances) {
    if (field_covers(field, (bmpway_point){0, y})) {
        field->kind->distance_row(field, y, distances);
        for (int32_t x = 0; field->unit_cost != 1 && x < field->reached.width; x++) {
            distances[x] *= field->unit_cost;
        }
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
    int64_t end = field->is_built ? MIN((int64_t)field->reached.height - top, count) : 0;
    for (int32_t i = 0; i < count; i++) {
        if (i < begin || i >= end) {
            memset(shades + (size_t)i * stride, BMPWAY_NO_SHADE, (size_t)field->reached.width);
        }
    }
    if (begin < end) {
        bmpway_shading scaled = {(float)(shading->shades_per_unit * field->unit_cost), shading->last_shade};
        field->kind->shade_rows(field, MAX(top, 0), (int32_t)(end - begin), &scaled, shades + (size_t)begin * stride,
                                stride);
    }
}

void bmpway_field_direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    if (has_directions(field, (bmpway_point){0, y})) {
        field->kind->direction_row(field, y, directions);
    } else {
        memset(directions, BMPWAY_NOWHERE, (size_t)field->reached.width);
    }
}

void bmpway_field_heading_row(const bmpway_field *field, int32_t y, float *headings) {
    if (has_directions(field, (bmpway_point){0, y})) {
        field->kind->heading_row(field, y, headings);
    } else {
        memset(headings, 0, 2 * (size_t)field->reached.width * sizeof *headings);
    }
}

bmpway_status bmpway_field_nearest_bases(const bmpway_field *field, int32_t *indices, bmpway_error *error) {
    TRY(field_check_current(field, error));
    if (field->is_built) {
        return field->kind->nearest_bases(field, indices) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
    }
    for (int64_t i = 0; i < box_area(plane_box(&field->reached)); i++) {
        indices[i] = -1;
    }
    return BMPWAY_OK;
}
