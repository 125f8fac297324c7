/* Curves, against the distance from each of many points along them to each barrier nearby. */
#include "draw/curve.h"
#include "support/maps.h"
#include "support/suite.h"

#include <stdlib.h>

/* From a point to the nearest barrier's square, if that is within `reach`. */
static double room_at(const bmpway_grid *grid, bmpway_vertex at, int32_t reach) {
    double least = reach;
    for (int32_t y = (int32_t)at.y - reach; y <= (int32_t)at.y + reach + 1; y++) {
        for (int32_t x = (int32_t)at.x - reach; x <= (int32_t)at.x + reach + 1; x++) {
            bmpway_point cell = {x, y};
            if (bmpway_grid_contains(grid, cell) && !bmpway_grid_is_free(grid, cell)) {
                least = fmin(least, hypot(fmax(fabs(x - at.x) - 0.5, 0), fmax(fabs(y - at.y) - 0.5, 0)));
            }
        }
    }
    return least;
}

static double room_along(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to) {
    int samples = (int)(30 * vertex_distance(from, to)) + 1;
    double least = 1;
    for (int i = 0; i <= samples; i++) {
        bmpway_vertex at = {from.x + (to.x - from.x) * i / samples, from.y + (to.y - from.y) * i / samples};
        least = fmin(least, room_at(grid, at, 1));
    }
    return least;
}

START_TEST(a_segment_is_clear_just_if_it_touches_no_barrier) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 14, 0.08);
    for (int i = 0; i < 60; i++) {
        bmpway_vertex ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end] = (bmpway_vertex){roll_share(&die) * (bmpway_grid_width(grid) - 1),
                                        roll_share(&die) * (bmpway_grid_height(grid) - 1)};
        }
        ends[1].y = i % 5 ? ends[1].y : ends[0].y;
        double room = room_along(grid, ends[0], ends[1]);
        EXPECT(segment_is_clear(grid, ends[0], ends[1]) ? room > 0 : room < 0.1, "segment %d has room %g", i, room);
    }
    bmpway_grid_destroy(grid);
}
END_TEST

/* The maze with corridors `passage` cells wide, between walls that stay one cell thick. */
static bmpway_grid *widened(const bmpway_grid *maze, int32_t passage) {
    int32_t pitch = passage + 1;
    bmpway_grid *wide = NULL;
    EXPECT_OK(bmpway_grid_create((bmpway_grid_width(maze) + 1) / 2 * pitch + 1,
                                 (bmpway_grid_height(maze) + 1) / 2 * pitch + 1, &wide, NULL));
    for (bmpway_point at = {0, 0}; at.y < bmpway_grid_height(wide); at.y++) {
        for (at.x = 0; at.x < bmpway_grid_width(wide); at.x++) {
            bmpway_point from = {at.x / pitch * 2 - (at.x % pitch == 0), at.y / pitch * 2 - (at.y % pitch == 0)};
            EXPECT_OK(bmpway_grid_set_free(wide, at, bmpway_grid_is_free(maze, from), NULL));
        }
    }
    return wide;
}

static polyline curve_across(dice *die, const bmpway_grid *grid, int32_t moves, double clearance) {
    bmpway_rules rules = bmpway_default_rules();
    rules.moves = moves;
    bmpway_point ends[2] = {some_free_cell(die, grid)};
    bmpway_field *field = built_field(grid, &rules, ends[0]);
    bmpway_route *route = NULL;
    ck_assert(bmpway_field_farthest(field, &ends[1]));
    EXPECT_OK(bmpway_route_trace(field, ends[1], &route, NULL));
    polyline curve = {0};
    ck_assert(curve_along(grid, route, ends, clearance, &curve));
    ck_assert(vertex_distance(curve.items[0], centre_of(ends[0])) == 0);
    ck_assert(vertex_distance(curve.items[curve.count - 1], centre_of(ends[1])) == 0);
    for (size_t i = 1; i < curve.count; i++) {
        EXPECT(room_along(grid, curve.items[i - 1], curve.items[i]) > 0, "segment %zu touches a barrier", i);
    }
    bmpway_route_destroy(route);
    bmpway_field_destroy(field);
    return curve;
}

START_TEST(a_curve_through_rubble_touches_no_barrier) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 80, 0.35 * roll_share(&die));
    free(curve_across(&die, grid, _i % 2 ? 4 : 8, 0.5 + 12 * roll_share(&die)).items);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(a_curve_through_a_maze_is_smooth_and_keeps_from_the_walls) {
    dice die = dice_from(_i);
    int32_t passage = roll(&die, 6, 20);
    bmpway_grid *maze = maze_grid(&die, 15, 0.1);
    bmpway_grid *grid = widened(maze, passage);
    polyline curve = curve_across(&die, grid, _i % 2 ? 4 : 8, 0.56 * passage);
    for (const bmpway_vertex *at = curve.items + 1; at + 1 < curve.items + curve.count; at++) {
        if (vertex_distance(*at, curve.items[0]) > passage &&
            vertex_distance(*at, curve.items[curve.count - 1]) > passage) {
            double turn = atan2(at[1].y - at->y, at[1].x - at->x) - atan2(at->y - at[-1].y, at->x - at[-1].x);
            EXPECT(room_at(grid, *at, passage) > 0.25 * passage, "%g,%g is near a wall", at->x, at->y);
            EXPECT(cos(turn) > cos(PI / 6), "there is a corner at %g,%g", at->x, at->y);
        }
    }
    free(curve.items);
    bmpway_grid_destroy(grid);
    bmpway_grid_destroy(maze);
}
END_TEST

SUITE({a_segment_is_clear_just_if_it_touches_no_barrier, 10}, {a_curve_through_rubble_touches_no_barrier, 40},
      {a_curve_through_a_maze_is_smooth_and_keeps_from_the_walls, 20})
