#include "wave/eikonal/fans.h"

#include "wave/eikonal/lines.h"
#include "wave/queue.h"

#define VISITED UINT64_MAX

typedef struct {
    bmpway_field *field;
    bmpway_vertex source;
    double distance;
    bmpway_point root; /* as a corner's */
    double front;      /* distances below this are final */
} fan;

static void bring_nearer(bmpway_field *field, bmpway_point cell, double distance) {
    node at = node_at(&field->graph.tiles, cell);
    reach_node(field, at, distance);
    start_waiting(&field->store, at);
}

static bool has_nearer_neighbour(const bmpway_field *field, bmpway_point cell, double distance) {
    node at = node_at(&field->graph.tiles, cell);
    UNROLLED_DIRECTIONS for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        node next = lattice_step(&field->graph, at, direction);
        if (next != NO_NODE && length_of(&field->store.lengths, next) < distance) {
            return true;
        }
    }
    return false;
}

/* What the fan offers a vertex that has `held` so far, or infinity if that is no improvement. */
static double better_offer(const fan *cast, bmpway_vertex to, double held) {
    if (held <= cast->distance + cast->field->graph.costs.least * vertex_distance(cast->source, to)) {
        return INFINITY;
    }
    double offer = cast->distance + line_cost(cast->field, cast->source, to);
    return offer < held && offer > MAX(cast->front, cast->distance) ? offer : INFINITY;
}

/* A cell that had no step to a nearer one would have no direction, so it is left to the update. */
static void offer_to_cell(const fan *cast, bmpway_point cell) {
    bmpway_field *field = cast->field;
    double offer = better_offer(cast, centre_of(cell), cell_distance(field, cell));
    if (offer < INFINITY && has_nearer_neighbour(field, cell, offer)) {
        bring_nearer(field, cell, offer);
        eikonal_of(field)->fans[cell_index(field, cell)] = hop_between(centre_of(cell), cast->source);
    }
}

static double held_by(const corner *at) {
    return at->distance > 0 ? at->distance : INFINITY;
}

static void offer_to_corner(const fan *cast, bmpway_point name) {
    corner *to = corner_named(eikonal_of(cast->field), name);
    double offer = to->queued_at == VISITED ? INFINITY : better_offer(cast, corner_vertex(name), held_by(to));
    if (offer < INFINITY) {
        *to = (corner){offer, to->queued_at, hop_between(corner_vertex(name), cast->source), cast->root};
    }
}

/* To the cells from `first` outward, as far as the reach, and to the corners on their near sides. */
static void cast_quadrant(const fan *cast, bmpway_point first, bmpway_point outward) {
    const eikonal_state *state = eikonal_of(cast->field);
    for (int32_t row = 0; row <= state->reach; row++) {
        for (int32_t column = 0; column <= state->reach; column++) {
            bmpway_point cell = {first.x + column * outward.x, first.y + row * outward.y};
            bmpway_point name = {cell.x - (outward.x > 0), cell.y - (outward.y > 0)};
            if (plane_get(state->open, cell)) {
                offer_to_cell(cast, cell);
            }
            if (plane_get(&state->corner_names, name)) {
                offer_to_corner(cast, name);
            }
        }
    }
}

void cast_from_bases(bmpway_field *field) {
    for (size_t i = 0; i < field->bases.count; i++) {
        bmpway_point base = field->bases.items[i];
        if (cell_distance(field, base) == 0) {
            bring_nearer(field, base, 0);
            for (bmpway_direction way = BMPWAY_SOUTH_EAST; way < BMPWAY_NOWHERE; way++) {
                cast_quadrant(&(fan){field, centre_of(base), 0, base, 0}, base,
                              bmpway_neighbour((bmpway_point){0}, way));
            }
        }
    }
}

/* The open cells round a corner: the one across from the barrier, and those beside it. */
typedef struct {
    bmpway_point outer, near, far;
} corner_cells;

