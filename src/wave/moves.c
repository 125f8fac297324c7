#include "wave/moves.h"

#include "wave/kernels.h"
#include "wave/nearest_bases.h"
#include "wave/spread.h"
#include "wave/walk.h"
#include "wave/way_back.h"

static double share_done(const bmpway_field *field) {
    return store_share_touched(&field->store);
}

static double distance(const bmpway_field *field, bmpway_point cell) {
    return node_distance(&field->store, nearest_node(field, cell));
}

static bmpway_direction direction(const bmpway_field *field, bmpway_point cell) {
    return plane_get(&field->reached, cell) ? way_back(field, nearest_node(field, cell), cell) : BMPWAY_NOWHERE;
}

static void distance_row(const bmpway_field *field, int32_t y, double *distances) {
    kernels_at(field->level)->distance_row(field, y, distances);
}

static void shade_rows(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                       uint8_t *shades, size_t stride) {
    kernels_at(field->level)->shade_rows(field, top, count, shading, shades, stride);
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
            directions[x] = (uint8_t)direction(field, (bmpway_point){x, y});
        }
    }
}

static void direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    if (field->is_hooked) {
        for (int32_t x = 0; x < field->reached.width; x++) {
            directions[x] = (uint8_t)direction(field, (bmpway_point){x, y});
        }
        return;
    }
    kernels_at(field->level)->direction_row(field, y, directions);
    if (field->graph.pinches.count) {
        direct_round_pinches(field, y, directions);
    }
}

/* The directions wait in the last eighth of the row, where each is read before a heading is written over it. */
static void heading_row(const bmpway_field *field, int32_t y, float *headings) {
    const float slant = 0.70710678F;
    const float units[][2] = {{1, 0},          {0, 1},           {-1, 0},         {0, -1}, {slant, slant},
                              {-slant, slant}, {-slant, -slant}, {slant, -slant}, {0, 0}};
    size_t width = (size_t)field->reached.width;
    uint8_t *directions = (uint8_t *)(headings + 2 * width) - width;
    direction_row(field, y, directions);
    for (size_t x = 0; x < width; x++) {
        memcpy(&headings[2 * x], units[directions[x]], sizeof *units);
    }
}

const field_kind moves_kind = {
    .build = spread_moves,
    .share_done = share_done,
    .distance = distance,
    .direction = direction,
    .distance_row = distance_row,
    .direction_row = direction_row,
    .heading_row = heading_row,
    .shade_rows = shade_rows,
    .nearest_bases = label_by_base,
    .trace = walk_back,
};
