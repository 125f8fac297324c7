/* Small maps on which pathfinders are known to go wrong. */
#include "base/memory.h"
#include "support/maps.h"
#include "support/suite.h"

#include <math.h>

enum { ANY = -1 };

static const struct {
    const char *name, *drawing;
    int32_t moves, width;
    double length;
    int turns;
} traps[] = {
    {"thin diagonal wall", "S.#/.#./#.G", 4, 1, INFINITY, ANY},
    {"thin diagonal wall, 8 moves", "S.#/.#./#.G", 8, 1, INFINITY, ANY},
    {"corner, 8 moves", "S#/.G", 8, 1, 2, 1},
    {"diagonals are not free", "........./........./S.......G/........./.........", 8, 1, 8, 0},
    {"one bend, 8 moves", "S....../......./......G", 8, 1, 6.82842712, 1},
    {"not square", "S...#/##.../#G..#", 4, 1, 5, ANY},
    {"walled off", "S.#.G", 4, 1, INFINITY, ANY},
    {"one column", "S/./././././././././G", 4, 1, 10, 0},
    {"one row", "S..........G", 4, 1, 11, 0},
    {"longer than width plus height", "S...#/###.#/....#/.####/...G#", 4, 1, 13, ANY},
    {"ties make no staircase", "S.../..../...G", 4, 1, 5, 1},
    {"black is a wall, not a free ride", "S#G/.#./...", 4, 1, 6, ANY},
    {"no wrap round the edge", ".#S/G#.", 4, 1, INFINITY, ANY},
    {"wide detour", "S..#.G/....../..##../....../......", 4, 2, 11, ANY},
    {"too wide for the detour", "S..#.G/....../..##../....../......", 4, 3, INFINITY, ANY},
    {"diagonal pinch", "S.##/...#/#.../##.G", 4, 2, INFINITY, ANY},
    {"target inside a pinch", "S.#/.G./#..", 4, 2, 2, ANY},
    {"target inside a pinch, from the far side", "..#/.G./#.S", 4, 2, 2, ANY},
    {"round a pinch to its far side", "...S..../......../..##..../....#.../..#..G../..#...../......../........", 4, 2,
     6, ANY},
    {"along the lower wall", "......../S......G", 4, 2, 7, 0},
    {"along the upper wall", "S......G/........", 4, 2, 7, 0},
    {"a post inside the body", "S../.#./..G", 4, 3, INFINITY, ANY},
    {"wider than the map", "S..G/....", 4, 3, INFINITY, ANY},
    {"in a lone square", "..##/..S#/#G../##..", 4, 2, 2, ANY},
};

static int count_turns(const bmpway_route *route) {
    const bmpway_point *at = bmpway_route_points(route);
    int turns = 0;
    for (size_t i = 2; i < bmpway_route_count(route); i++) {
        turns += at[i].x + at[i - 2].x != 2 * at[i - 1].x || at[i].y + at[i - 2].y != 2 * at[i - 1].y;
    }
    return turns;
}

START_TEST(no_trap_is_fallen_into) {
    bmpway_grid *grid = grid_from_drawing(traps[_i].drawing);
    bmpway_point start = mark_in_drawing(traps[_i].drawing, 'S');
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = traps[_i].moves;
    rules.width = traps[_i].width;
    bmpway_field *field = built_field(grid, &rules, start);
    bmpway_route *route = NULL;
    bmpway_route_trace(field, mark_in_drawing(traps[_i].drawing, 'G'), &route, NULL);
    double length = route ? bmpway_route_length(route) : INFINITY;
    ck_assert_msg(length == traps[_i].length || fabs(length - traps[_i].length) < 1e-8, "%s: length %g", traps[_i].name,
                  length);
    ck_assert_msg(traps[_i].turns == ANY || count_turns(route) == traps[_i].turns, "%s: turns", traps[_i].name);
    bmpway_route_destroy(route);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({no_trap_is_fallen_into, COUNT_OF(traps)})
