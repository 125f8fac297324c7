#include "support/oracle.h"

#include "grid/grid.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const bmpway_grid *grid;
    bmpway_rules rules;
    int width, cells, seats;
    bool *open;     /* for each cell: after the radius */
    bool *squares;  /* for each cell: the square from there is open */
    double *states; /* for each cell and seat in the square: the distance */
} world;

static void *zeros(size_t count, size_t size) {
    void *memory = calloc(count, size);
    EXPECT(memory, "no memory");
    return memory;
}

static bmpway_point cell_of(const world *map, int index) {
    return (bmpway_point){index % map->width, index / map->width};
}

static bool holds(const world *map, const bool *flags, int x, int y) {
    return bmpway_grid_contains(map->grid, (bmpway_point){x, y}) && flags[y * map->width + x];
}

static bool is_clear(const world *map, bmpway_point cell) {
    int reach = (int)map->rules.radius;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            bmpway_point other = {cell.x + dx, cell.y + dy};
            if (sqrt(dx * dx + dy * dy) <= map->rules.radius && bmpway_grid_contains(map->grid, other) &&
                !bmpway_grid_is_free(map->grid, other)) {
                return false;
            }
        }
    }
    return true;
}

static world world_of(const bmpway_grid *grid, const bmpway_rules *rules) {
    world map = {grid, *rules, bmpway_grid_width(grid)};
    map.cells = map.width * bmpway_grid_height(grid);
    map.seats = rules->width * rules->width;
    map.open = zeros(map.cells, sizeof(bool));
    map.squares = zeros(map.cells, sizeof(bool));
    map.states = zeros((size_t)map.cells * map.seats, sizeof(double));
    for (int i = 0; i < map.cells; i++) {
        map.open[i] = is_clear(&map, cell_of(&map, i));
    }
    for (int i = 0; i < map.cells; i++) {
        bmpway_point corner = cell_of(&map, i);
        map.squares[i] = true;
        for (int seat = 0; seat < map.seats; seat++) {
            map.squares[i] &= holds(&map, map.open, corner.x + seat % rules->width, corner.y + seat / rules->width);
            map.states[i * map.seats + seat] = INFINITY;
        }
    }
    return map;
}

static void world_release(world *map) {
    free(map->open);
    free(map->squares);
    free(map->states);
}

/* The state of a walker on `cell` with the square at `corner`, or -1 if that cannot be. */
static int state_of(const world *map, bmpway_point cell, bmpway_point corner) {
    int side = map->rules.width;
    int x = cell.x - corner.x;
    int y = cell.y - corner.y;
    bool can_be = x >= 0 && x < side && y >= 0 && y < side && holds(map, map->squares, corner.x, corner.y);
    return can_be ? (cell.y * map->width + cell.x) * map->seats + y * side + x : -1;
}

static bmpway_point corner_of(const world *map, bmpway_point cell, int seat) {
    return (bmpway_point){cell.x - seat % map->rules.width, cell.y - seat / map->rules.width};
}

static bool is_passable(const world *map, bmpway_point from, bmpway_point to) {
    bmpway_direction side =
        to.x != from.x ? (to.x > from.x ? BMPWAY_EAST : BMPWAY_WEST) : (to.y > from.y ? BMPWAY_SOUTH : BMPWAY_NORTH);
    return holds(map, map->open, to.x, to.y) && bmpway_grid_door_is_open(map->grid, from, side);
}

/* Infinite if the step is not allowed. */
static double step_length(const world *map, bmpway_point from, bmpway_point to) {
    bool is_diagonal = from.x != to.x && from.y != to.y;
    bmpway_point one = {to.x, from.y};
    bmpway_point other = {from.x, to.y};
    bool is_open = is_diagonal ? map->rules.moves == 8 && is_passable(map, from, one) && is_passable(map, one, to) &&
                                     is_passable(map, from, other) && is_passable(map, other, to)
                               : is_passable(map, from, to);
    if (map->rules.cut_corners ? !holds(map, map->open, to.x, to.y) : !is_open) {
        return INFINITY;
    }
    const cost_map *costs = &map->grid->costs;
    double cost = costs->cells ? ((double)*cost_at(costs, from) + *cost_at(costs, to)) / 2 : 1;
    return cost * (is_diagonal ? sqrt(2) : 1);
}

