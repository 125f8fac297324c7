#include "wave/angle/bases.h"

#include "wave/angle/state.h"

static void take_cell(bmpway_field *field, bmpway_point cell, uint32_t base) {
    angle_state *state = field->state;
    plane_put(&field->reached, cell, true);
    if (needs_writing(&state->tree, base)) {
        owner_row(&state->tree, cell.y)[cell.x] = base;
    }
    double *peak = &state->halves[0].peaks[cell.y];
    *peak = MAX(*peak, tree_distance(&state->tree, cell));
}

static bool is_within(const bmpway_field *field, bmpway_point cell, double distance) {
    return plane_get(&field->reached, cell) && tree_distance(tree_of(field), cell) <= distance;
}

/* Casts the ray along a base's own row, one way, and gives the column that ends its run. */
static int32_t cast_along_row(bmpway_field *field, bmpway_point base, uint32_t index, int32_t flip) {
    int32_t own = base.x ^ flip;
    int32_t end = row_scan(two_way_row(&state_of(field)->floor, base.y, flip), own, NO_LIMIT, false);
    for (int32_t column = own + 1; column < end; column++) {
        bmpway_point cell = {column ^ flip, base.y};
        if (is_within(field, cell, column - own)) {
            break;
        }
        take_cell(field, cell, index);
    }
    return end;
}

/* A quadrant is left out if each ray of it would pass through the cell of another base. The upright rays
 * belong to the eastern quadrants, so the western ones begin a hair from them. */
static bool cast_from_base(bmpway_field *field, bmpway_point base, uint32_t index, wedge_list *wedges) {
    if (!reserve_wedges(wedges, 4)) {
        return false;
    }
    half_point at = half_centre(base);
    for (int32_t dx = -1; dx <= 1; dx += 2) {
        int32_t end = cast_along_row(field, base, index, dx < 0 ? -1 : 0);
        for (int32_t dy = -1; dy <= 1; dy += 2) {
            if (!is_within(field, (bmpway_point){base.x + dx, base.y}, 0) ||
                !is_within(field, (bmpway_point){base.x, base.y + dy}, 0)) {
                wedge rays = {0, {dx < 0, AXIS_RATIO}, {AXIS_RATIO, 1}, {dx * at.x, dy * at.y}, -1, end, index};
                put_wedge(wedges, wedges->count++, rays);
            }
        }
    }
    return true;
}

/* Of two bases in one cell, the first has it. */
bool start_bases(bmpway_field *field) {
    angle_state *state = field->state;
    path_tree *tree = &state->tree;
    for (uint32_t index = 0; index < tree->no_root; index++) {
        bmpway_point base = field->bases.items[index];
        tree->roots[index] = (root){.at = half_centre(base), .parent = tree->no_root, .base = index};
        if (plane_get(state->open, base) && !plane_get(&field->reached, base)) {
            take_cell(field, base, index);
        }
    }
    tree->roots[tree->no_root] = (root){.distance = INFINITY};
    for (uint32_t index = 0; index < tree->no_root; index++) {
        bmpway_point base = field->bases.items[index];
        bool has_cell = plane_get(&field->reached, base) && owner_row(tree, base.y)[base.x] == index;
        if (has_cell && !cast_from_base(field, base, index, &state->halves[0].wedges)) {
            return false;
        }
    }
    return true;
}
