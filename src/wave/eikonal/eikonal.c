#include "wave/eikonal/eikonal.h"

#include "base/fail.h"
#include "wave/eikonal/descent.h"
#include "wave/eikonal/labels.h"
#include "wave/eikonal/trace.h"
#include "wave/moves.h"
#include "wave/spread.h"

/* A distance is a blend of others on either side of its route, which an aimed wave would leave unfinished. */
static bmpway_status build(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    field->aim = NULL;
    return eikonal_prepare(field) ? spread_moves(field, search, error) : FAIL_NO_MEMORY(error);
}

static bmpway_direction direction(const bmpway_field *field, bmpway_point reached) {
    descent way = descent_from(field, reached);
    return way.steps[way.share > DIAGONAL_LENGTH - 1];
}

static void direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    for (bmpway_point cell = {0, y}; cell.x < field->reached.width; cell.x++) {
        directions[cell.x] = (uint8_t)(plane_get(&field->reached, cell) ? direction(field, cell) : BMPWAY_NOWHERE);
    }
}

/* A point that the route from a reached cell heads for; at a base, its own centre. */
static bmpway_vertex point_ahead(const bmpway_field *field, bmpway_point cell) {
    bmpway_vertex source;
    if (comes_by_fan(field, cell, &source)) {
        return source;
    }
    descent way = descent_from(field, cell);
    bmpway_point first = bmpway_neighbour(cell, way.steps[0]);
    bmpway_point second = bmpway_neighbour(cell, way.steps[1]);
    return (bmpway_vertex){first.x + way.share * (second.x - first.x), first.y + way.share * (second.y - first.y)};
}

static void heading_row(const bmpway_field *field, int32_t y, float *headings) {
    for (bmpway_point cell = {0, y}; cell.x < field->reached.width; cell.x++, headings += 2) {
        bmpway_vertex ahead = plane_get(&field->reached, cell) ? point_ahead(field, cell) : centre_of(cell);
        double length = vertex_distance(centre_of(cell), ahead);
        headings[0] = length > 0 ? (float)((ahead.x - cell.x) / length) : 0;
        headings[1] = length > 0 ? (float)((ahead.y - cell.y) / length) : 0;
    }
}

static bool nearest_bases(const bmpway_field *field, int32_t *indices) {
    const int32_t *labels = base_labels(field);
    if (labels) {
        memcpy(indices, labels, (size_t)box_area(plane_box(&field->reached)) * sizeof *indices);
    }
    return labels;
}

const field_kind eikonal_kind = {
    .build = build,
    .release = eikonal_release,
    .share_done = stored_share_done,
    .distance = stored_distance,
    .direction = direction,
    .distance_row = stored_distance_row,
    .direction_row = direction_row,
    .heading_row = heading_row,
    .shade_rows = stored_shade_rows,
    .nearest_bases = nearest_bases,
    .trace = trace_over_costs,
};
