#include "wave/eikonal/fans.h"

#include "wave/eikonal/descent.h"
#include "wave/eikonal/lines.h"
#include "wave/queue.h"

#define VISITED UINT64_MAX

/* A corner's fan covers its shadow, and so many cells beyond, whose updates the barrier gets in the way of. */
#define LIT_MARGIN 2.0

typedef struct {
    bmpway_field *field;
    bmpway_vertex source;
    double distance;
    bmpway_point root; /* as a corner's */
    double front;      /* distances below this are final */
    bmpway_vertex lit; /* a unit vector across the edge of a corner's shadow, toward the light; 0,0 at a base */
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
    if (offer < INFINITY && has_nearer_neighbour(field, cell, offer)) {
        bring_nearer(field, cell, offer);
        eikonal_of(field)->fans[cell_index(field, cell)] = hop_between(centre_of(cell), cast->source);
    }
}

static double held_by(const corner *at) {
    return at->distance > 0 ? at->distance : INFINITY;
}

static void offer_to_corner(const fan *cast, bmpway_point name, float rate) {
    corner *to = corner_named(eikonal_of(cast->field), name);
    double offer = to->queued_at == VISITED ? INFINITY : better_offer(cast, corner_vertex(name), held_by(to), rate);
    if (offer < INFINITY) {
        *to = (corner){offer, to->queued_at, hop_between(corner_vertex(name), cast->source), cast->root};
    }
}

/* The cells of a row of the quadrant that are open, or have a corner on their near side, from `first` outward. */
static void cast_row(const fan *cast, bmpway_point first, bmpway_point outward, float first_cost) {
    const eikonal_state *state = eikonal_of(cast->field);
    int32_t last = MIN(state->reach, outward.x > 0 ? state->open->width - 1 - first.x : first.x);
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

static void cast_quadrant(const fan *cast, bmpway_point first, bmpway_point outward) {
    const eikonal_state *state = eikonal_of(cast->field);
    int32_t last = MIN(state->reach, outward.y > 0 ? state->open->height - 1 - first.y : first.y);
    for (int32_t row = 0; row <= last; row++) {
        cast_row(cast, (bmpway_point){first.x, first.y + row * outward.y}, outward,
                 *cost_at(&cast->field->graph.costs, first));
    }
}

void cast_from_bases(bmpway_field *field) {
    for (size_t i = 0; i < field->bases.count; i++) {
        bmpway_point base = field->bases.items[i];
        if (cell_distance(field, base) == 0) {
            bring_nearer(field, base, 0);
            for (bmpway_direction way = BMPWAY_SOUTH_EAST; way < BMPWAY_NOWHERE; way++) {
                cast_quadrant(&(fan){field, centre_of(base), 0, base, 0, {0, 0}}, base,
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

/* Routes bend round a corner only if the wave comes to it from beside the barrier. */
static bool is_bend(const bmpway_field *field, corner_cells cells) {
    return cell_distance(field, cells.near) < cell_distance(field, cells.outer);
}

static void queue_corner(bmpway_field *field, bmpway_point name) {
    eikonal_state *state = field->state;
    corner *at = corner_named(state, name);
    if (at->queued_at == VISITED) {
        return;
    }
    corner_cells cells = cells_round(field, name);
    double due = cell_distance(field, cells.near);
    if (is_bend(field, cells) && queue_code(due) > at->queued_at) {
        at->queued_at = MIN(queue_code(due), VISITED - 1);
        heap_push(&state->corner_queue, node_at(&field->graph.tiles, name), due);
        field->queue.overflowed |= state->corner_queue.overflowed;
    }
}

void queue_corners(bmpway_field *field, uint32_t tile, uint64_t cells) {
    const plane *names = &eikonal_of(field)->corner_names;
    if (!eikonal_of(field)->corner_count) {
        return;
    }
    bmpway_point first = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    for (uint64_t y = 0, above = 0; y <= TILE_SIDE; y++, above = cells, cells >>= TILE_SIDE) {
        uint64_t beside = (above | cells) & NORTH_ROW;
        bmpway_point west = {first.x - 1, first.y - 1 + (int32_t)y};
        uint64_t row = plane_word(names, (size_t)first.x / 64, west.y) >> first.x % 64 << 1 | plane_get(names, west);
        for (row &= beside | beside << 1; row; row &= row - 1) {
            queue_corner(field, (bmpway_point){west.x + __builtin_ctzll(row), west.y});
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

/* A corner that has an offer from the same fan as the cell before it needs no search. */
static void settle_corner(const bmpway_field *field, corner *at, bmpway_vertex place, bmpway_point near) {
    bmpway_vertex source;
    if (at->distance > 0 && comes_by_fan(field, near, &source) &&
        vertex_distance(source, after_hop(place, at->back)) == 0) {
        return;
    }
    line_search search = {.to = place, .limit = nextafter(cell_distance(field, near), INFINITY)};
    line_offer best = best_line(field, &search);
    if (best.distance < held_by(at)) {
        *at = (corner){best.distance, at->queued_at, hop_between(place, centre_of(best.from)), best.from};
    }
}

/* As a fan's `lit`, for rays that go on `outward` after coming from `back`. */
static bmpway_vertex toward_light(hop back, corner_cells cells, bmpway_point outward) {
    double scale = (cells.outer.x == cells.far.x ? 1 : -1) * outward.x * outward.y /
                   vertex_distance((bmpway_vertex){0, 0}, (bmpway_vertex){back.x, back.y});
    return (bmpway_vertex){-back.y * scale, back.x * scale};
}

/* Routes that bend round it go on into the quadrant of the cell on the barrier's far side. */
static void visit_corner(bmpway_field *field, heap_entry due) {
    bmpway_point name = cell_at(&field->graph.tiles, due.at);
    corner *at = corner_named(eikonal_of(field), name);
    corner_cells cells = cells_round(field, name);
    if (at->queued_at == VISITED || !is_bend(field, cells)) {
        return;
    }
    at->queued_at = VISITED;
    step_to_outer(field, cells);
    settle_corner(field, at, corner_vertex(name), cells.near);
    bmpway_point outward = {cells.far.x - cells.near.x, cells.far.y - cells.near.y};
    fan cast = {field,    corner_vertex(name), at->distance,
                at->root, due.distance,        toward_light(at->back, cells, outward)};
    cast_quadrant(&cast, cells.far, outward);
}

void visit_corners(bmpway_field *field) {
    const frontier *tiles = &field->queue;
    frontier *corners = &((eikonal_state *)field->state)->corner_queue;
    while (corners->heap.count &&
           (!tiles->heap.count || corners->heap.items[0].distance < tiles->heap.items[0].distance)) {
        visit_corner(field, heap_pop(corners));
    }
}
