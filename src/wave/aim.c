#include "wave/aim.h"

#include "wave/field.h"

/* Keeps an estimate below a sum that has been rounded down. */
#define ROUNDING_MARGIN (1 - 0x1p-20)

bmpway_status field_build_aimed(bmpway_field *field, const bmpway_rules *rules, bmpway_point from, bmpway_point to,
                                bmpway_error *error) {
    bmpway_region target = {&to, 1};
    bmpway_search search = {.rules = *rules, .bases = &from, .base_count = 1, .targets = &target, .target_count = 1};
    field->aim = &to;
    bmpway_status status = bmpway_field_build(field, &search, error);
    field->aim = NULL;
    return status;
}

static int32_t gap_along(int32_t first, int32_t aim) {
    return aim < first ? first - aim : MAX(aim - (first + TILE_SIDE - 1), 0);
}

double least_left_to_go(const bmpway_field *field, uint32_t tile) {
    bmpway_point first = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    double length = length_across(gap_along(first.x, field->aim->x), gap_along(first.y, field->aim->y),
                                  field->graph.moves == BMPWAY_NOWHERE);
    return length * (grid_has_costs(field->grid) ? field->grid->costs.least : 1) * ROUNDING_MARGIN;
}