static corner_cells cells_round(const bmpway_field *field, bmpway_point name) {
    const plane *open = eikonal_of(field)->open;
    const uint64_t *north = plane_row(open, name.y);
    bool is_south = row_bit(north, name.x) && row_bit(north, name.x + 1);
    bool is_east = row_bit(plane_row(open, name.y + is_south), name.x);
    bmpway_point outer = {name.x + !is_east, name.y + !is_south};
    bmpway_point one = {name.x + is_east, outer.y};
    bmpway_point other = {outer.x, name.y + is_south};
    return cell_distance(field, one) <= cell_distance(field, other) ? (corner_cells){outer, one, other}
                                                                    : (corner_cells){outer, other, one};
}

static void queue_corner(bmpway_field *field, bmpway_point name) {
    eikonal_state *state = field->state;
    corner *at = corner_named(state, name);
    double due = at->queued_at == VISITED ? INFINITY : cell_distance(field, cells_round(field, name).near);
    if (due < INFINITY && queue_code(due) > at->queued_at) {
        at->queued_at = MIN(queue_code(due), VISITED - 1);
        heap_push(&state->corner_queue, node_at(&field->graph.tiles, name), due);
        field->queue.overflowed |= state->corner_queue.overflowed;
    }
}

void queue_corners(bmpway_field *field, uint32_t tile) {
    const eikonal_state *state = eikonal_of(field);
    if (!state->corner_count) {
        return;
    }
    bmpway_point first = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    box names = {first.x - 1, first.y - 1, first.x + TILE_SIDE, first.y + TILE_SIDE};
    names = box_overlap(names, plane_box(&state->corner_names));
    for (int32_t y = names.top; y < names.bottom; y++) {
        const uint64_t *row = plane_row(&state->corner_names, y);
        for (int32_t x = names.left; (x = row_find(row, x, names.right, true)) < names.right; x++) {
            queue_corner(field, (bmpway_point){x, y});
        }
    }
}

/* The fan's first cell needs a nearer neighbour, whose tile may not have been visited yet. */
static void step_to_outer(bmpway_field *field, corner_cells cells) {
    double offer = cell_distance(field, cells.near) + line_cost(field, centre_of(cells.near), centre_of(cells.outer));
    if (offer < cell_distance(field, cells.outer)) {
        bring_nearer(field, cells.outer, offer);
    }
}

/* Routes bend round a corner only if the wave comes to it from beside the barrier. They go on into the quadrant of the
 * cell on the other side. */
static void visit_corner(bmpway_field *field, heap_entry due) {
    bmpway_point name = cell_at(&field->graph.tiles, due.at);
    corner *at = corner_named(eikonal_of(field), name);
    if (at->queued_at == VISITED) {
        return;
    }
    at->queued_at = VISITED;
    corner_cells cells = cells_round(field, name);
    double near = cell_distance(field, cells.near);
    if (near >= cell_distance(field, cells.outer)) {
        return;
    }
    step_to_outer(field, cells);
    bmpway_vertex source = corner_vertex(name);
    line_offer best = best_line(field, &(line_search){.to = source, .limit = nextafter(near, INFINITY)});
    if (best.distance < held_by(at)) {
        *at = (corner){best.distance, VISITED, hop_between(source, centre_of(best.from)), best.from};
    }
    bmpway_point outward = {cells.far.x - cells.near.x, cells.far.y - cells.near.y};
    cast_quadrant(&(fan){field, source, at->distance, at->root, due.distance}, cells.far, outward);
}

void visit_corners(bmpway_field *field) {
    const frontier *tiles = &field->queue;
    frontier *corners = &((eikonal_state *)field->state)->corner_queue;
    while (corners->heap.count &&
           (!tiles->heap.count || corners->heap.items[0].distance < tiles->heap.items[0].distance)) {
        visit_corner(field, heap_pop(corners));
    }
}
