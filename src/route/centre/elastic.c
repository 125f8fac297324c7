/* An elastic band: the route is a chain of knots, spaced in proportion to their room, and each knot in turn slides
 * across the route to where its two segments cost least.
 *
 * A knot is moved, added or dropped only if its two neighbours lie within the disc of interior cells round it. So every
 * change stays in one such disc: the route remains open, and passes each obstacle on the same side. */
#include "route/centre/elastic.h"

#include "base/sight.h"
#include "route/segment.h"

/* A knot gains up to a quarter of its room in a sweep, so this is ample for the largest map. */
enum { MOST_SWEEPS = 128 };

/* A move must gain this share of its segments' cost, and so more than rounding could. */
#define LEAST_GAIN 1e-9

typedef struct {
    bmpway_point cell;
    double room;
    bool is_settled; /* it did not move, and its neighbours have not changed since */
} knot;

typedef struct {
    knot *items;
    size_t count, capacity;
} knot_list;

typedef struct {
    const cost_map *costs;
    const wall_map *walls;
    knot_list knots, spare;
} elastic;

static knot knot_at(const elastic *chain, bmpway_point cell) {
    return (knot){cell, room_at(chain->walls, cell, INFINITY), false};
}

static double span_of(const knot *a, const knot *b) {
    return vertex_distance(centre_of(a->cell), centre_of(b->cell));
}

/* The margin is for the cells that a segment touches. */
static bool disc_holds(const knot *middle, const knot *a, const knot *b) {
    return MAX(span_of(middle, a), span_of(middle, b)) <= middle->room - 1;
}

static double spacing_for(double room) {
    return 1.5 + room / 3;
}

/* A segment's length over the one that suits its ends. */
static double stretch_of(const knot *a, const knot *b) {
    return span_of(a, b) / spacing_for(MIN(a->room, b->room));
}

static double cost_through(const elastic *chain, const knot *before, const knot *middle, const knot *after) {
    double own = centring_weight(middle->room);
    return segment_cost(chain->costs, before->cell, middle->cell) * (centring_weight(before->room) + own) +
           segment_cost(chain->costs, middle->cell, after->cell) * (centring_weight(after->room) + own);
}

/* Takes the longest stride across the route that gains anything. False if none does. */
static bool slide(const elastic *chain, const knot *before, knot *middle, const knot *after) {
    double chord = span_of(before, after);
    if (chord == 0 || !disc_holds(middle, before, after)) {
        return false;
    }
    bmpway_vertex across = {(after->cell.y - before->cell.y) / chord, (before->cell.x - after->cell.x) / chord};
    double least = cost_through(chain, before, middle, after) * (1 - LEAST_GAIN);
    for (int32_t stride = MAX((int32_t)middle->room / 4, 1); stride; stride /= 2) {
        bmpway_point offset = {(int32_t)round(across.x * stride), (int32_t)round(across.y * stride)};
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            knot moved =
                knot_at(chain, (bmpway_point){middle->cell.x + sign * offset.x, middle->cell.y + sign * offset.y});
            if (disc_holds(middle, &moved, &moved) && cost_through(chain, before, &moved, after) < least) {
                *middle = moved;
                return true;
            }
        }
    }
    return false;
}

static bool slide_all(const elastic *chain) {
    knot *knots = chain->knots.items;
    bool has_moved = false;
    for (size_t i = 1; i + 1 < chain->knots.count; i++) {
        if (!knots[i].is_settled && slide(chain, &knots[i - 1], &knots[i], &knots[i + 1])) {
            knots[i - 1].is_settled = knots[i + 1].is_settled = false;
            has_moved = true;
        } else {
            knots[i].is_settled = true;
        }
    }
    return has_moved;
}

/* Appends a knot to a chain of one or more, dropping the one before if they crowd, or adding one if they are far apart.
 */
static bool append_spaced(const elastic *chain, knot_list *knots, knot next) {
    knot *last = &knots->items[knots->count - 1];
    if (knots->count > 1 && stretch_of(last - 1, &next) < 1 && disc_holds(last, last - 1, &next)) {
        last[-1].is_settled = next.is_settled = false;
        knots->count--;
    } else if (stretch_of(last, &next) > 1.4) {
        knot middle = knot_at(chain, line_cell(last->cell, next.cell, line_steps(last->cell, next.cell) / 2));
        if (disc_holds(&middle, last, &next)) {
            last->is_settled = next.is_settled = false;
            return LIST_PUSH(knots, middle) && LIST_PUSH(knots, next);
        }
    }
    return LIST_PUSH(knots, next);
}

static bool respace(elastic *chain) {
    knot_list old = chain->knots;
    chain->knots = chain->spare;
    chain->spare = old;
    chain->knots.count = 0;
    bool has_memory = LIST_PUSH(&chain->knots, old.items[0]);
    for (size_t i = 1; has_memory && i < old.count; i++) {
        has_memory = append_spaced(chain, &chain->knots, old.items[i]);
    }
    return has_memory;
}

/* A step is shorter than 1.5, so the cells that are passed over lie within the disc of the knot before. */
static bool tie_knots(elastic *chain, const cell_list *route) {
    for (size_t i = 0; LIST_PUSH(&chain->knots, knot_at(chain, route->items[i]));) {
        if (i + 1 == route->count) {
            return true;
        }
        size_t steps = (size_t)(chain->knots.items[chain->knots.count - 1].room / 4);
        i = MIN(i + MAX(steps, 1), route->count - 1);
    }
    return false;
}

bool centre_elastically(const cost_map *costs, const wall_map *walls, cell_list *route) {
    elastic chain = {.costs = costs, .walls = walls};
    bool has_memory = tie_knots(&chain, route) && respace(&chain);
    for (int sweep = 0; has_memory && sweep < MOST_SWEEPS && slide_all(&chain); sweep++) {
        has_memory = respace(&chain);
    }
    route->count = 0;
    for (size_t i = 0; has_memory && i < chain.knots.count; i++) {
        has_memory = LIST_PUSH(route, chain.knots.items[i].cell);
    }
    free(chain.knots.items);
    free(chain.spare.items);
    return has_memory;
}
