#include "wave/eikonal/sources.h"

#include "wave/eikonal/corners.h"
#include "wave/eikonal/descent.h"
#include "wave/eikonal/fans.h"
#include "wave/eikonal/lines.h"

/* A fan's lines cross about the cube of its reach in each quadrant. All fans share so many crossings for each cell of
 * the map. An error matters most on a short route, so the fan of rank k also gets a k-th of the early ones. */
enum { CROSSINGS_PER_CELL = 2, EARLY_CROSSINGS = 100000 };

/* Rubble needs the least. Corners of costs lie side by side, so a route finds another close by. */
enum { LEAST_REACH = 3, COST_CORNER_REACH = 4 };

/* A base casts four quadrants, and half of the corners one. */
static int32_t affordable_reach(const bmpway_field *field) {
    const eikonal_state *state = eikonal_of(field);
    double quadrants = 4 * (double)field->bases.count + (double)state->corner_count / 2;
    double crossings = CROSSINGS_PER_CELL * (double)box_area(plane_box(state->open)) / quadrants +
                       EARLY_CROSSINGS / (double)(field->bases.count + state->shadow_count);
    int32_t reach = LEAST_REACH;
    while (reach < MOST_REACH && (reach + 1) * (reach + 1) * (reach + 1) <= crossings) {
        reach++;
    }
    return reach;
}

void cast_from_bases(bmpway_field *field) {
    int32_t reach = affordable_reach(field);
    for (size_t i = 0; i < field->bases.count; i++) {
        bmpway_point base = field->bases.items[i];
        if (cell_distance(field, base) == 0) {
            bring_nearer(field, base, 0);
            cast_all_round(&(fan){.field = field, .source = centre_of(base), .root = base, .reach = reach});
        }
    }
}

/* How the wave comes to a corner. Cells are numbered as for cell_round. */
typedef struct {
    unsigned barriers;
    unsigned near; /* the nearest cell; at a barrier, of the two beside it */
    double due;    /* its distance; infinite if the wave meets a barrier's corner head on, so that no route bends */
} approach;

INLINE approach approach_to(const bmpway_field *field, bmpway_point name) {
    unsigned barriers = barriers_round(eikonal_of(field)->open, name);
    double distances[4];
    unsigned near = 0;
    UNROLLED for (unsigned i = 0; i < 4; i++) {
        distances[i] = cell_distance(field, cell_round(name, i));
        near = distances[i] < distances[near] ? i : near;
    }
    bool is_head_on = barriers && distances[__builtin_ctz(barriers) ^ 3] == distances[near];
    return (approach){barriers, near, is_head_on ? INFINITY : distances[near]};
}

static void queue_corner(bmpway_field *field, bmpway_point name) {
    eikonal_state *state = field->state;
    corner *at = corner_named(state, name);
    double due = at->queued_at == VISITED ? INFINITY : approach_to(field, name).due;
    if (due < INFINITY && queue_code(due) > at->queued_at) {
        at->queued_at = MIN(queue_code(due), VISITED - 1);
        heap_push(&state->corner_queue, node_at(&field->graph.tiles, name), due);
        field->queue.overflowed |= state->corner_queue.overflowed;
    }
}

void queue_corners(bmpway_field *field, uint32_t tile, uint64_t cells) {
    const plane *names = &eikonal_of(field)->corner_names;
    bmpway_point first = cell_at(&field->graph.tiles, tile * TILE_CELLS);
    if (box_is_empty(box_overlap(eikonal_of(field)->corner_area,
                                 (box){first.x, first.y, first.x + TILE_SIDE, first.y + TILE_SIDE}))) {
        return;
    }
    for (uint64_t y = 0, above = 0; y <= TILE_SIDE; y++, above = cells, cells >>= TILE_SIDE) {
        uint64_t beside = (above | cells) & NORTH_ROW;
        bmpway_point west = {first.x - 1, first.y - 1 + (int32_t)y};
        uint64_t row = plane_word(names, (size_t)first.x / 64, west.y) >> first.x % 64 << 1 | plane_get(names, west);
        for (row &= beside | beside << 1; row; row &= row - 1) {
            queue_corner(field, (bmpway_point){west.x + __builtin_ctzll(row), west.y});
        }
    }
}

