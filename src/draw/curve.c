/* An elastic band. The route is thinned to a chain of points, and in a few passes each point is pulled toward its
 * neighbours and pushed off the nearest wall. Then it is smoothed by Taubin's method, which
 * does not shrink the bends, and its corners are cut by Chaikin's.
 *
 * Invariant: no segment of the chain touches a barrier. A change that would break that is not made, and since each
 * change is smaller than a passage, the chain cannot jump to another. The work grows with the route's length and not
 * with the map's area, so a large photograph needs no distance transform. */
#include "draw/curve.h"

#include "base/plane.h"

#include <stdlib.h>

enum { PUSHING_PASSES = 3, SMOOTHING_ROUNDS = 2, CORNER_CUTS = 2, LONGEST_STRETCH = 16 };

#define SPACING 0.55     /* of the points, as a share of the clearance */
#define MARGIN 0.05      /* cells that a segment keeps from a barrier */
#define STRAIGHT 0.12    /* cells by which the line may stray from the smooth curve, to have fewer points */
#define SLIGHT_TURN 0.93 /* the cosine of a corner that is not seen as one */

typedef struct {
    const bmpway_grid *grid;
    int32_t width, height;
    double spacing;
    polyline chain, next; /* each pass reads one and writes the other */
} band;

static bmpway_vertex between(bmpway_vertex from, bmpway_vertex to, double share) {
    return (bmpway_vertex){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* For a coordinate on the map. */
static int32_t cell_index(double coordinate) {
    return (int32_t)(coordinate + 0.5);
}

bool segment_is_clear(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to) {
    bmpway_vertex upper = from.y <= to.y ? from : to;
    bmpway_vertex lower = from.y <= to.y ? to : from;
    double slope = lower.y > upper.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0;
    for (int32_t y = cell_index(upper.y - MARGIN); y <= cell_index(lower.y + MARGIN); y++) {
        double top = y - 0.5 - MARGIN;
        double bottom = y + 0.5 + MARGIN;
        double enters = top <= upper.y ? upper.x : upper.x + (top - upper.y) * slope;
        double leaves = bottom >= lower.y ? lower.x : upper.x + (bottom - upper.y) * slope;
        int32_t end = cell_index(MAX(enters, leaves) + MARGIN) + 1;
        if (row_find(bmpway_grid_row(grid, y), cell_index(MIN(enters, leaves) - MARGIN), end, false) < end) {
            return false;
        }
    }
    return true;
}

/* For the nearest barrier to a point that lies in some direction from it. */
typedef struct {
    bmpway_vertex at;
    bmpway_vertex toward; /* a barrier behind this is passed over */
    bmpway_vertex offset; /* of the nearest so far */
    double square;        /* of its distance */
} wall_search;

static const bmpway_vertex ANY_WAY = {0, 0};

static void offer_barrier(wall_search *search, int32_t x, int32_t y) {
    bmpway_vertex offset = {x - search->at.x, y - search->at.y};
    double square = offset.x * offset.x + offset.y * offset.y;
    if (square < search->square && offset.x * search->toward.x + offset.y * search->toward.y >= 0) {
        search->offset = offset;
        search->square = square;
    }
}

/* The cells round the map count as barriers. A search that finds none gives a cell that is out of reach. */
static void search_row(const band *work, wall_search *search, int32_t y, int32_t reach) {
    const uint64_t *row = bmpway_grid_row(work->grid, y);
    int32_t x = cell_index(search->at.x);
    if (!row) {
        offer_barrier(search, x, y);
        return;
    }
    offer_barrier(search, row_find_last(row, MAX(x - reach, 0), x + 1, false), y);
    offer_barrier(search, row_find(row, x + 1, MIN(x + reach + 1, work->width), false), y);
}

static wall_search nearest_wall(const band *work, bmpway_vertex at, bmpway_vertex toward, double reach) {
    wall_search search = {.at = at, .toward = toward, .square = reach * reach};
    for (int32_t rows = 0; (rows - 0.5) * (rows - 0.5) < search.square; rows++) {
        search_row(work, &search, cell_index(at.y) + rows, (int32_t)reach + 1);
        search_row(work, &search, cell_index(at.y) - rows - 1, (int32_t)reach + 1);
    }
    return search;
}

static bmpway_vertex on_map(const band *work, bmpway_vertex at) {
    return (bmpway_vertex){MIN(MAX(at.x, 0), work->width - 1), MIN(MAX(at.y, 0), work->height - 1)};
}

/* Takes a free point straight away from the nearest wall, until it has the clearance or is midway to another. */
static bmpway_vertex pushed(const band *work, bmpway_vertex at, double clearance) {
    double wanted = clearance + 0.5; /* from a barrier's centre */
    wall_search near = nearest_wall(work, at, ANY_WAY, wanted);
    if (near.square == wanted * wanted) {
        return at;
    }
    double distance = sqrt(near.square);
    bmpway_vertex away = {-near.offset.x / distance, -near.offset.y / distance};
    double push = (sqrt(nearest_wall(work, at, away, 2 * wanted - distance).square) - distance) / 2;
    return on_map(work, (bmpway_vertex){at.x + push * away.x, at.y + push * away.y});
}

/* Moves `at` to `wanted`, or a part of the way if its segments allow no more. */
static bmpway_vertex moved(const band *work, bmpway_vertex before, bmpway_vertex at, bmpway_vertex after,
                           bmpway_vertex wanted) {
    for (int tries = 0; tries < 3; tries++, wanted = between(at, wanted, 0.5)) {
        if (segment_is_clear(work->grid, before, wanted) && segment_is_clear(work->grid, wanted, after)) {
            return wanted;
        }
    }
    return at;
}

static bmpway_vertex last_of(const polyline *line) {
    return line->items[line->count - 1];
}

/* A pass gives at most two points for each. */
static bool begin_pass(band *work) {
    work->next.count = 0;
    return LIST_RESERVE(&work->next, 2 * work->chain.count) && LIST_PUSH(&work->next, work->chain.items[0]);
}

static void append(band *work, bmpway_vertex point) {
    work->next.items[work->next.count++] = point;
}

static void end_pass(band *work) {
    append(work, last_of(&work->chain));
    polyline done = work->next;
    work->next = work->chain;
    work->chain = done;
}

/* Moves each point, drops those that crowd, and adds one in each gap that has grown long. Near an end the clearance
 * tapers to that of the end, so that the curve leaves a point beside a wall at a slant. */
static bool relax(band *work, double clearance) {
    if (!begin_pass(work)) {
        return false;
    }
    const polyline *chain = &work->chain;
    double first_room = sqrt(nearest_wall(work, chain->items[0], ANY_WAY, clearance).square);
    double last_room = sqrt(nearest_wall(work, last_of(chain), ANY_WAY, clearance).square);
    for (size_t i = 1; i + 1 < chain->count; i++) {
        bmpway_vertex before = last_of(&work->next);
        bmpway_vertex at = chain->items[i];
        bmpway_vertex after = chain->items[i + 1];
        if (vertex_distance(before, after) < 1.2 * work->spacing && segment_is_clear(work->grid, before, after)) {
            continue;
        }
        double taper = fmin(first_room + 0.5 * work->spacing * (double)i,
                            last_room + 0.5 * work->spacing * (double)(chain->count - 1 - i));
        bmpway_vertex pulled = between(at, between(before, after, 0.5), 0.5);
        pulled = segment_is_clear(work->grid, at, pulled) ? pulled : at;
        at = moved(work, before, at, after, pushed(work, pulled, fmin(clearance, taper)));
        if (vertex_distance(before, at) > 1.5 * work->spacing) {
            append(work, between(before, at, 0.5));
        }
        append(work, at);
    }
    end_pass(work);
    return true;
}

/* Moves each point by this share of the way to the middle of its neighbours. */
static void smooth(band *work, double share) {
    bmpway_vertex *points = work->chain.items;
    bmpway_vertex was_before = points[0];
    for (size_t i = 1; i + 1 < work->chain.count; i++) {
        bmpway_vertex wanted = on_map(work, between(points[i], between(was_before, points[i + 1], 0.5), share));
        was_before = points[i];
        points[i] = moved(work, points[i - 1], points[i], points[i + 1], wanted);
    }
}

static bool is_slight_turn(bmpway_vertex before, bmpway_vertex at, bmpway_vertex after) {
    return (at.x - before.x) * (after.x - at.x) + (at.y - before.y) * (after.y - at.y) >=
           SLIGHT_TURN * vertex_distance(before, at) * vertex_distance(at, after);
}

static bool cut_corners(band *work) {
    if (!begin_pass(work)) {
        return false;
    }
    for (size_t i = 1; i + 1 < work->chain.count; i++) {
        bmpway_vertex at = work->chain.items[i];
        bmpway_vertex from = between(at, work->chain.items[i - 1], 0.25);
        bmpway_vertex to = between(at, work->chain.items[i + 1], 0.25);
        bool is_cut = (vertex_distance(at, between(from, to, 0.5)) > STRAIGHT || !is_slight_turn(from, at, to)) &&
                      segment_is_clear(work->grid, from, to);
        append(work, is_cut ? from : at);
        if (is_cut) {
            append(work, to);
        }
    }
    end_pass(work);
    return true;
}

/* Whether the points after `first` and before `last` lie along the segment between those two. */
static bool is_straight(const bmpway_vertex *first, const bmpway_vertex *last) {
    double most = STRAIGHT * vertex_distance(*first, *last);
    for (const bmpway_vertex *at = first + 1; at < last; at++) {
        if (fabs((at->x - first->x) * (last->y - first->y) - (at->y - first->y) * (last->x - first->x)) >= most) {
            return false;
        }
    }
    return is_slight_turn(first[0], first[1], *last) && is_slight_turn(*first, last[-1], *last);
}

/* Each point costs a round cap to paint, so a straight stretch keeps few. */
static void drop_straight_points(band *work) {
    bmpway_vertex *points = work->chain.items;
    size_t kept = 0;
    for (size_t at = 0, last = work->chain.count - 1; at < last;) {
        size_t next = at + 1;
        while (next < MIN(last, at + LONGEST_STRETCH) && is_straight(points + at, points + next + 1)) {
            next++;
        }
        next = next > at + 1 && segment_is_clear(work->grid, points[at], points[next]) ? next : at + 1;
        points[++kept] = points[at = next];
    }
    work->chain.count = kept + 1;
}

static bool thin_route(band *work, const bmpway_route *route) {
    const bmpway_point *cells = bmpway_route_points(route);
    size_t last = bmpway_route_count(route) - 1;
    for (size_t at = 0; LIST_PUSH(&work->chain, centre_of(cells[at]));) {
        if (at == last) {
            return true;
        }
        size_t steps = MIN((size_t)work->spacing, last - at);
        while (steps > 1 && !segment_is_clear(work->grid, centre_of(cells[at]), centre_of(cells[at + steps]))) {
            steps /= 2;
        }
        at += steps;
    }
    return false;
}

bool curve_along(const bmpway_grid *grid, const bmpway_route *route, const bmpway_point ends[2], double clearance,
                 polyline *curve) {
    band work = {.grid = grid, .width = bmpway_grid_width(grid), .height = bmpway_grid_height(grid)};
    work.spacing = fmax(SPACING * clearance, 1);
    bool has_memory = LIST_PUSH(&work.chain, centre_of(ends[0])) && thin_route(&work, route) &&
                      LIST_PUSH(&work.chain, centre_of(ends[1]));
    for (int pass = 0; pass < PUSHING_PASSES && has_memory; pass++) {
        has_memory = relax(&work, clearance);
    }
    for (int round = 0; round < SMOOTHING_ROUNDS && has_memory; round++) {
        smooth(&work, 0.6);
        smooth(&work, -0.6);
    }
    for (int pass = 0; pass < CORNER_CUTS && has_memory; pass++) {
        has_memory = cut_corners(&work);
    }
    if (has_memory) {
        drop_straight_points(&work);
    }
    free(work.next.items);
    *curve = work.chain;
    return has_memory;
}
