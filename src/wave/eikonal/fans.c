#include "wave/eikonal/fans.h"

#include "wave/eikonal/corners.h"
#include "wave/eikonal/lines.h"
#include "wave/queue.h"

/* A fan covers its barrier's shadow, and so many cells beyond, whose updates the barrier gets in the way of. */
#define LIT_MARGIN 1.0

void bring_nearer(bmpway_field *field, bmpway_point cell, double distance) {
    node at = node_at(&field->graph.tiles, cell);
    reach_node(field, at, distance);
    start_waiting(&field->store, at);
}

/* Whether one of the three steps back into the quadrant of the fan's source is legal, and leads to a nearer cell. */
static bool has_way_back(const fan *cast, bmpway_point cell, double distance) {
    const plane *open = eikonal_of(cast->field)->open;
    bmpway_point back = {cell.x + (cast->source.x > cell.x) - (cast->source.x < cell.x),
                         cell.y + (cast->source.y > cell.y) - (cast->source.y < cell.y)};
    bmpway_point across = {back.x, cell.y};
    bmpway_point along = {cell.x, back.y};
    return MIN(cell_distance(cast->field, across), cell_distance(cast->field, along)) < distance ||
           (cell_distance(cast->field, back) < distance && plane_get(open, across) && plane_get(open, along));
}

/* What the fan offers a vertex that has `held` so far, or infinity if that is no improvement. The line is not followed
 * if it would lose even at `rate`, the lower of the costs at its ends. */
static double better_offer(const fan *cast, bmpway_vertex to, double held, float rate) {
    if (held <= cast->distance + rate * vertex_distance(cast->source, to)) {
        return INFINITY;
    }
    double offer = cast->distance + line_cost(cast->field, cast->source, to);
    return offer < held && offer > MAX(cast->front, cast->distance) ? offer : INFINITY;
}

/* A cell that had no step to a nearer one would have no direction, so it is left to the update. */
static void offer_to_cell(const fan *cast, bmpway_point cell, float rate) {
    bmpway_field *field = cast->field;
    double offer = better_offer(cast, centre_of(cell), cell_distance(field, cell), rate);
    if (offer < INFINITY && has_way_back(cast, cell, offer)) {
        bring_nearer(field, cell, offer);
        eikonal_of(field)->fans[cell_index(field, cell)] = hop_between(centre_of(cell), cast->source);
    }
}

static void offer_to_corner(const fan *cast, bmpway_point name, float rate) {
    corner *to = corner_named(eikonal_of(cast->field), name);
    double offer = to->queued_at == VISITED ? INFINITY : better_offer(cast, corner_vertex(name), held_by(to), rate);
    improve_corner(to, offer, hop_between(corner_vertex(name), cast->source), cast->root);
}

/* The cells of a row of the quadrant that are open, or have a corner on their near side, from `first` outward. */
static void cast_row(const fan *cast, bmpway_point first, bmpway_point outward, float first_cost) {
    const eikonal_state *state = eikonal_of(cast->field);
    int32_t last = MIN(cast->reach, outward.x > 0 ? state->open->width - 1 - first.x : first.x);
    for (bmpway_point cell = first; abs(cell.x - first.x) <= last; cell.x += outward.x) {
        if ((cell.x - cast->source.x) * cast->lit.x + (cell.y - cast->source.y) * cast->lit.y > LIT_MARGIN) {
            continue;
        }
        bmpway_point name = {cell.x - (outward.x > 0), cell.y - (outward.y > 0)};
        float rate = MIN(first_cost, *cost_at(&cast->field->graph.costs, cell));
        if (row_bit(plane_row(state->open, cell.y), cell.x)) {
            offer_to_cell(cast, cell, rate);
        }
        if (plane_get(&state->corner_names, name)) {
            offer_to_corner(cast, name, rate);
        }
    }
}

void cast_quadrant(const fan *cast, bmpway_point first, bmpway_point outward) {
    const eikonal_state *state = eikonal_of(cast->field);
    int32_t last = MIN(cast->reach, outward.y > 0 ? state->open->height - 1 - first.y : first.y);
    for (int32_t row = 0; row <= last; row++) {
        cast_row(cast, (bmpway_point){first.x, first.y + row * outward.y}, outward,
                 *cost_at(&cast->field->graph.costs, first));
    }
}

void cast_all_round(const fan *cast) {
    for (bmpway_direction way = BMPWAY_SOUTH_EAST; way < BMPWAY_NOWHERE; way++) {
        bmpway_point outward = bmpway_neighbour((bmpway_point){0}, way);
        bmpway_vertex inside = {cast->source.x + 0.5 + 0.25 * outward.x, cast->source.y + 0.5 + 0.25 * outward.y};
        cast_quadrant(cast, cell_of(inside), outward);
    }
}