/* Offers a corner the line from the source of the last fan on its way back, which may be out of that fan's reach. */
static void cut_across(const bmpway_field *field, corner *at, bmpway_vertex place) {
    const eikonal_state *state = eikonal_of(field);
    bmpway_vertex last = after_hop(place, at->back);
    bmpway_point cell = cell_of(last);
    bmpway_vertex from =
        after_hop(last, is_centre(last) ? state->fans[cell_index(field, cell)] : corner_named(state, cell)->back);
    double length = vertex_distance(from, place);
    if (length > 0 && length <= MOST_REACH) {
        const corner *before = is_centre(from) ? NULL : corner_named(state, cell_of(from));
        double distance = before ? before->distance : cell_distance(field, cell_of(from));
        improve_corner(at, distance + line_cost(field, from, place), hop_between(place, from),
                       before ? before->root : cell_of(from));
    }
}

/* A barrier's corner that has an offer from the same fan as the cell before it needs no search. */
static void settle_corner(const bmpway_field *field, bmpway_point name, approach way, int32_t reach) {
    corner *at = corner_named(eikonal_of(field), name);
    bmpway_vertex place = corner_vertex(name);
    bmpway_vertex source;
    if (!way.barriers || at->distance == 0 || !comes_by_fan(field, cell_round(name, way.near), &source) ||
        vertex_distance(source, after_hop(place, at->back)) > 0) {
        line_search search = {.to = place, .reach = reach, .limit = nextafter(way.due, INFINITY)};
        line_offer best = best_line(field, &search);
        improve_corner(at, best.distance, hop_between(place, centre_of(best.from)), best.from);
    }
    cut_across(field, at, place);
}

/* As a fan's `lit`, for rays that go on `outward` after coming from `back`. The barrier lies east or west of the
 * fan's first cell, or else north or south. */
static bmpway_vertex toward_light(hop back, bmpway_point outward, bool is_barrier_beside) {
    double scale = (is_barrier_beside ? 1 : -1) * outward.x * outward.y /
                   vertex_distance((bmpway_vertex){0, 0}, (bmpway_vertex){back.x, back.y});
    return (bmpway_vertex){-back.y * scale, back.x * scale};
}

/* Routes that bend round a barrier go on into the quadrant of the cell on its far side. That cell needs a nearer
 * neighbour, the one across from the barrier, whose tile may not have been visited yet. */
static void cast_into_shadow(fan *cast, const corner *at, bmpway_point name, approach way) {
    bmpway_field *field = cast->field;
    bmpway_point near = cell_round(name, way.near);
    bmpway_point far = cell_round(name, way.near ^ 3);
    bmpway_point outer = cell_round(name, (unsigned)__builtin_ctz(way.barriers) ^ 3);
    double offer = way.due + line_cost(field, centre_of(near), centre_of(outer));
    if (offer < cell_distance(field, outer)) {
        bring_nearer(field, outer, offer);
    }
    bmpway_point outward = {far.x - near.x, far.y - near.y};
    cast->lit = toward_light(at->back, outward, outer.x == far.x);
    cast_quadrant(cast, far, outward);
}

static void visit_corner(bmpway_field *field, heap_entry due) {
    eikonal_state *state = field->state;
    bmpway_point name = cell_at(&field->graph.tiles, due.at);
    corner *at = corner_named(state, name);
    approach way = at->queued_at == VISITED ? (approach){.due = INFINITY} : approach_to(field, name);
    if (way.due == INFINITY) {
        return;
    }
    at->queued_at = VISITED;
    int32_t reach = way.barriers ? affordable_reach(field) : COST_CORNER_REACH;
    settle_corner(field, name, way, reach);
    fan cast = {field, corner_vertex(name), at->distance, at->root, reach, due.distance, {0, 0}};
    if (way.barriers) {
        state->shadow_count++;
        cast_into_shadow(&cast, at, name, way);
    } else {
        cast_all_round(&cast);
    }
}

void visit_corners(bmpway_field *field) {
    const frontier *tiles = &field->queue;
    frontier *corners = &((eikonal_state *)field->state)->corner_queue;
    while (corners->heap.count &&
           (!tiles->heap.count || corners->heap.items[0].distance < tiles->heap.items[0].distance)) {
        visit_corner(field, heap_pop(corners));
    }
}
