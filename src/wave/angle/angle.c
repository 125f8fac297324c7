/* Reading an any-angle field: everything follows from a cell's owner. */
#include "wave/angle/angle.h"

#include "base/line_cells.h"
#include "wave/angle/spread.h"
#include "wave/angle/state.h"
#include "wave/kernels.h"

#include <stdlib.h>

/* From a sample of the rows. */
static double share_done(const bmpway_field *field) {
    int64_t reached = 0;
    int64_t open = 1;
    for (int32_t y = 0; y < field->reached.height; y += 1 + field->reached.height / 64) {
        reached += words_count(plane_row(&field->reached, y), field->reached.stride);
        open += words_count(plane_row(state_of(field)->open, y), field->reached.stride);
    }
    return (double)reached / (double)open;
}

/* Only a field whose cells have not changed at all is kept. */
static bmpway_status repair(bmpway_field *field, const bmpway_search *search, bool *is_repaired, bmpway_error *error) {
    watch progress = watch_start(field, search, 1);
    *is_repaired = field->state && !field->graph.updated.count && watch_look(&progress, 0);
    return watch_status(&progress, error);
}

static double distance(const bmpway_field *field, bmpway_point cell) {
    return plane_get(&field->reached, cell) ? tree_distance(tree_of(field), cell) : INFINITY;
}

static void distance_row(const bmpway_field *field, int32_t y, double *distances) {
    kernels_at(field->level)->any_angle_distances(field, (bmpway_point){0, y}, field->reached.width, distances);
}

static void shade_rows(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                       uint8_t *shades, size_t stride) {
    enum { PIECE_CELLS = 256 };
    const float last = shading->last_shade;
    const float per_unit = shading->shades_per_unit;
    for (int32_t y = top; y < top + count; y++, shades += stride) {
        for (int32_t x = 0; x < field->reached.width; x += PIECE_CELLS) {
            double distances[PIECE_CELLS];
            int32_t cells = MIN(field->reached.width - x, PIECE_CELLS);
            kernels_at(field->level)->any_angle_distances(field, (bmpway_point){x, y}, cells, distances);
            for (int32_t i = 0; i < cells; i++) {
                float shade = (float)distances[i] * per_unit;
                shade = shade < last ? shade : last;
                shades[x + i] = (uint8_t)((float)distances[i] < INFINITY ? shade : BMPWAY_NO_SHADE);
            }
        }
    }
}

/* From a reached cell's centre to its owner, in half cells. */
static half_point way_to_owner(const bmpway_field *field, bmpway_point reached) {
    half_point owner = owner_of(tree_of(field), reached)->at;
    return (half_point){owner.x - half_centre(reached).x, owner.y - half_centre(reached).y};
}

static void heading_row(const bmpway_field *field, int32_t y, float *headings) {
    for (int32_t x = 0; x < field->reached.width; x++, headings += 2) {
        bmpway_point cell = {x, y};
        half_point way = plane_get(&field->reached, cell) ? way_to_owner(field, cell) : (half_point){0};
        double length = way.x || way.y ? 2 * half_length(way.x, way.y) : 1;
        headings[0] = (float)(way.x / length);
        headings[1] = (float)(way.y / length);
    }
}

/* Of the three steps in the quadrant of the heading, the one nearest to it that is legal and leads to a nearer cell.
 * There always is one: the route leaves the cell by a side or a corner, and some cell that shares a side with this
 * one there is as near to that point, and can cut the bend. */
static bmpway_direction direction(const bmpway_field *field, bmpway_point reached) {
    static const bmpway_direction slants[2][2] = {{BMPWAY_SOUTH_EAST, BMPWAY_SOUTH_WEST},
                                                  {BMPWAY_NORTH_EAST, BMPWAY_NORTH_WEST}};
    half_point way = way_to_owner(field, reached);
    bmpway_direction across = way.x < 0 ? BMPWAY_WEST : BMPWAY_EAST;
    bmpway_direction down = way.y < 0 ? BMPWAY_NORTH : BMPWAY_SOUTH;
    bool is_flat = abs(way.x) > abs(way.y);
    bool is_slanted = MIN(abs(way.x), abs(way.y)) > (sqrt(2) - 1) * MAX(abs(way.x), abs(way.y)) &&
                      plane_get(&field->reached, bmpway_neighbour(reached, across)) &&
                      plane_get(&field->reached, bmpway_neighbour(reached, down));
    bmpway_direction steps[] = {slants[way.y < 0][way.x < 0], is_flat ? across : down, is_flat ? down : across};
    double own = tree_distance(tree_of(field), reached);
    for (size_t i = !is_slanted; i < COUNT_OF(steps); i++) {
        if (distance(field, bmpway_neighbour(reached, steps[i])) < own * CLEARLY_LESS) {
            return steps[i];
        }
    }
    return BMPWAY_NOWHERE;
}

static void direction_row(const bmpway_field *field, int32_t y, uint8_t *directions) {
    for (int32_t x = 0; x < field->reached.width; x++) {
        bmpway_point cell = {x, y};
        directions[x] = (uint8_t)(plane_get(&field->reached, cell) ? direction(field, cell) : BMPWAY_NOWHERE);
    }
}

static bool nearest_bases(const bmpway_field *field, int32_t *indices) {
    const path_tree *tree = tree_of(field);
    for (int32_t y = 0; y < field->reached.height; y++) {
        const uint64_t *reached = plane_row(&field->reached, y);
        for (int32_t x = 0; x < field->reached.width; x++) {
            *indices++ = row_bit(reached, x) ? (int32_t)tree->roots[owner_row(tree, y)[x]].base : -1;
        }
    }
    return true;
}

static bool is_straight(half_point a, half_point b, half_point c) {
    return (int64_t)(b.x - a.x) * (c.y - b.y) == (int64_t)(b.y - a.y) * (c.x - b.x);
}

/* A corner that the line only grazes is no bend, and is left out. */
static bool trace(const bmpway_field *field, bmpway_point reached, traced_route *route) {
    const root *roots = tree_of(field)->roots;
    const root *none = &roots[tree_of(field)->no_root];
    half_point last = half_centre(reached);
    bool has_memory = LIST_PUSH(&route->line, centre_of(reached));
    for (const root *at = owner_of(tree_of(field), reached); has_memory && at != none; at = &roots[at->parent]) {
        bool is_needed = at > none ? !is_straight(last, at->at, roots[at->parent].at) : !is_same_point(last, at->at);
        if (is_needed) {
            last = at->at;
            has_memory = LIST_PUSH(&route->line, (bmpway_vertex){0.5 * (last.x - 1), 0.5 * (last.y - 1)});
        }
    }
    return has_memory && walk_beside_line(state_of(field)->open, route->line.items, route->line.count, &route->cells);
}

const field_kind any_angle_kind = {
    .build = spread_any_angle,
    .repair = repair,
    .release = release_any_angle,
    .share_done = share_done,
    .distance = distance,
    .direction = direction,
    .distance_row = distance_row,
    .direction_row = direction_row,
    .heading_row = heading_row,
    .shade_rows = shade_rows,
    .nearest_bases = nearest_bases,
    .trace = trace,
};
