#include "wave/directions.h"

#include "wave/detours.h"
#include "wave/kernels.h"
#include "wave/way_back.h"

static bmpway_direction first_way(const bmpway_field *field, bmpway_point cell) {
    return plane_get(&field->reached, cell) ? way_back(field, nearest_node(field, cell), cell) : BMPWAY_NOWHERE;
}

/* The kernel knows no pinches, so each of them and the cells round it are done again. */
static void direct_round_pinches(const bmpway_field *field, int32_t y, uint8_t *directions) {
    const pinch_table *pinches = &field->graph.pinches;
    for (int32_t left = 0; left < field->reached.width; left += TILE_SIDE) {
        node first = node_at(&pinches->tiles, (bmpway_point){left, y});
        uint64_t near = pinches->cells[first / TILE_CELLS] | pinches->borders[first / TILE_CELLS];
        for (near = near >> first % TILE_CELLS & NORTH_ROW; near; near &= near - 1) {
            bmpway_point cell = {left + __builtin_ctzll(near), y};
            if (plane_get(&field->reached, cell)) {
                directions[cell.x] = (uint8_t)first_way(field, cell);
            }
        }
    }
}

void first_way_row(const bmpway_field *field, int32_t y, uint8_t *ways) {
    if (field->is_hooked) {
        for (int32_t x = 0; x < field->reached.width; x++) {
            ways[x] = (uint8_t)first_way(field, (bmpway_point){x, y});
        }
        return;
    }
    kernels_at(field->level)->direction_row(field, y, ways);
    if (has_pinches(&field->graph)) {
        direct_round_pinches(field, y, ways);
    }
}

/* Row y of the field's detours, or NULL if there is no memory for them. */
static const uint8_t *detour_row(const bmpway_field *field, int32_t y) {
    const uint8_t *detours = once_get(&field->lookups[DETOURS], find_detours, field);
    return detours ? detours + (size_t)y * (size_t)field->reached.width : NULL;
}

bmpway_direction moves_direction(const bmpway_field *field, bmpway_point cell) {
    if (!has_pinches(&field->graph)) {
        return first_way(field, cell);
    }
    const uint8_t *detours = detour_row(field, cell.y);
    return detours ? (bmpway_direction)with_detour((uint8_t)first_way(field, cell), detours[cell.x]) : BMPWAY_NOWHERE;
}

void moves_direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    first_way_row(field, y, directions);
    if (has_pinches(&field->graph)) {
        const uint8_t *detours = detour_row(field, y);
        for (int32_t x = 0, width = field->reached.width; x < width; x++) {
            directions[x] = detours ? with_detour(directions[x], detours[x]) : BMPWAY_NOWHERE;
        }
    }
}

/* The directions wait in the last eighth of the row, where each is read before a heading is written over it. */
void moves_heading_row(const bmpway_field *field, int32_t y, float *headings) {
    const float slant = 0.70710678F;
    const float units[][2] = {{1, 0},          {0, 1},           {-1, 0},         {0, -1}, {slant, slant},
                              {-slant, slant}, {-slant, -slant}, {slant, -slant}, {0, 0}};
    size_t width = (size_t)field->reached.width;
    uint8_t *directions = (uint8_t *)(headings + 2 * width) - width;
    moves_direction_row(field, y, directions);
    for (size_t x = 0; x < width; x++) {
        memcpy(&headings[2 * x], units[directions[x]], sizeof *units);
    }
}
