#include "wave/eikonal/descent.h"

#include "wave/eikonal/lines.h"
#include "wave/eikonal/update.h"

/* The most that a blend saves, in lengths of a cell. Where two waves meet it saves that much wrongly, so a fan's line
 * is still the route unless the update has beaten it by more. */
#define MOST_SAVING 0.077

descent descent_from(const bmpway_field *field, bmpway_point cell) {
    node at = node_at(&field->graph.tiles, cell);
    double own = length_of(&field->store.lengths, at);
    double steps[BMPWAY_NOWHERE];
    double offers[BMPWAY_NOWHERE + 1] = {[BMPWAY_NOWHERE] = INFINITY};
    bmpway_direction best = BMPWAY_NOWHERE;
    bmpway_direction side = BMPWAY_NOWHERE;
    UNROLLED_DIRECTIONS for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        node next = lattice_step(&field->graph, at, direction);
        double distance = next == NO_NODE ? INFINITY : length_of(&field->store.lengths, next);
        steps[direction] = next == NO_NODE ? INFINITY : edge_length(&field->graph.costs, cell, direction);
        offers[direction] = distance < own ? distance + steps[direction] : INFINITY;
        best = offers[direction] < offers[best] ? direction : best;
        side = direction <= BMPWAY_NORTH ? best : side;
    }
    if (side != BMPWAY_NOWHERE) {
        bmpway_direction diagonal = flank(side, offers[flank(side, 1)] < offers[flank(side, 0)]);
        blend between = straighten(offers[side], offers[diagonal], saving_rate(steps, side));
        if (between.offer < offers[best]) {
            return (descent){{side, diagonal}, between.aside / between.ahead};
        }
    }
    return (descent){{best, best}, 0};
}

bool comes_by_fan(const bmpway_field *field, bmpway_point cell, bmpway_vertex *source) {
    const eikonal_state *state = eikonal_of(field);
    hop back = state->fans[cell_index(field, cell)];
    if (!back.x && !back.y) {
        return false;
    }
    *source = after_hop(centre_of(cell), back);
    double before = is_centre(*source) ? 0 : corner_named(state, cell_of(*source))->distance;
    double excess = before + line_cost(field, *source, centre_of(cell)) - cell_distance(field, cell);
    return before < cell_distance(field, cell) && excess < MOST_SAVING * *cost_at(&field->graph.costs, cell);
}