static bool lower(world *map, int state, double distance) {
    if (state < 0 || distance >= map->states[state] * (1 - 1e-13)) {
        return false;
    }
    map->states[state] = distance;
    return true;
}

/* The square slides for nothing, as far as it can. */
static void slide(world *map, bmpway_point cell) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int seat = 0; seat < map->seats; seat++) {
            bmpway_point corner = corner_of(map, cell, seat);
            int state = state_of(map, cell, corner);
            for (bmpway_direction side = BMPWAY_EAST; state >= 0 && side <= BMPWAY_NORTH; side++) {
                changed |= lower(map, state_of(map, cell, bmpway_neighbour(corner, side)), map->states[state]);
            }
        }
    }
}

/* The walker steps within its square. A square of one cell just goes along. */
static bool step(world *map, bmpway_point from, bmpway_point to) {
    double length = step_length(map, from, to);
    bool changed = false;
    for (int seat = 0; seat < map->seats && length < INFINITY; seat++) {
        bmpway_point corner = corner_of(map, from, seat);
        int state = state_of(map, from, corner);
        changed |=
            state >= 0 && lower(map, state_of(map, to, map->seats > 1 ? corner : to), map->states[state] + length);
    }
    if (changed) {
        slide(map, to);
    }
    return changed;
}

static void start_at(world *map, bmpway_point cell) {
    for (int seat = 0; seat < map->seats; seat++) {
        lower(map, state_of(map, cell, corner_of(map, cell, seat)), 0);
    }
}

static double *seats_of(const world *map, bmpway_point cell) {
    return map->states + (size_t)(cell.y * map->width + cell.x) * map->seats;
}

static double cell_distance(const world *map, bmpway_point cell) {
    double least = INFINITY;
    for (int seat = 0; seat < map->seats; seat++) {
        least = fmin(least, seats_of(map, cell)[seat]);
    }
    return least;
}

/* Bellman and Ford's method, passing only over the cells that have changed. */
double *oracle_distances(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_point *bases, size_t count) {
    world map = world_of(grid, rules);
    bool *changed = zeros(map.cells, sizeof(bool));
    for (size_t i = 0; i < count; i++) {
        start_at(&map, bases[i]);
        changed[bases[i].y * map.width + bases[i].x] = true;
    }
    for (bool again = true; again;) {
        again = false;
        for (int i = 0; i < map.cells; i++) {
            for (bmpway_direction way = BMPWAY_EAST; changed[i] && way < BMPWAY_NOWHERE; way++) {
                bmpway_point next = bmpway_neighbour(cell_of(&map, i), way);
                if (step(&map, cell_of(&map, i), next)) {
                    again = changed[next.y * map.width + next.x] = true;
                }
            }
            changed[i] = false;
        }
    }
    double *distances = zeros(map.cells, sizeof(double));
    for (int i = 0; i < map.cells; i++) {
        double distance = cell_distance(&map, cell_of(&map, i));
        distances[i] = distance <= rules->max_distance ? distance : INFINITY;
    }
    free(changed);
    world_release(&map);
    return distances;
}

double oracle_walk(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_point *points, size_t count) {
    world map = world_of(grid, rules);
    start_at(&map, points[0]);
    for (size_t i = 1; i < count; i++) {
        bmpway_point from = points[i - 1];
        EXPECT(MAX(abs(points[i].x - from.x), abs(points[i].y - from.y)) == 1, "a jump after %d,%d", from.x, from.y);
        EXPECT(step(&map, from, points[i]), "the step after %d,%d breaks a rule", from.x, from.y);
        for (int seat = 0; seat < map.seats; seat++) {
            seats_of(&map, from)[seat] = INFINITY;
        }
    }
    double length = cell_distance(&map, points[count - 1]);
    EXPECT(length < INFINITY, "the walker does not fit at %d,%d", points[0].x, points[0].y);
    world_release(&map);
    return length;
}

bool nearly_equal(double a, double b) {
    return a == b || fabs(a - b) <= 1e-9 * fmin(a, b);
}
