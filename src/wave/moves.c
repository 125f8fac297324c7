#include "wave/moves.h"

#include "wave/directions.h"
#include "wave/kernels.h"
#include "wave/nearest_bases.h"
#include "wave/repair.h"
#include "wave/spread.h"
#include "wave/walk.h"
#include "wave/way_back.h"

double stored_share_done(const bmpway_field *field) {
    return store_share_touched(&field->store);
}

double stored_distance(const bmpway_field *field, bmpway_point cell) {
    return node_distance(&field->store, nearest_node(field, cell));
}

void stored_distance_row(const bmpway_field *field, int32_t y, double *distances) {
    kernels_at(field->level)->distance_row(field, y, distances);
}

void stored_shade_rows(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                       uint8_t *shades, size_t stride) {
    kernels_at(field->level)->shade_rows(field, top, count, shading, shades, stride);
}

const field_kind moves_kind = {
    .build = spread_moves,
    .repair = repair_moves,
    .release = release_repairs,
    .share_done = stored_share_done,
    .distance = stored_distance,
    .direction = moves_direction,
    .distance_row = stored_distance_row,
    .direction_row = moves_direction_row,
    .heading_row = moves_heading_row,
    .shade_rows = stored_shade_rows,
    .nearest_bases = label_by_base,
    .trace = walk_back,
};
